## Simplified Chinese. A language model translated this file, and no native speaker has checked it yet. Corrections are welcome.
## 简体中文。本文件由语言模型翻译，尚未经母语者校对，欢迎指正。

language-name = 简体中文
language-system = 跟随系统
and = 和
or = 或

## Home, Puzzles and the gallery

action-home = 主页
    .help = 谜题、战役、每日谜题，以及其他所有玩法。
tool-home = 主页
home-help = 选择想玩的内容。按 Esc 返回盘面。
    .touch = 选择想玩的内容。
home-continue = 继续
    .help = 回到你的盘面。离开期间计时暂停。
home-game = 独立玩法
home-classic = 经典扫雷
    .help = 你熟悉的扫雷，每一局都不用猜。
home-classic-note = 全程无猜
home-puzzles = 谜题
    .help = 盘面小、雷密集，规则多样，难度任选。
home-daily = 每日谜题
    .help = 所有人今天玩的是同一道题。规则每天更换，难度从周一到周日递增。
home-daily-state = { $streak ->
        [0] 今日：{ $rule }
       *[other] { $rule }，连续 { $streak } 天
    }
home-campaign-state = 已通关 { $solved }/{ $levels }
home-rules = 其他规则
    .help = 六边形、马步、说谎者等众多规则，完整尺寸，还能相互组合。
home-rules-note = 自由组合
home-gallery = 外观
    .help = 选择主题、图块或音效。
home-gallery-note = 主题与音效
home-editor = 关卡编辑器
    .help = 用任意规则绘制自己的关卡。
home-editor-note = 自己动手画
home-replays = 录像
    .help = 回看自己的对局或其他软件的录像，也可以继续未完成的对局。
home-replays-note = 观摩与复盘
home-play-like = 怀旧玩法
    .help = 换上某款经典游戏或竞技扫雷软件的选项、级别、按键和外观。
home-play-like-note = 重温老游戏
action-play-like = 怀旧玩法...
    .help = 换上某款经典游戏的选项、级别、按键和外观。
title-play-like = 怀旧玩法
play-like-help = 每款游戏都有自己的选项、级别、按键和外观。选择 Pennant 可恢复你的设置。
like-pennant-note = 你自己的设置
action-puzzles = 谜题...
    .help = 按规则、尺寸和难度选择谜题。
tool-puzzles = 谜题
title-puzzles = 谜题
puzzles-help = 先选难度，再在任一规则下选尺寸。所有谜题都不用猜。
puzzle-size = { $size }，{ $mines } 颗雷。{ $solved ->
        [0] 尚未解开过。
       *[other] 已解开 { $solved } 道。
    }
caption-puzzle = { $difficulty ->
        [easy] 简单谜题
        [medium] 中等谜题
        [hard] 困难谜题
        [hardest] 极难谜题
       *[other] 谜题
    } · { $mistakes ->
        [0] 零失误
       *[other] 失误 { $mistakes } 次
    }
next-puzzle = 下一题
    .help = 再来一道同类谜题。
next-puzzle-help = 再来一道同类谜题。已经开始的这道会保留。（{ $key }）
action-gallery = 主题与音效...
    .help = 在“外观”中选择主题、图块或音效。
title-gallery = 外观
gallery-help = 点击图片即可使用。保存到你的文件夹里的内容会立即出现在这里。
    .touch = 轻点图片即可使用。
gallery-themes = 主题
    .help = 主题决定配色和特效，并自带推荐的图块与音效。
gallery-graphics = 图块
    .help = 绘制盘面所用的图片。
gallery-sounds = 音效
    .help = 点击音效包即可试听并使用。
by-theme-note = 默认选择
card-shipped = 内置
    .help = （Pennant，MIT 或 Apache-2.0）
card-yours = 自己添加
card-broken = 已损坏
button-done = 完成
    .help = 返回之前的界面。（Esc）
    .touch-help = 返回之前的界面。
button-back = 返回
    .help = 返回之前的界面。（Esc）
    .touch-help = 返回之前的界面。
action-rules = 规则...
    .help = 换一种规则，或组合多种规则。
rule-line = { $rule }：{ $about }
level-title = 本关是《{ $title }》。
level-author = 作者：{ $author }。
spot-rule = 这是当前的规则。点击可更换。
spot-more-cards = 拖动这里或滚动滚轮查看更多。
    .touch = 拖动这里查看更多。
not-on-this-screen = 此操作只能用于盘面。按 Esc 返回盘面。
    .touch = 此操作只能用于盘面。请先返回盘面。
options-search = 搜索全部选项
    .help = 输入“计时”“颜色”等关键词来查找选项。
options-topic = 分类
    .help = 按分类逐页浏览全部选项。
options-found = { $count ->
        [0] 没有符合的选项
       *[other] 找到 { $count } 个选项
    }
options-too-many = 共 { $count } 个选项，显示前 { $rows } 个
page-common = 常用
setting-win_card = 获胜后显示结算卡
    .help = 显示用时、新纪录和接下来可玩的内容。按任意键或点击卡片外即可继续。
menu-board = 盘面
    .help = 选择尺寸、雷数和规则，或分享当前盘面。
menu-view = 视图
    .help = 选择主题和盘面的显示大小。

## The card of a win

ending-won = 你赢了！
ending-solved = 解开了！
ending-seconds = { $time } 秒
ending-best = 新纪录！快了 { $time } 秒！
ending-first = 这种盘面的首胜！
ending-place = 在你的最佳成绩中排第 { $place } 名！
ending-to-beat = 你的纪录是 { $time } 秒。
ending-score-to-beat = 最高分是 { $score }。
ending-streak = 已经 { $streak } 连胜。
ending-days = { $streak ->
        [0] 只有当天的谜题才计入连续天数。
        [1] 明天再来，开始连续打卡吧。
       *[other] 已连续打卡 { $streak } 天。
    }
ending-flawless = ★ 零失误，无辅助！
ending-score = 完成：{ $result }。
ending-assisted = 使用了辅助，不计入最佳成绩。
ending-again = 再来一局
    .help = 再开一局同样的盘面。（Enter）
    .touch-help = 再开一局同样的盘面。
ending-real-game = 来一局实战
    .help = 离开战役，开始普通对局。（Enter）
    .touch-help = 离开战役，开始普通对局。
ending-more-puzzles = 更多谜题
    .help = 选择另一道谜题。（Enter）
    .touch-help = 选择另一道谜题。
ending-back-to-editor = 返回编辑器
    .help = 继续编辑这一关。（Enter）
    .touch-help = 继续编辑这一关。
ending-measures = 数据
    .help = 看看这局的速度和效率。

## Menus

menu-game = 游戏
    .help = 重新开局、暂停，以及回顾你的对局。
menu-rules = 规则
    .help = 换一种规则，或组合多种规则。
menu-help = 帮助
    .help = 玩法说明，以及对当前盘面的帮助。
action-restart = 重新开局
    .help = 再开一局同样的盘面。
action-new-game = 新游戏...
    .help = 选择尺寸、雷数和布雷方式。
action-retry = 重玩本局
    .help = 用相同的雷再玩一次。本局记为辅助。
action-undo = 撤销
    .help = 回到刚离开的对局；或撤回踩雷的一步，本局记为辅助。
action-pause = 暂停
    .help = 停止计时并遮住盘面。
action-hide-clock = 隐藏计时器
    .help = 仍然计时，对局结束后才显示。
action-show-mines = 显示所有雷
    .help = 显示失败对局中雷的位置。
action-summary = 本局总结...
    .help = 刚结束的对局的各项数据。
action-times = 英雄榜...
    .help = 每种盘面的最佳成绩和战绩。
action-watch = 观看上一局
    .help = 回放上一场已结束的对局。
action-statistics = 统计...
    .help = 用图表查看某种盘面的全部对局：用时、速度、胜率和纪录。
action-open-replay = 打开...
    .help = 观看 Pennant、Arbiter、Vienna Minesweeper、Clone 或元扫雷的录像，或玩 Hexcells、Tametsi 的关卡。
action-export = 导出...
    .help = 把录像保存为其他软件的格式或动图。
tool-export = 导出
tool-summary = 总结
    .help = 整局的各项数据。
action-next-mark = 复盘：下一标记
    .help = 跳到录像或上一局中的下一次猜雷、长时间停顿或废点击。
action-previous-mark = 复盘：上一标记
    .help = 回到此刻之前的猜雷、长时间停顿或废点击。
action-next-guess = 复盘：下一次猜雷
    .help = 跳过停顿和废点击，直达下一次猜雷。
action-side-panel = 侧边计数器...
    .help = 选择对局时显示在盘面旁的数据。
action-copy-code = 复制盘面代码
    .help = 复制一行文字，朋友凭它就能玩这个盘面。
action-copy-link = 复制链接
    .help = 复制一个网址，朋友打开它就能玩这个盘面、关卡或规则。你自己的规则也会随链接一起传过去。
action-remix = 改编规则
    .help = 在编辑器中打开这条规则的 Lua。盘面会随输入而变化。
action-install-rule = 安装规则
    .help = 把这条规则收进你自己的规则。在此之前，它读不到你的任何数据，它的对局也不会保存。
action-save-page = 另存为网页
    .help = 生成一个 HTML 文件，不联网也能玩这条规则或这个战役，画面和声音与现在相同。
action-copy-spoilers = 复制为 Discord 格式
    .help = 把盘面复制成剧透标记，朋友可以直接在 Discord 消息里玩。
action-paste-code = 粘贴盘面
    .help = 玩剪贴板里的盘面：代码，或来自 Tatham 的 Mines、puzz.link、Discord、MBF 的盘面。
action-options = 选项...
    .help = 操作、布雷、窗口、玩家和颜色。
action-exit = 退出
    .help = 关闭窗口。未完成的对局会保留。
close-the-tab = 关闭标签页即可退出。未完成的对局会保留。
action-explain = 讲解
    .help = 点亮最简单的下一步所用的线索。每多按一次就多讲一些。本局记为辅助。
action-explain-back = 讲解：退回一句
    .help = 显示讲解的上一句。
action-any-step = 还能推吗？
    .help = 只告诉你能否推出安全格，还是必须猜。本局记为辅助。
action-ask = 询问某一格
    .help = 点击一格，看它为什么安全，或怎样才会是雷。本局记为辅助。
action-autoplay = 看电脑玩
    .help = Pennant 从这里接着玩，并说明每次猜雷的理由。本局记为辅助。
action-odds = 概率
    .help = 显示每一格是雷的概率。本局记为辅助。
action-hint = { $hints ->
        [0] 提示
       *[other] 提示（剩 { $hints } 次）
    }
    .help = 接下来点击的格子若安全则翻开，否则插旗。每 50 颗雷有一次提示，成绩仍然有效。雷更少时，改为讲解。
action-pencil = 铅笔
    .help = 在格子上做彩色记号，或随手画线。它们随对局保存，不算辅助。
action-what-if = 假设
    .help = 用试探标记验证想法。与之矛盾的线索会变红。不算辅助。
action-sweep = 全部自动标记
    .help = 以你插的旗为准，把单条线索能确定的格子全部翻开或插旗。本局记为辅助。
action-switch-mode = 切换模式
    .help = 在探雷和插旗之间切换。
action-combine = 组合规则
    .help = 开启后，选择规则会把它加入当前规则，或从中移除。
action-zoom-in = 放大
    .help = 把格子放大。
action-zoom-out = 缩小
    .help = 把格子缩小。
action-volume = 音量...
    .help = 调节游戏音量。
action-keys = 玩法说明...
    .help = 目标、鼠标和按键。
action-about = 关于...
    .help = 版本和许可证。
like-pennant = Pennant
    .help = Pennant 自己的选项、级别、按键和外观。
custom-board = 自定义...
    .help = 任选尺寸和雷数。
by-theme = 跟随主题
    .help = 使用各主题自带的。
open-folder = 打开我的文件夹
    .help = 保存到该文件夹的内容会立即出现在这里。
help-too-long = （这段帮助太长了。）
key-ctrl = Ctrl
key-tab = Tab
key-esc = Esc

## Keys, mice and screens

action-change-keys = 按键...
    .help = 为光标和每条命令自定义按键。
action-menu = 打开菜单
    .help = 打开“游戏”菜单，再用方向键切换到其他菜单。
action-full-screen = 全屏
    .help = 铺满屏幕，或恢复为窗口。
title-bind = 按键
bind-board = 盘面
    .help = 显示另一组命令。
bind-levels = 级别
bind-choose = 选择一条命令，为它指定按键。
bind-press = 请按一个键...
bind-how = 按 Backspace 清除它的按键，按 Esc 保持不变。
bind-taken = { $key } 不再用于：{ $command }
bind-reset = 恢复默认
    .help = 把所有命令恢复为默认按键。
control-left = 光标左移
    .help = 光标向左移一格。看录像时为后退。
control-right = 光标右移
    .help = 光标向右移一格。看录像时为前进。
control-up = 光标上移
    .help = 光标向上移一格。看录像时为加速。
control-down = 光标下移
    .help = 光标向下移一格。看录像时为减速。
control-row-start = 行首
    .help = 光标移到最左边。看录像时跳到开头。
control-row-end = 行尾
    .help = 光标移到最右边。看录像时跳到结尾。
control-page-up = 上翻一页
    .help = 光标向上移动一屏。
control-page-down = 下翻一页
    .help = 光标向下移动一屏。
control-open = 翻开或双击
    .help = 翻开光标处的格子；若刚用过鼠标，则为指针下的格子。
control-flag = 插旗
    .help = 在光标处插旗；若刚用过鼠标，则为指针下的格子。
control-dismiss = 取消
    .help = 取消布雷，或关闭通知和讲解。
control-level = 级别 { $number }
    .help = 按“盘面”菜单中的这一项开局。
key-left = ←
key-right = →
key-up = ↑
key-down = ↓
key-home = Home
key-end = End
key-pageup = Page Up
key-pagedown = Page Down
key-space = 空格
key-enter = Enter
key-backtab = Shift+Tab
key-backspace = Backspace
setting-swap_buttons = 在盘面上交换左右键
    .help = 左键插旗，右键翻开。菜单仍用左键。
setting-long_press = 长按
    .help = 在未翻开的格子上长按可插旗；若轻点是插旗，长按则翻开。
setting-long_press_ms = 长按时长（毫秒）
    .help = 需要按住多久，从 100 到 2000。
ui_scale-auto = 适应屏幕
setting-ui_scale = 菜单和文字大小
    .help = 放大到通常大小的几倍，以屏幕放得下为限。

## Importing a graphics set

action-import = 导入...
    .help = 为拼合图或其他游戏的图块集指定每个图块的图片。
title-import = 导入图块
title-import-set = 导入 { $set }
import-which = 点击要指定图块的图块集。
import-none = 把一个图片文件夹或一张图块拼合图放进你的 graphics 文件夹，它就会出现在这里。
import-unplayable = 需要你指定
    .help = 游戏分不清哪张图片是哪个图块。点击来指定。
import-in-doubt = 可用，但有警告
import-complete = 可用
    .help = 每个图块都有图片。点击可更改。
import-folder = 打开我的文件夹
    .help = 在文件管理器中显示你的 graphics 文件夹。
import-click = 请点击对应的图片：{ $tile }
import-covered = 未翻开的格子
import-flag = 旗
import-mine = 雷
import-empty = 没有数字的空格
import-clue = 数字 { $number }
import-exploded = 踩中的雷（可选）
import-wrong-flag = 插错的旗（可选）
import-unsure = 问号标记（可选）
import-pressed = 按下的格子（可选）
import-tiles = 图块
    .help = 点击图块，为它选择图片。淡色的图块由游戏自动补上。
import-pictures = 图片
    .help = 点击图片把它指定给选中的图块，再点一次取消。也可用左右键和空格。
import-source = 图片来源
    .help = 每个文件作为一个图块，或把一个文件当作拼合图切开。
import-whole-files = 整个文件
import-cell = 图块尺寸
    .help = 以像素计，如 16 或 16x24。
import-start = 首个图块位置
    .help = 距拼合图左边和上边的像素数，如 2,40。
import-gap = 图块间距
    .help = 横向和纵向的像素数。
import-page = 页
    .help = 图片太多，一页放不下。
title-taken = { $set } 的图块
taken-how = 图块有误？先选中它，再点击正确的图片。
taken-covered = 未翻开
taken-empty = 空格
taken-flag = 旗
taken-mine = 雷
taken-exploded = 踩中
taken-wrong-flag = 错旗
taken-unsure = 问号
taken-pressed = 按下
taken-right = 没有问题
    .help = 使用这些图块。以后可以用“外观”中的“导入”更改。
taken-more = 导入...
    .help = 还可以从其他文件选择图片，或用别的网格切分拼合图。
import-save = 保存
    .help = 把选择写入该图块集的 set.toml，并立即使用。

## Levels. Each word of a level's name is looked up by itself.

level-help = { $size } 的盘面，{ $mines } 颗雷。
level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-evil = 地狱
level-small = 小
level-large = 大
level-custom = 自定义

## The list of rules

rules-search = 输入文字以搜索
rules-none-found = 没有符合的规则。按 Esc 清除搜索。
    .touch = 没有符合的规则。
rules-click-to-play = 点击使用这条规则。图中带框的线索能看到点亮的格子。
rules-click-to-combine = 点击把这条规则加入当前规则，或从中移除。
topic-nothing = 常规
topic-board = 别样盘面
topic-play = 别样目标
topic-clues = 别样线索
topic-mines = 别样的雷
topic-broken = 已损坏

## Why two rules cannot be combined

conflict = { $rule }不能与{ $other }组合。
conflict-too-many = 不能再组合更多规则了。请先移除一条。
conflict-tiling = 两条规则都决定格子的形状。
conflict-wrap = 两条规则都决定边缘是否相连。
conflict-mask = 两条规则都决定盘面的轮廓。
conflict-dye = 两条规则都决定哪些格子染色。
conflict-neighbors = 两条规则都决定数字能看到哪些格子。
conflict-clue = 两条规则都决定数字的含义。
conflict-clues = 两条规则都有多种线索。
conflict-shows = 两条规则都决定数字何时显示。
conflict-counts_self = 两条规则都决定数字是否计入自己所在的格子。
conflict-mine_kinds = 两条规则都有自己的雷种。
conflict-place = 两条规则都自行布雷。
conflict-goal = 两条规则都有自己的目标。

## Campaigns and the daily puzzle

action-daily = 每日谜题
    .help = 今天的谜题，所有人都一样。规则每天更换，难度从周一到周日递增。
action-levels = 关卡地图
    .help = 显示这个战役的关卡，并从中选择。
action-next-level = 下一关
    .help = 进入下一关。
action-leave = 返回普通对局
    .help = 回到普通对局。通关进度会保留。
action-copy-result = 复制成绩
    .help = 复制一行今天的成绩，不含剧透。
tool-levels = 地图
    .help = { action-levels.help }
tool-next-level = 下一关
tool-leave = 离开
tool-remix = 改编
tool-install-rule = 安装
tool-copy-result = 复制成绩
    .help = { action-copy-result.help }
tool-explain-back = 上一句
tool-explain = 讲解
tool-ask = 询问
tool-what-if = 假设
tool-pencil = 铅笔
offer = 新手？从入门教程开始
    .help = 二十节小课。在主页也能找到。
caption-level = { $number }/{ $levels } { $name }
caption-daily = { $date }，{ $grade }，连续 { $streak } 天
caption-trial = 正在试玩你的关卡
caption-linked = 来自链接的关卡
in-level-welcome = 翻开所有安全的格子。失误不会结束游戏。
in-level-mine = 那是一颗雷。它会留在盘面上，你可以继续。
in-level-wrong-flag = 那一格是安全的。记一次失误，你可以继续。
checked-flag-before-deal = 这条规则会核对旗子，所以请先翻开一格。
checked-flag-stays = 这面旗已核对无误，所以不能拔掉。
in-level-guess = 这一步是猜的：那一格可能是雷。记一次失误，你可以继续。
in-level-unjudged = 这一步本会踩雷。Pennant 无法确定你能否推出来，所以不算失误。
in-level-won = 用时 { $time } 解开，{ $result }。
in-level-won-untimed = 已解开：{ $result }。
in-level-won-next = 点击“下一关”或笑脸继续。
in-level-won-last = 这是最后一关。
in-level-won-all = 你已通过全部关卡！
score = { $mistakes ->
        [0] 零失误
       *[other] 失误 { $mistakes } 次
    }，{ $helped ->
        [0] 无辅助
       *[other] 有辅助
    }
daily-result = Pennant 每日谜题 { $date }（{ $rule }，{ $grade }）：{ $time }，{ $result }。连续 { $streak } 天
called-off = 已取消。
daily-dealing = 正在生成今天的谜题...
    .touch = 正在生成今天的谜题... 轻点可取消。
daily-done = 你已经解开过这道题，成绩以那一次为准。
result-copied = 成绩已复制到剪贴板。
not-in-a-campaign = 这不是战役中的关卡。请在主页选择一个战役。
not-in-a-level = 你已经在普通对局中了。
no-result = 解开每日谜题后才有成绩可复制。
map-tally = 已通关 { $solved }/{ $levels }，其中 { $flawless } 关零失误且无辅助。
medal-none = 尚未通关。
medal-solved = 已通关。
medal-flawless = 已通关，零失误且无辅助。
button-play = 开始
    .help = 开始选中的关卡。
map-help = 选择一关，顺序随意。
map-back = 返回
    .help = 返回之前的界面。（Esc）
    .touch-help = 返回之前的界面。
map-intro = 序章
    .help = 阅读这个战役的开场。
map-ending = 尾声
    .help = 重读这个战役的结局。
story-continue = 继续
    .help = 开始游戏。（Enter）
    .touch-help = 开始游戏。

## The level editor

action-editor = 关卡编辑器
    .help = 用任意规则绘制自己的关卡。打开时会显示上次的作品。
action-redo = 重做
    .help = 恢复刚撤销的更改。
action-shape-level = 关卡的盘面
    .help = 更改盘面尺寸，或新建关卡。
action-arrange-levels = 整理关卡
    .help = 编辑、排序或删除你的战役中的关卡。
action-make-fair = 变为无猜
    .help = 翻开最少的格子，使关卡不用猜。
action-make-harder = 加大难度
    .help = 去掉所有多余的已翻开格子、明雷和数字。
action-try-level = 试玩关卡
    .help = 按现在的样子试玩。
action-save-level = 保存关卡
    .help = 把关卡存入你的某个战役，或新建一个战役。
action-close-editor = 关闭编辑器
    .help = 返回游戏。你的作品会保留。
tool-editor = 返回编辑器
    .help = 继续绘制这一关。
tool-undo = 撤销
    .help = 撤回上一次更改。
tool-redo = 重做
tool-shape-level = 盘面...
tool-arrange-levels = 关卡...
tool-make-fair = 变为无猜
tool-make-harder = 加大难度
tool-try-level = 试玩
tool-save-level = 保存...
tool-copy-code = 复制代码
tool-close-editor = 关闭
brush-mine = 雷
    .help = 点击或拖动来放置或移除雷。
brush-given = 翻开
    .help = 点击或拖动来选择开局就翻开的格子。
brush-clueless = 无数字
    .help = 点击或拖动来选择只显示横线、不显示数字的安全格。
brush-shown = 明雷
    .help = 点击或拖动来放置开局就可见的雷。
brush-hole = 挖空
    .help = 点击或拖动来挖去或补回格子。
brush-point = 高亮
    .help = 点击或拖动来点亮关卡说明里提到的格子。
brush-no-clue = 无数字
    .help = 点击或拖动来去掉或恢复数字，雷上的也可以。
brush-label = 线索
    .help = 点击格子或总数，换成它可以显示的下一种线索。
brush-color = 颜色
editor-color = 点击或拖动来涂上或擦去{ $color }。再次选择此画笔可换下一种颜色。
editor-swatch = 用这种颜色来涂。
editor-labels = 可以显示 { $labels }。点击换下一种。
editor-one-label = 这里没有别的线索可选。
editor-no-label = 无
editor-total-shown = 点击可去掉它。
editor-total-left-out = 这个总数已去掉。点击可恢复。
editor-no-total = 此键用来转到包含光标所在格的总数，但这一格没有。
editor-keys = 这里用数字键选画笔，方向键移动，空格绘制，Enter 擦除。T 或 Tab 转到总数。
verdict-pending = ...
verdict-working = 正在处理...
    .help = 按 Esc 取消。
    .touch-help = 这可能需要一些时间。
verdict-no-mines = 还没有雷
    .help = 右键或长按可擦除格子。在“盘面 > 规则”中更换规则。
    .touch-help = 长按可擦除格子。在“盘面 > 规则”中更换规则。
verdict-unlawful = 这些雷不符合规则
verdict-no-start = 玩家无从下手
    .help = 用“翻开”画笔翻开一两格，或点击“变为无猜”。
verdict-stuck = 玩家将不得不猜
    .help = 带问号的格子无法由数字确定。“变为无猜”可以解决。
verdict-unproved = 玩家可能需要猜
    .help = Pennant 没能推出带问号的格子。“变为无猜”可以解决。
verdict-all-open = 没有可解的内容了
    .help = 所有安全格开局就已翻开。试试“加大难度”。
verdict-unrated = 可以玩了：非常难，无猜
verdict-fair = 可以玩了：{ $grade }，无猜
    .help = 未翻开的格子上的小图表示它下面是什么。
made-fair = { $count ->
        [0] 这一关本来就不用猜。
       *[other] 又翻开了 { $count } 格，现在不用猜了。
    }
made-fair-in-part = 也许还能更少：来不及逐一尝试。
made-harder = { $count ->
        [0] 这一关没有多余的信息了。
       *[other] 去掉了 { $count } 处信息，仍然不用猜。
    }
made-harder-in-part = 再按一次可尝试其余的。
editor-saved = 已保存为战役 { $campaign } 中的“{ $name }”，可在主页找到。
not-in-the-editor = 此操作用于对局。请先关闭编辑器。
only-in-the-editor = 此操作用于关卡编辑器，可从主页进入。
nothing-to-undo = 没有可撤销的操作。
nothing-to-redo = 没有可重做的操作。
not-fair-yet = 这一关需要猜。请先把它变为无猜。
not-playable = 请先放置符合规则的雷。
title-level-shape = 关卡的盘面
editor-width = 列数
    .help = 从 2 到 50。左上角的内容会保留。
editor-height = 行数
    .help = 从 2 到 50。左上角的内容会保留。
editor-clear = 新建空白关卡
    .help = 撤销可以找回当前关卡。
editor-rule = 在“盘面 > 规则”中更换关卡的规则。
editor-other-drafts = 每个窗口都有自己的草稿。
button-other-draft = 打开另一份草稿
    .help = 编辑其他窗口留下的关卡。当前草稿会保留，之后还能轮换回来。
button-take-board = 取用对局的盘面
    .help = 编辑你刚才在玩的盘面。若那一局尚未结束，则记为辅助。
title-save-level = 保存关卡
editor-campaign = 战役
    .help = 你自己的某个战役，或新建一个。
new-campaign = 新战役
    .help = 新战役的名称。
my-levels = 我的关卡
editor-name = 关卡名称
    .help = 留空则以序号命名。
editor-says = 关卡说明
    .help = 显示在盘面上方的一句话，可以留空。
editor-replaces = 替换“{ $name }”
    .help = 不勾选则添加到战役末尾。
button-save-level = 保存
    .help = 把关卡写入战役文件。文件中的注释会保留。
list-help = 先选一关，再选操作。每次更改都会立即保存。
list-card = 选中它；若已选中，则开始编辑。
list-no-campaign = 你还没有自己的战役。保存这一关即可新建一个。
list-other-campaign = 下一个战役
    .help = 显示你的另一个战役的关卡。
list-edit = 编辑
    .help = 在编辑器中打开选中的关卡。
list-earlier = ← 前移
    .help = 把选中的关卡前移一位，或移入上一章。
list-later = 后移 →
    .help = 把选中的关卡后移一位，或移入下一章。
list-delete = 删除...
    .help = 从战役中删除选中的关卡。删除前会先确认。
list-is-first = 这已经是第一关了。
list-is-last = 这已经是最后一关了。
list-is-only = 战役至少要有一关，不能删除仅有的一关。
list-moved = 已移动并保存。
list-deleted = 已删除。撤销可以找回。
list-undone = 已撤销更改。
title-delete-level = 删除这一关？
list-delete-question = “{ $name }”将从战役中移除。你的文件夹的“deleted”中会留有一份副本。
button-delete-level = 删除
    .help = 从战役文件中删除这一关。文件中的注释会保留。
title-unsaved-level = 关卡尚未保存
list-unsaved-question = 编辑器中的关卡有尚未存入战役的更改。打开别的关卡后，只能靠编辑器的“撤销”找回。
button-open-level = 仍然打开
    .help = 改为编辑选中的关卡。

## Around the board

mode-search = 探雷
mode-open = 翻开
mode-flag = 插旗
to-beat = 目标
top-strip = 已完成 { $percent }%，{ $time } 秒
top-strip-untimed = 已完成 { $percent }%
title-sweeping = Pennant：正在自动标记，{ $percent }%
dealing = 正在布雷...
cancel-deal = 取消
    .help = 停止布雷（Esc）。
    .touch-help = 停止布雷。
curtain-paused = 已暂停
    .help = 点击这里或按 P 继续。
    .touch-help = 轻点这里继续。
curtain-waiting = 准备就绪
    .help = 按 Enter 开始。
    .touch-help = 轻点这里开始。
spot-banner = 点击或按 Esc 关闭此消息。
    .touch = 轻点关闭此消息。
spot-counter = 雷数减去已插的旗数。
spot-row-total = 这一行有 { $mines } 颗雷。
spot-column-total = 这一列有 { $mines } 颗雷。
spot-line-total = 这条线上有 { $mines } 颗雷。
spot-labeled-total = { $label } 是亮起的格子的线索。
spot-region-total = 这个区域有 { $mines } 颗雷。
spot-total-to-come = 第一次点击后才会显示总数。
spot-total-left-out = 这个盘面不提供此处的总数。
spot-kinds = 每种雷的数量减去该种旗的数量。对同一格再次插旗可换成下一种；旗上显示方括号里的数。
card-waits = 点击一个选项，或按它的数字键，或用方向键和 Enter 选择。计时已暂停。
    .touch = 轻点一个选项。计时已暂停。
held-by-rule = 这条规则对该设置有自己的取值。你的设置会在其他规则下生效。
autoplay-not-here = 这个游戏有自己的获胜或点击规则，Pennant 无法代玩。
kind-left = { $name } [{ $sign }]：{ $left }
spot-mode = 左键当前的作用。按右键切换。
spot-swap = 轻点的作用，长按则相反。点这里可以对调。
spot-face = 点击开始新的一局。
spot-to-beat = 快于这个时间才能上榜。
spot-clock = 从翻开第一格起经过的秒数。
spot-clock-to-hide = 从翻开第一格起经过的秒数。点击可在对局中隐藏计时器。
spot-clock-hidden = 对局中计时器已隐藏。点击可显示。
spot-top-strip = 盘面已翻开的比例。没有进行中的对局时，点击即可开局。
spot-map = 这是整个盘面的缩略图，点击或拖动可跳转。也可以按住已翻开的格子拖动盘面。
spot-scroll-bar = 拖动查看盘面的其余部分，也可以用滚轮。
    .touch = 拖动查看盘面的其余部分。
spot-replay-run = 播放或暂停录像（空格）。
    .touch = 播放或暂停录像。
spot-replay-speed = 调整速度（↑、↓）。
spot-replay-scrub = 拖到任意时刻（←、→）。
spot-replay-legend = 复盘在进度条上标出的内容。若当时能推出别的安全格，这次猜雷就是多余的。
legend-needless = 多余的猜
legend-forced = 死猜
legend-unjudged = 猜雷
legend-pause = 停顿
legend-wasted = 废点击
replay-of-pennant = 录制于 Pennant
spot-replay-close = 返回你自己的对局（Esc）。
    .touch = 返回你自己的对局。
aloud-board = { $rows } 行 { $columns } 列的盘面
aloud-cell = 第 { $row } 行第 { $column } 列：{ $shows }
aloud-place = 第 { $row } 行第 { $column } 列
aloud-places = { $name }：{ $places }{ $more ->
    [0] 。
   *[other] ；另有 { $more } 格。
}
aloud-total = 从{ $from }到{ $to }的总数。
aloud-clue = 线索 { $label }
aloud-row-clue = 本行的线索：{ $label }。
aloud-column-clue = 本列的线索：{ $label }。
aloud-line-clue = 一条线的线索：{ $label }。
aloud-region-clue = 本区域的线索：{ $label }。
aloud-changed = { $count } 个格子变了。
aloud-mines-left = 剩余雷数：{ $mines }。
aloud-clock = 秒数：{ $seconds }。
aloud-odds = 有雷的概率为 { $percent }%
aloud-note = { $color ->
    [orange] 橙色
    [blue] 蓝色
   *[pink] 粉色
}铅笔
aloud-empty = 空白
aloud-absent = 没有格子
aloud-covered = 未翻开
aloud-flag = 旗
aloud-unsure = 问号
aloud-veiled = 隐藏的线索
aloud-clueless = 已翻开，没有线索
aloud-mine = 雷
aloud-exploded = 爆炸的雷
aloud-wrong-flag = 插错的旗
aloud-dyed = 染色
aloud-sees = 它看到
aloud-evidence = 点亮
aloud-known-mine = 已知是雷
aloud-known-safe = 已知安全
aloud-supposed-mine = 假设是雷
aloud-supposed-safe = 假设安全
aloud-proved-safe = 已证明安全
aloud-proved-mine = 已证明是雷
aloud-broken = 矛盾
aloud-pointed = 被指出
aloud-sticks = 无法证明
welcome = 点击任意一格开始。
welcome-touch = 轻点翻开格子，长按插旗。
welcome-keys = 方向键移动光标，{ $open } 翻开，{ $flag } 插旗。
waiting-for-key = 按 { $flag } 开始。{ welcome-keys }
    .touch = 轻点盘面开始。
menu-quick = 快捷菜单
    .help = 最常用的命令和开关。
quick-mines = 雷数...
    .help = 在同样尺寸的盘面上，按指定雷数开局。
quick-percentage = 雷的百分比...
    .help = 在同样尺寸的盘面上，按指定的雷密度开局。
quick-field-size = 雷区尺寸...
    .help = 选择盘面的列数、行数和格子大小。
quick-safe-click = 首击安全
    .help = 翻开的第一格绝不会是雷。
title-mines = 雷数
title-field-size = 雷区尺寸
welcome-puzzle = 从已翻开的格子入手。横线表示没有线索的安全格。走出第一步才开始计时。
welcome-covered = 看得见的数字已足够入手。指向一个数字，可以看到它统计哪些格子。
welcome-any = 第一下可能踩雷。
welcome-corners = 四个角是安全的。
welcome-help = 按 F1 查看玩法。
spot-fault = 修好该文件或改选其他文件之前，此通知会一直显示。
code-copied-early = 盘面已复制到剪贴板。这会暴露雷的位置，所以本局记为辅助。
after-a-mine = 按 { $explain } 看看能否推出来，按 { $undo } 撤回这一步，或按 { $restart } 重新开局。
    .touch = “帮助 > 讲解”会告诉你能否推出来。“游戏 > 撤销”可撤回这一步，轻点笑脸可重新开局。
after-a-loss = 按 { $restart } 重新开局，或按 { $summary } 查看总结。
    .touch = 轻点笑脸重新开局。
after-a-win = 按 Enter 继续，按 { $summary } 查看数据。
    .touch = 轻点笑脸继续。
outcome-record = 新的第一名！
not-in-a-replay = 录像不能改动；按 Esc 返回你的对局。
    .touch = 录像不能改动。
not-dealt = 第一次点击之后才会布雷。
no-mine-hit = 只能撤回踩雷的那一步，或在新一局开始前回到刚离开的对局。
welcome-way-back = 按 { $undo } 可回到刚离开的对局。
game-is-over = 本局已结束。
game-is-paused = 游戏已暂停。
not-begun = 对局尚未开始：请先翻开一格。
too-few-mines-for-hints = 少于 50 颗雷的盘面没有提示，但随时可以用“讲解”。
no-hints-left = 提示已用完，但随时可以用“讲解”。
no-earlier-line = 没有可以退回的上一句讲解。
not-lost = 本局并没有输。
mines-are-shown = 雷已经显示出来了。
not-over = 对局结束后才有总结。
no-last-game = 还没有已结束的对局。
no-modes = 请先在“选项”中开启“探雷与插旗模式”。
nothing-to-sweep = 现在没有单条线索能确定的格子，无法自动标记。
no-such-level = 没有这个序号的级别。“盘面”菜单列出了所有级别。
no-such-key = 这个键在这里没有作用。按 F1 查看按键。
ask-armed = 点击一格，了解它是否可能是雷，或它的线索是什么意思。按 Esc 取消。
    .touch = 轻点一格，了解它是否可能是雷，或它的线索是什么意思。
hint-armed = 点击一格：安全则翻开，否则插旗。按 Esc 取消。
    .touch = 轻点一格：安全则翻开，否则插旗。
code-copied = 盘面代码已复制到剪贴板。
link-copied = 链接已复制到剪贴板。
link-has-no-site = 链接已复制到剪贴板，可以粘贴到 Pennant 里。要让浏览器也能打开，请在 settings.toml 中把 `site` 设为 Pennant 网页的地址。
link-has-a-rule = 这条规则来自链接。除非你安装它，否则它的对局不会保存。
rule-is-installed = 这条规则已经安装了。
rule-installed = 规则已安装为 `{ $name }`。
only-in-a-page = 只有 Pennant 的网页版才能这样做。
page-under-way = 正在生成网页，完成后会出现在你的下载里。
remix-title = 改编：{ $rule }
remix-how = 修改文字，盘面就会跟着变。先按 Esc 再按 Tab 可离开编辑器。
    .touch = 修改文字，盘面就会跟着变。
remix-works = 盘面正按这段文字运行，链接里也带着它。
spoilers-copied = 盘面已以 Discord 剧透标记的形式复制到剪贴板。
spoilers-next = 第 { $number } 条消息（共 { $count } 条）已复制。发送后再选“复制为 Discord 格式”获取下一条。
spoilers-last = 最后一条消息（{ $number }/{ $count }）已复制到剪贴板。
spoilers-early = 本局记为辅助。
spoilers-too-large = Discord 无法显示这个盘面：仅一行就会超过每条消息 99 个剧透标记或 2000 个字符的上限。
no-spoilers = Discord 无法显示这个盘面：格子必须是方形，线索必须是 0 到 10 的数字。
rule-edited = 规则已被修改。本局沿用旧规则，并记为辅助。
nearest-grade = 没有找到该难度的盘面。{ $grade ->
        [easy] 这一局的难度是简单。
        [medium] 这一局的难度是中等。
        [hard] 这一局的难度是困难。
        [hardest] 这一局的难度是极难。
       *[other] 这一局的难度未知。
    }
grade-sees-all = 这条规则会隐藏线索，所以盘面可能比标示的更难。
pencil-in-hand = 你拿着{ $color ->
        [orange] 橙色铅笔。拖动可画线，点击格子可添加或擦去方块
        [blue] 蓝色铅笔。拖动可画线，点击格子可添加或擦去加号
       *[other] 粉色铅笔。拖动可画线，点击格子可添加或擦去三角
    }。按 { $key } 换下一种颜色，最后是橡皮；按 Esc 收起铅笔。
    .touch = 拖动可画线，轻点格子可作记号。再按同一按钮换下一种颜色，最后是橡皮。
pencil-is-full = 盘面上画不下更多的线了。请先擦去一些。
eraser-in-hand = 你拿着橡皮。把它拖过一条线即可擦去。按 { $key } 收起。
    .touch = 把橡皮拖过一条线即可擦去。再按同一按钮收起。
what-if-in-use = 假设模式：左键假设一格安全，右键假设它是雷，并依次切换雷的种类。矛盾的线索会变红。按 { $key } 清除所有试探标记。
    .touch = 轻点假设一格安全，长按假设它是雷。矛盾的线索会变红。再按同一按钮清除所有试探标记。
may-need-a-guess = 这个盘面是随机布雷的，可能需要猜。
title-no-deal = 没有找到合适的盘面
no-deal = Pennant 放弃了：{ $cause }。
button-deal-at-random = 随机布雷
    .help = 这一局随机布雷，可能需要猜。你的设置不变。
button-smaller-board = 缩小盘面
    .help = 选择更小的盘面或更少的雷。
guess-punished = 当时能推出别的安全格，而这一格推不出来，所以它是雷。
guess-undecided = 来不及判定这次猜雷，只好交给运气。
working-out-clues = 正在计算线索... 按 Esc 停止。
    .touch = 正在计算线索...
guess-mines-are-told = 这条规则已经透露了雷的位置，雷无法移动，只好交给运气。
odds-exact = 每一格是雷的概率（百分比）。这是精确值。
odds-estimated = 每一格是雷的概率（百分比）。这是估计值。
odds-hidden = 每一格是雷的概率（百分比），不考虑被规则隐藏的线索。

## Explanations

advice-wrong-flag = 虚线框里的旗插错了。
advice-a-wrong-flag = 有一面旗插错了。
advice-verdict = { $method ->
        [single] 由一条线索
        [count] 通过数雷
        [chain] 顺着链条
        [parity] 由奇偶
       *[other] 用反证法
    }可知，{ $found }。
advice-may-not-be-smallest = 也许还有更简单的一步。
advice-premises = 请看{ $names }。
advice-flag-in-doubt = 带纹样的旗尚未得到证明。
advice-leans = { $cells }{ $count ->
       *[other] 已经推出是雷
    }。
advice-leans-on-safe = { $cells }{ $count ->
       *[other] 已经推出是安全的
    }。
advice-has-step = 还能推，不必猜。
advice-only-mines = 只能猜了。还能推出雷，但推不出安全格。
advice-no-step = 推不下去了，只能猜。
advice-next-premises = （{ $key }：怎么推）
advice-next-verdict = （{ $key }：看结论）
advice-next-argument = （{ $key }：逐步推导）
advice-next-line = （{ $key }：继续）
advice-is-safe = 可以推出 A 是安全的：那里有雷的布局都不成立。
advice-is-mine = 可以推出 A 是雷。
advice-may-be-mine = 推不出 A 是安全的。
advice-may-be-mine-hidden = 可见的线索推不出 A 安全，但隐藏的线索也许可以。
advice-layout = 空心菱形标出了一种符合所有已知信息、且 A 是雷的布局。
advice-layout-after-loss = 空心菱形标出了一种符合当时所有信息的布局，其中包括踩中的那颗雷。
advice-hit-proved-mine = 当时可以推出那一格是雷。
advice-was-needless = 其实不必猜：当时能推出一个安全格。
advice-clue = 这里的 { $label } 表示：{ $meaning }。
advice-plain-clue = 线索 { $label } 的含义正如盘面上方的规则所说。
advice-clueless = 这一格是安全的，但没有线索，不提供周围格子的任何信息。
advice-veiled = 这一格是安全的。规则暂时隐藏了它的线索，所以讲解不会用到它。
advice-shown-mine = 这一格是雷。
advice-guess = 这里已经推不出更多了。
advice-hidden = 可见的线索已推不出更多，但规则还隐藏了一些。猜之前先设法让它们显示出来。
advice-best-guess = 这里已经推不出更多了。最好猜 A，踩雷概率为 { $odds }%。
guess-wins-most = 没有胜率更高的走法。
guess-unavoidable = 之后的任何线索都免不了这一猜。
guess-leads-on = 把下一步也算上，这一格最好。
guess-safest = 没有更安全的格子。
guess-seems-safest = 似乎没有更安全的格子，但概率只是估计值。
guess-safer = 最安全的格子是 { $odds }%。
autoplay-is-on = Pennant 正在玩。点击一格即可接手。
autoplay-guess = Pennant 只能猜了，踩雷概率为 { $odds }%。
autoplay-guess-hidden = Pennant 无法看到被规则隐藏的线索，只好猜。
autoplay-stopped = Pennant 已停手，轮到你了。
autoplay-stuck = Pennant 找不到能继续的走法，轮到你了。
advice-was-guess = 当时推不出任何安全格。这一猜在所难免。
advice-was-hidden = 当时可见的线索推不出安全格，但隐藏的线索也许可以。
advice-unknown = 未知：这个局面太难，在限定步数内无法判定。
pattern-is = { $reduced ->
        [yes] 减去已知的雷，它们
       *[no] 它们
    }构成 { $name } 定式。
pattern-begins = { $reduced ->
        [yes] 减去已知的雷，它们
       *[no] 它们
    }是 { $name } 定式的开头。
pattern-named = { $name } 定式。
premise-clue = 线索 { $label }
premise-row = 这一行的 { $label }
premise-column = 这一列的 { $label }
premise-line = 这条线的 { $label }
premise-line-right = 右下斜线的 { $label }
premise-line-left = 左下斜线的 { $label }
premise-region = 区域的 { $label }
premise-colored = { $color }区域的 { $label }
premise-law = 约束
premise-law-says = “{ $says }”
premise-kind = “{ $name }”的数量
premise-total = 总雷数
premise-many = 这 { $count } 条线索
premise-with-meaning = { $name }（{ $meaning }）
cells-these = 这 { $count } 格
cells-shared = 共有的 { $count } 格
cells-other = 另外 { $count } 格
cells-its-other = 它其余的 { $count } 格
cells-their-other = 它们其余的 { $count } 格
cells-of = { $names } 的{ $cells }
found-safe = { $cells }{ $count ->
        [1] 是安全的
       *[other] 都是安全的
    }
found-mines = { $cells }{ $count ->
        [1] 是雷
       *[other] 都是雷
    }
found-kind = { $cells }{ $count ->
        [1] 是
       *[other] 都是
    }“{ $name }”雷
found-not-kind = { $cells }{ $count ->
        [1] 是雷
       *[other] 都是雷
    }，但不属于“{ $name }”
count-mines = { $bound ->
        [least] 至少 { $count }
        [most] 至多 { $count }
       *[exact] { $count }
    } 颗雷
count-kind = { $bound ->
        [least] 至少 { $count }
        [most] 至多 { $count }
       *[exact] { $count }
    } 颗“{ $name }”雷
count-needs = { $name } { $still ->
        [yes] 还需要
       *[no] 需要
    } { $amount }
count-allows = { $name } { $still ->
        [yes] 还容得下
       *[no] 容得下
    }{ $amount }
count-allows-too = { $name } 容得下{ $amount }
count-many-need = { $names } 总共还需要{ $sum }
count-many-allow = { $names } 总共还容得下{ $sum }
count-times = { $clause }（算 { $times } 次）
count-in-all = { $clauses }，合计 { $sum }
count-said = { $side }。
count-within = { $side }，且都在{ $shared }里。
count-in-shared = 在{ $shared }里，{ $side }。
count-overlap = 同时属于其中几条的格子，每条各算一次。
count-sums = 一边共需要 { $needed }，另一边最多容得下 { $allowed }。
count-leaves = 剩下的 { $left } 颗只能在{ $cells }里，所以{ $count ->
        [1] 它是雷
       *[other] 它们都是雷
    }。
count-fills = 这样{ $names } 就满了，所以{ $cells }{ $count ->
        [1] 是安全的
       *[other] 都是安全的
    }。
count-just-enough = { $side }，又只剩 { $count } 格，所以{ $found }。
count-full = { $side } 再也容不下雷了，所以{ $found }。
count-empty = { $side } 容不下任何雷，所以{ $found }。
count-no-spare = 这样就没有多余的了，所以{ $found }。
count-too-few = 这不够。
count-too-many = 剩下的 { $left } 颗只能在{ $cells }里，放不下。
weight-of = { $bound ->
        [least] 至少 { $count }
        [most] 至多 { $count }
       *[exact] { $count }
    } 的权重
weight-dyed = 染色格上的雷权重为 2。
weight-single = { $side }，还剩 { $count } 格，所以{ $found }。
weight-at-least = 所以{ $added }的权重至少是 { $left }：{ $found }。
weight-at-most = 所以{ $subtracted }的权重最多是 { $left }：{ $found }。
weight-more = 所以{ $added }的权重比{ $subtracted }至少多 { $left }：{ $found }。
weight-less = 所以{ $subtracted }的权重比{ $added }最多多 { $left }：{ $found }。
weight-impossible = 这不可能
chain-start = { $needs }，所以{ $found }。
chain-link = { $carried }，而{ $needs }。所以{ $found }。
chain-holds = { $cells }里恰好有 { $amount }
chain-alike = { $cells }要么都是雷，要么都安全
parity-odd = { $name } 还差奇数颗雷
parity-even = { $name } 还差偶数颗雷
parity-sum = { $terms }，合计为{ $odd ->
        [yes] 奇数
       *[no] 偶数
    }。
parity-leaves = 除了一格，每格都被算了偶数次，所以{ $found }。
parity-fails = 但每一格都被算了偶数次。
unmet-too-many = 但这样一来，{ $name } 就有 { $amount }，太多了。
unmet-too-few = 但这样一来，{ $name } 只有{ $amount }，太少了。
unmet-between = 但这样一来，{ $name } 恰好有 { $amount }，这是不允许的。
line-suppose = 假设{ $found }。
line-suppose-too = 无法直接推出更多。再假设{ $found }。
line-clauses = { $most }，{ $last }
line-follows = 无论怎样{ $parts ->
        [1] 满足
       *[other] 同时满足
    }{ $names }，{ $found }。
line-unmet = 但这样一来，{ $names } { $parts ->
        [1] 就无法满足
       *[other] 就无法同时满足
    }。
line-too-few = 但这样一来，{ $names } { $parts ->
        [1] 只容得下
       *[other] 总共只容得下
    } { $bound } 颗未找到的雷，而不是 { $left } 颗。
line-too-many = 但这样一来，{ $names } { $parts ->
        [1] 至少需要
       *[other] 总共至少需要
    } { $bound } 颗未找到的雷，而不是 { $left } 颗。
line-rules-out = 所以此时{ $found }。
line-fails = 所以{ $found }。
evidence-clues = { $count ->
        [1] 线索 { $labels }
       *[other] 线索 { $labels }
    }
evidence-many-clues = { $count } 条线索
evidence-law = 约束“{ $says }”{ $places ->
        [0] { "" }
        [1] { "" }
       *[other] （共 { $places } 处）
    }
evidence-rows = { $count ->
        [1] 行总数 { $mines }
       *[other] 各行总数 { $mines }
    }
evidence-columns = { $count ->
        [1] 列总数 { $mines }
       *[other] 各列总数 { $mines }
    }
evidence-regions = { $count ->
        [1] 区域总数 { $mines }
       *[other] 各区域总数 { $mines }
    }
evidence-lines = { $count ->
        [1] 线上的总数 { $mines }
       *[other] 各线上的总数 { $mines }
    }
evidence-colored = { $color }区域的总数 { $mines }
evidence-many-totals = { $count } 个总数
evidence-kind = “{ $name }”的数量 { $mines }
evidence-total = 总雷数 { $mines }
evidence-rest = { evidence-total }（{ $left ->
        [0] 已全部找到
       *[other] 还剩 { $left } 颗
    }）
means-count = { $count ->
        [0] 没有雷
       *[other] 恰好 { $count } 颗雷
    }
means-counts = { $counts } { $most ->
       *[other] 颗雷
    }
means-range = { $least } 到 { $most } 颗雷
means-steps = { $least }、{ $next }……或 { $most } 颗雷
means-some-of-range = { $least } 到 { $most } 之间的某些雷数
means-in-places = { $counts }，且位置特定
reason-safe = { $parts ->
        [1] 根据
       *[other] 综合
    }{ $evidence }，那里不可能有雷。
reason-kind = { $parts ->
        [1] 根据
       *[other] 综合
    }{ $evidence }，那里必须是“{ $name }”。
reason-not-kind = { $parts ->
        [1] 根据
       *[other] 综合
    }{ $evidence }，那里不可能是“{ $name }”。
reason-mine = { $parts ->
        [1] 根据
       *[other] 综合
    }{ $evidence }，那里必须有雷。

## The end of a game

outcome-won = 获胜，用时 { $time } 秒。
outcome-lost = 失败，用时 { $time } 秒。
outcome-unfinished = 未完成，已用 { $time } 秒。
outcome-score = 得分：{ $score }。
outcome-assisted = （有辅助）
measure-bbbv = 所需点击数（3BV）
    .help = 不用双击时扫完这个盘面所需的最少点击数，即 3BV。
measure-speed = 速度
    .help = 每秒完成的所需点击数，即 3BV/s。
measure-done = { $all }，已完成 { $done }
measure-per-second = 每秒 { $speed } 次所需点击
measure-estimate = 预计用时
    .help = 保持这个速度扫完整个盘面所需的时间。
measure-seconds = 扫完需 { $time } 秒
measure-clicks = 实际点击数
    .help = 盘面上的每一次点击，无论是否有效。
measure-efficiency = 效率
    .help = 完成的所需点击数与实际点击数之比。善用双击可超过 100%。
measure-openings = 空（Op）
    .help = 点一下就能连片翻开的区域，也叫 Op。
measure-islands = 岛（Is）
    .help = 不与任何空相邻的成片数字。
measure-zini = 标雷所需点击数
    .help = 使用插旗和双击时大约需要的点击数，即 ZiNi。
measure-grade = 难度
    .help = 需要同时用到几条线索：一条、两条、三四条，或更多。
review-waiting = 正在复盘...
review-nothing = 复盘没有发现猜雷、长时间停顿或废点击。
review-counts = 多余的猜 { $needless_guess } 次，死猜 { $forced_guess } 次，长时间停顿 { $pause } 次，废点击 { $wasted_click } 次。
review-keys = 按 { $next } 和 { $previous } 在标记间跳转，按 { $guess } 跳到猜雷处。
review-no-guess = 这一局没有猜雷。
review-comes-later = 对局结束后才能复盘。
review-place = 第 { $number }/{ $count } 个标记。
review-needless = 多余的猜，踩雷概率 { $odds }%：当时能推出别的安全格。
review-forced = 死猜，踩雷概率 { $odds }%。最安全的格子是 { $best }%。
review-forced-best = 死猜，踩雷概率 { $odds }%。没有更安全的格子。
review-unjudged = 猜雷，按已显示的线索，踩雷概率为 { $odds }%。隐藏的线索也许能推出安全格。
review-estimate = 概率是估计值。
review-pause = 停顿了 { $time } 秒，当时能推出安全格。
review-pause-no-step = 停顿了 { $time } 秒，当时推不出安全格。
review-pause-hidden = 停顿了 { $time } 秒，当时只有隐藏的线索才可能推出安全格。
review-no_effect = 废点击：没有任何效果。
review-off_the_board = 废点击：点在了盘面之外。
review-wrong_flag = 废点击：在安全格上插了旗。
review-changed_mark = 废点击：只是改动了先前的标记。
review-corners = 那一格带有角标。
summary-plain = 概览
    .help = 这个盘面的工作量，以及你完成得有多快。
summary-ranked = 竞技数据
    .help = 竞技玩家用来比较对局的各项指标。
metric-bbbv_solved = 已解 3BV
    .help = 盘面所需的点击中已经完成的数量。
metric-bbbv_per_second = 3BV/s
    .help = 每秒解决的 3BV。
metric-estimated_seconds = 预计用时
    .help = 按你的速度扫完整个盘面所需的秒数。
metric-clicks = 点击数
    .help = 所有单击和双击，无论是否有效。
metric-left_clicks = 左键数
    .help = 用来翻开格子的点击。
metric-right_clicks = 右键数
    .help = 用来放置或取消标记的点击。
metric-chord_clicks = 双击数
    .help = 每次双击算一次点击，无论用哪些键完成。
metric-ioe = IOE
    .help = 效率指数：平均每次点击解决的 3BV。
metric-thrp = ThrP
    .help = 吞吐率：平均每次有效点击（翻开格子或标中雷）解决的 3BV。
metric-corr = Corr
    .help = 正确率：翻开格子或标中雷的点击所占的比例。
metric-rqp = RQP
    .help = 用时除以 3BV/s，越小越好。
metric-stnb = STNB
    .help = 可在 8x8、中级和高级之间比较的速度指标。其他盘面没有此项。
metric-path = 移动距离
    .help = 指针移动的像素数，按每格 16 像素计。
metric-no_flags = 盲扫（NF）
    .help = 整局是否一面旗都没有插。
metric-yes = 是
metric-no = 否
metric-bbbv_solved-in-words = 已完成的所需点击
metric-bbbv_per_second-in-words = 每秒完成的所需点击
metric-estimated_seconds-in-words = 扫完整个盘面的秒数
metric-ioe-in-words = 每次点击完成的所需点击
metric-thrp-in-words = 同上，只算有效点击
metric-corr-in-words = 有效点击的比例
metric-rqp-in-words = 用时除以速度，越小越好
metric-stnb-in-words = 可跨级别比较的速度
metric-path-in-words = 指针移动的像素数
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
grade-hardest = 极难
grade-unknown = 未知
grade-guess = 无，因为这个盘面需要猜

## Sounds, and the player's folder

page-sounds = 声音
    .help = 游戏音量，以及试听每种音效的按钮。
setting-music_volume = 音乐
    .help = 从 0 到 100。音效包或主题带有音乐时才会播放。
hear-heading = 点击按钮试听音效。
hear-file = 它在音效包中的名称是 { $name }。
hear-silent = 这个音效包没有该音效：可添加 { $name }.wav 之类的文件。
hear-start = 开局
    .help = 新的一局开始。
hear-open = 翻开
    .help = 翻开一格。
hear-cascade = 开空
    .help = 翻开一整片。
hear-flag = 插旗
    .help = 插上一面旗。
hear-unflag = 拔旗
    .help = 拔掉一面旗。
hear-chord = 双击
    .help = 数字周围的格子一起翻开。
hear-hint = 提示
    .help = 使用了一次提示。
hear-bomb = 踩雷
    .help = 你踩到了雷。
hear-win = 获胜
    .help = 你赢了。
hear-name = 上榜
    .help = 你的成绩进入了英雄榜。
hear-hurry = 加油
    .help = 计时到达这种盘面的最佳成绩。
hear-useless = 太迟
    .help = 计时超过第二名的成绩。
hear-tick = 滴答
    .help = 计时器走过一秒。
open-home = 打开我的文件夹
    .help = 里面有你的设置、成绩和插件。下载的 zip 请放进其中的 mods 文件夹。
own-files = 我的文件...
    .help = 添加模组、录像或盘面，或把此浏览器保存的全部内容存为一个 zip。
title-files = 我的文件
files-about = 此浏览器保存着你的设置、成绩、对局和插件。也可以直接把文件拖到页面上。
files-no-plugins = 你还没有添加插件。
files-plugin = 插件
    .help = 你添加或制作的插件。
files-remove = 删除
    .help = 删除当前显示的插件。
files-remove-surely = 确认删除
    .help = 删除后无法恢复。
files-add = 添加文件...
    .help = 选择 zip、Lua 文件、战役、盘面或录像。
files-add-folder = 添加文件夹...
    .help = 选择装有图块或音效的文件夹。
files-save = 全部保存
    .help = 下载一个 zip，其他浏览器和 `pennant install` 都能导入。
files-saved = 你的全部文件都在下载的 zip 里。
drop-installed = 已安装。“游戏 > 我的文件”会列出你添加的内容。
drop-merged = 这些文件已与你的文件合并。

## Dialogs

button-ok = 确定
    .help = 保留更改（Enter）。
    .touch-help = 保留更改。
button-cancel = 取消
    .help = 不做任何更改（Esc）。
    .touch-help = 不做任何更改。
button-close = 关闭
    .help = 返回游戏（Esc）。
    .touch-help = 返回游戏。
button-start = 开始
    .help = 用这个盘面开局（Enter）。
    .touch-help = 用这个盘面开局。
button-abandon = 放弃
    .help = 放弃本局。记为已玩且未获胜。
button-keep-playing = 继续玩
    .help = 返回游戏（Esc）。
    .touch-help = 返回游戏。
button-save = 保存
    .help = 把新的最佳成绩写入磁盘。
button-retry = 重玩
    .help = 用相同的雷再玩一次。本局记为辅助。
button-watch = 观看
    .help = 回放上一场已结束的对局。
title-new-game = 新游戏
title-options = 选项
title-volume = 音量
title-confirm = 确定吗？
title-name = 上榜了！
title-times = 英雄榜
    .help = 每种规则、尺寸、雷数、布雷方式和难度都有单独的榜单。
title-summary = 本局总结
title-keys = 玩法说明
title-about = 关于 Pennant
confirm-abandon = 有一局正在进行。要放弃吗？
statistics = 已玩 { $played } 局，获胜 { $won } 局，连胜 { $streak }（最高 { $best }），平均用时 { $mean }
button-discard = 不保存
    .help = 退出，不保存新的最佳成绩。
confirm-unsaved = 新的最佳成绩尚未保存。要在退出前保存吗？
title-greeting = 欢迎
greeting = 要在最佳成绩旁留下什么名字？
with-hints = （提示 { $hints } 次）
times-not-kept = 这种玩法不记录此盘面的最佳成绩。
times-removing = 选择要删除的成绩，或清空整个榜单。
    .help = 点击或按 Enter 删除这条成绩。
button-begin-removing = 删除...
    .help = 删除一条成绩，或清空这个榜单。
button-stop-removing = 返回
    .help = 不删除任何内容。
button-clear-table = 清空榜单
    .help = 删除这个榜单的所有成绩和对局计数。
confirm-remove = 删除 { $name } 的 { $time } 秒成绩？录像会保留。
confirm-clear = 删除 { $board } 的所有成绩和对局计数？录像和“统计”中的图表会保留。
button-remove = 删除
    .help = 此操作无法撤销。
button-keep = 保留
    .help = 返回榜单（Esc）。
    .touch-help = 返回榜单。
button-review = 复盘
    .help = 逐一查看本局的猜雷、最长的停顿和废点击。
title-side-panel = 侧边计数器
title-open = 打开录像
open-name = 名称或路径
    .help = 输入名称的一部分来筛选，或输入完整路径。按 Enter 打开。
open-row = 点击或按 Enter 打开。最新的录像排在最前。
open-page = 第 { $page }/{ $pages } 页
    .help = 翻看这个文件夹的其余内容。
button-my-games = 我的对局
    .help = 查看 Pennant 保存的录像。
button-unfinished = 未完成
    .help = 查看尚未完成的对局。打开即可继续。
button-home = 主目录
    .help = 前往你的用户主目录。
button-open = 打开
    .help = 打开所输入的内容（Enter）。
    .touch-help = 打开所输入的内容。
title-export = 导出录像
export-evf = EVF，用于竞技扫雷软件
    .help = 元扫雷的格式。文件不会被标记为正式录像。
export-rawvf = RAWVF，文本格式
    .help = 竞技扫雷社区的工具所用的文本格式。
export-gif = GIF 动图
    .help = 谁都能看的动图。较长的对局需要一些时间。
export-pennant = Pennant 录像
    .help = 发给装有 Pennant 的朋友。其中也包含规则。
export-name = 文件名
    .help = 不含扩展名。重名时会自动加上序号。
export-where = 文件将保存到你的文件夹的“exports”中。
export-folder = 打开文件夹
    .help = 在文件管理器中显示导出的文件。
button-export = 导出
    .help = 写入文件（Enter）。
    .touch-help = 写入文件。
export-under-way = 正在写入文件...
export-done = 已保存为 { $path }
title-statistics = 统计
    .help = 选择要查看哪种盘面的图表。
plot-reading = 正在读取记录...
plot-totals = 已玩 { $played } 局，获胜 { $won } 局（{ $rate }%）
plot-no-games = 这种盘面还没有对局
plot-no-wins = 这种盘面还没有胜局
plot-left-out = 不含有辅助的对局，除非勾选下面的选项。
plot-times-to-come = 每赢一局，这里就会多一个表示用时的点，曲线会告诉你是否越来越快。
plot-speeds-to-come = 每赢一局，这里就会多一个表示速度的点，它已考虑盘面所需的点击数。
plot-histogram-to-come = 柱状图会显示你的胜局最常落在哪些用时。
plot-win-rate-to-come = 曲线会显示你最近的对局赢了多少。
plot-records-to-come = 不同盘面所需的点击数不同。这里会列出每种点击数下你的最佳成绩。
plot-times = 用时
    .help = 每个点是一场胜局，曲线是此前几场胜局的平均值。
plot-times-axes = 每场胜局的秒数，横轴为对局数
plot-speeds = 速度
    .help = 每个点是一场胜局：每秒完成的所需点击数，即 3BV/s。
plot-speeds-axes = 每场胜局每秒的所需点击数，横轴为对局数
plot-histogram = 用时分布
    .help = 各种用时的胜局各有多少。
plot-histogram-axes = 胜局数，横轴为秒数
plot-win-rate = 胜率
    .help = 每一局之前的若干局中获胜的比例。
plot-win-rate-axes = 近期胜率（百分比），横轴为对局数
plot-records = 纪录
    .help = 每种所需点击数（即 3BV）下你的最佳成绩。
plot-records-axes = 最佳成绩（秒），横轴为所需点击数
plot-record = 所需点击 { $bbbv }：{ $time } 秒，速度 { $speed }，{ $date }
    .help = 逐个查看每种所需点击数下的最佳成绩。
plot-assisted = 包含有辅助的对局
    .help = 即用过撤销、讲解、概率或自动标记的对局，以及已知盘面上的对局。
column-time = 用时
    .help = 点击或按 Enter 观看这一局。
column-score = 得分
column-name = 名字
column-date = 日期
last-game-won = 上一局：{ $board }，获胜，用时 { $time } 秒。
last-game-lost = 上一局：{ $board }，失败，用时 { $time } 秒。
keys-goal = 翻开所有没有雷的格子。图中的雷都插着旗，带框的线索能看到点亮的格子。
keys-left = 左键
    .help = 翻开格子；点在数字上即为双击
keys-right = 右键
    .help = 插旗或拔旗
keys-both = 左右键同按或中键
    .help = 双击：翻开旗以外的相邻格子
keys-arrows = 方向键
    .help = 移动光标
keys-space = 空格
    .help = 在光标处翻开或双击
keys-enter = Enter
    .help = 在光标处插旗
keys-levels = 1、2、3
    .help = 以对应级别开局
keys-menu = F10
    .help = 打开菜单
keys-zoom = +、-、Ctrl+滚轮
    .help = 缩放
keys-replay = 看录像时
    .help = 空格暂停，方向键调整进度和速度
keys-tap = 轻点
    .help = 翻开格子；点在数字上即为双击
keys-hold = 长按
    .help = 插旗或拔旗
keys-fingers = 双指
    .help = 移动和缩放盘面
keys-lesson = 讲解时
    .help = 轻点文字即可继续
keys-rest = 其他按键都标在菜单项的旁边。
about-what = 一款扫雷游戏，也是一个复古精灵引擎。你可以放入自己的图像和音效，或用 Lua 编写规则和主题。
about-classics = 向 Flag Day、Psion Minesweep、MineClone 和 Bang! 致敬。
about-graphics = 当前图块：{ $set }（{ $credit }）
about-license = 自由软件，采用 MIT 或 Apache-2.0 许可证。

## Settings

page-controls = 操作
    .help = 鼠标按键的作用。
page-board = 盘面
    .help = 如何布雷和显示盘面。
page-window = 窗口
    .help = 大小和外观。
page-player = 玩家
    .help = 名字、语言、计时器和最佳成绩。
page-colors = 颜色
    .help = 用自己的颜色代替主题的颜色。
setting-level = 级别
    .help = 预设的盘面。修改下面的数值即变为自定义。
setting-width = 列数
    .help = 从 2 到 1000。
setting-height = 行数
    .help = 从 2 到 1000。
setting-size = 列数 x 行数
    .help = 写法如 30x16。更改尺寸会重新开局。
setting-mines_by = 雷数指定方式
    .help = 指定雷的数量，或占格子的比例。
mines_by-number = 数量
mines_by-percent = 百分比
setting-mines = 雷数
    .help = 至少一颗，且少于格子数。
setting-density = 雷密度（百分比）
    .help = 有雷的格子所占的比例。20 大致相当于高级。
setting-deal = 布雷方式
    .help = 无猜盘面从头到尾只靠推理就能解开。谜题盘面小、雷密集，开局就有翻开的格子。
deal-no-guess = 无猜
deal-random = 随机
deal-puzzle = 谜题
setting-difficulty = 难度
    .help = 需要同时用到几条线索：一条、两条、三四条，或更多。
difficulty-any = 不限
difficulty-easy = 简单
    .help = 每次只看一条线索就够了。
difficulty-medium = 中等
    .help = 有时需要同时用到两条线索。
difficulty-hard = 困难
    .help = 有时需要同时用到三四条线索。
difficulty-hardest = 极难
    .help = 有时需要同时用到五条或更多线索。
setting-first_click = 第一次点击
    .help = 第一下保证点到什么。若可能是雷，则为随机布雷。
first_click-any = 可能是雷
first_click-safe = 安全
first_click-opening = 必定开空
setting-guesses = 猜雷
    .help = “宽容”在推不出安全格时保你猜对；“公平”还会惩罚每一次多余的猜。不影响进行中的对局。
guesses-luck = 全凭运气
guesses-kind = 宽容
guesses-fair = 公平
table-guesses-kind = 宽容猜雷
table-guesses-fair = 公平猜雷
setting-safe_corners = 四角安全
    .help = 角上不会有雷。
setting-safe_edges = 四边安全
    .help = 除四角外，边上不会有雷。这样的对局不计入最佳成绩。
setting-auto_open = 自动翻开空格周围
    .help = 周围没有雷的格子会自动翻开相邻的格子。
setting-left_chord = 左键点数字即为双击
    .help = 只用一个键就能翻开旗以外的相邻格子。
setting-unsure_marks = 问号标记
    .help = 再点一次右键，旗会变成问号。
setting-automark = 自动标记
    .help = 点击线索，即可把它单独能确定的格子翻开或插旗。这样的对局记为辅助。
setting-mode_buttons = 探雷与插旗模式
    .help = 右键切换模式，左键执行。
setting-win_needs_flags = 插满旗才算获胜
    .help = 只翻开所有安全格还不够，每颗雷都要插上旗。
setting-confirm_restart = 放弃对局前先确认
    .help = 中途重新开局时会先问你是否确定。
setting-wait_for_start = 按 Enter 才开始
    .help = 第一局要等你按 Enter；对局结束后按 Enter 也会重新开局。
setting-right_click_restarts = 结束后点右键重新开局
    .help = 分出胜负后，在盘面上点右键即可。
setting-right_click_menu = 在盘面外点右键打开菜单
    .help = 最常用的命令和开关会出现在指针处。
setting-show_mines_at_end = 失败后显示所有雷
    .help = 关闭后，可用“游戏”菜单中的“显示所有雷”查看。
setting-restart_on_loss = 失败后立即重新开局
    .help = 失败的对局仍会记录，可以观看和复盘。
setting-fill_rate = 每帧翻开的格数
    .help = 开空时扩散的速度。0 表示立即显示。扩散期间可以继续操作。
setting-flashing = 闪烁每一步涉及的格子
    .help = 这些格子会短暂地亮一下。
setting-sweep_indicator = 显示“全部自动标记”的进度
    .help = 可以看到它逐渐扩散，窗口标题也会显示进度。
setting-dim_finished = 淡化已完成的线索
    .help = 线索看到的格子全部翻开或插旗后，它就会变淡。
setting-mines_missing = 显示还差几颗雷
    .help = 规则允许时，线索显示的是它的数值减去周围的旗数。本局记为辅助。
setting-reduce_motion = 减少动态效果
    .help = 不显示特效、波纹、闪烁和动画图块。
setting-zoom = 缩放
    .help = 整数倍，或窗口放得下的最大倍数。
zoom-fit = 适应窗口
    .help = 使用放得下盘面的最大缩放倍数。
setting-magnify = 放大图块
    .help = 图块面积变为四倍。
setting-cell_width = 格子宽度（像素）
    .help = 拉伸图块。0 表示由缩放决定。
setting-cell_height = 格子高度（像素）
    .help = 拉伸图块。0 表示由缩放决定。
setting-resize = 调整窗口大小时改变
    .help = 改变缩放，或改变下一局的行数和列数。
resize-zoom = 缩放
resize-board = 下一局的尺寸
setting-alternate_tiles = 备用图块
    .help = 图块集的第二套设计。旗和标记仍用第一套。
setting-colors = 显示颜色数
    .help = 选 4 或 2 时使用备用图块，窗口也只用这么多级灰度。
colors-full = 全彩
setting-plain_chrome = 朴素的菜单和对话框
    .help = 不论什么主题，都使用中性颜色。
setting-home_button = 在菜单栏显示主页按钮
    .help = 关闭后菜单栏只有菜单，“主页”移到“游戏”菜单中。
setting-top_strip = 进度与用时条
    .help = 显示在盘面上方。没有进行中的对局时，点击它即可开局。
setting-player = 你的名字
    .help = 显示在最佳成绩旁的名字。
setting-language = 语言
    .help = 在 Pennant 文件夹的 scripts/languages 中保存文件即可添加语言。
setting-ask_name = 询问名字
    .help = 首次上榜时、每次上榜时，或在启动时询问直到填写为止。
ask_name-once = 仅一次
ask_name-always = 每次
setting-show_cursor = 始终显示光标
    .help = 键盘光标从一开始就显示，使用鼠标时也不隐藏。
ask_name-start = 启动时
setting-time_to_beat = 显示目标时间
    .help = 在计时器旁显示榜单上你仍有机会超越的最快成绩。
setting-hide_clock = 隐藏计时器
    .help = 仍然计时，对局结束后才显示。
setting-show_times_at_end = 每局结束后打开英雄榜
    .help = 榜单上也会显示这一局的结果。
setting-autosave_times = 立即保存最佳成绩
    .help = 关闭后，榜单上会有“保存”按钮。
setting-sound = 声音
    .help = 开启或关闭所有声音。
setting-volume = 音量
    .help = 从 0 到 100。可用左右键逐级调节。
-color-help = 写法如 #ffb000，留空则使用主题的颜色。
setting-color_window = 窗口
    .help = 盘面后的背景。{ -color-help }
setting-color_panel = 面板
    .help = 各栏、菜单和对话框。{ -color-help }
setting-color_text = 文字
    .help = 所有文字。{ -color-help }
setting-color_accent = 强调色
    .help = 选中的内容。{ -color-help }
setting-color_light = 亮边
    .help = 立体边框的受光面。{ -color-help }
setting-color_shadow = 暗边
    .help = 立体边框的背光面。{ -color-help }
setting-color_dim = 淡色文字
    .help = 当前不可选的内容。{ -color-help }
setting-color_field = 输入框
    .help = 输入文字处的背景。{ -color-help }
setting-color_counter = 计数器
    .help = 图块集没有数字时，数字的颜色。{ -color-help }
setting-color_counter_back = 计数器背景
    .help = 图块集没有数字时使用。{ -color-help }
setting-color_dye = 染色
    .help = 被规则染色的格子。{ -color-help }
setting-color_warning = 警告
    .help = 显示错误的横幅。{ -color-help }

## Names of plugins. The key is `named` and the words of the name.

named-antimine = 反雷
named-area = 面积
named-balance = 平衡
named-cairo = 开罗五边形
named-classic = 经典
named-connected = 连通
named-cross = 十字
named-cylinder = 圆柱
named-diamond = 菱形
named-distance = 距离
named-districts = 分区
named-double = 双雷
named-duel = 对决
named-dungeon = 地牢
named-dual = 对偶
named-eyesight = 视野
named-fog = 迷雾
named-hex = 六边形
named-knight = 马步
named-ledger = 账本
named-honeycomb = 蜂巢
named-palette = 调色板
named-mosaic = 马赛克
named-nonogram = 数织
named-liar = 说谎者
named-lives = 三条命
named-medley = 混搭
named-multiple = 多雷
named-negation = 负雷
named-octagons = 八边形
named-outside = 外部
named-partition = 划分
named-quad = 四方
named-snake = 蛇
named-time-attack = 限时挑战
named-torus = 环面
named-triangle = 三角形
named-triplet = 无三连
named-wall = 数墙
named-amber = 琥珀
named-gray = 经典灰
named-crossing = 渡冰
named-expedition = 探险
named-lantern = 灯笼
named-meadow = 草地
named-neon = 霓虹
named-ocean = 海洋
named-crossword = 填字
named-jumbo = 特大
named-large = 大号
named-monochrome = 黑白
named-small = 小号
named-beeper = 蜂鸣器
named-ranked = 竞技

## What plugins say. The key is `said` and the words of one of their sentences.

## Rules

said-every-row-and-every-column-holds-the-same-number-of-mines = 每一行、每一列的雷数都相同。
said-all-mines-form-one-group-touching-by-sides-or-corners = 所有雷通过边或角连成一片。
said-a-number-counts-the-mines-up-to-two-steps-above-below-left-and-right = 数字表示上下左右两格以内的雷数。
said-cold-stones-over-a-torchlit-floor-with-nine-monsters-and-their-treasure-16-pixels-a-cell =
    冰冷的石块盖着火把照亮的地面，有九种怪物和它们的宝藏，每格 16 像素。
said-stone-steel-and-a-dragon-with-a-slow-harp-in-the-dark = 石头、钢铁和巨龙的声音，黑暗中还有舒缓的竖琴。
said-a-torchlit-hall-before-a-dragon-s-hoard-with-music = 巨龙宝藏前火把照亮的大厅，带音乐。
said-a-number-adds-up-the-strength-of-the-monsters-around-it = 数字是周围怪物的力量之和。
said-grow-strong-and-slay-the-dragon = 变得强大，击败巨龙。
said-click-any-stone-to-light-your-torch = 点击任意石块，点燃火把。
said-click-a-monster-to-fight-it-you-lose-its-strength-in-hearts = 点击怪物即可战斗：它有多少力量，你就失去多少颗心。
said-a-full-bar-brings-a-level-and-heals-you = 经验条满了就会升级并回满。
said-keys-1-to-9-mark-a-cell = 按 1 到 9 可标记格子。
said-a-new-level-your-hearts-are-full = 升级了！你的心已回满。
said-you-are-strong-enough-for-the-dragon = 你已足以挑战巨龙。
said-the-dragon-is-wounded = 巨龙受伤了。
said-strike-it-again = 再给它一击！
said-that-monster-was-too-strong = 那只怪物太强了。
said-this-fight-would-take-your-last-heart = 这场战斗会夺走你最后一颗心。
said-drink-first-or-click-again-if-you-must = 先喝药水；若执意如此，请再点一次。
said-you-have-no-potion = 你没有药水。
said-look-for-one-under-the-stones = 到石块下面找找吧。
said-your-hearts-are-full = 你的心是满的。
said-a-chest-take-one-thing = 宝箱！选一样带走。
said-a-potion-fills-your-hearts = 药水能回满你的心。
said-a-shield-takes-the-next-blow = 盾牌能挡下一次攻击。
said-a-map-shows-six-monsters = 地图会显示六只怪物。
said-rat = 老鼠
said-bat = 蝙蝠
said-slime = 史莱姆
said-skeleton = 骷髅
said-spider = 蜘蛛
said-witch = 女巫
said-watcher = 监视者
said-ogre = 食人魔
said-dragon = 巨龙
said-warm-sand-over-tide-pools-with-a-red-crew-and-a-blue-one-16-pixels-a-cell = 温暖的沙子盖着潮池，有红蓝两队船员，每格 16 像素。
said-spades-in-the-sand-a-ship-s-bell-and-a-cannon-with-a-shanty-by-the-surf = 铲沙声、船钟和大炮，浪边还有一首船歌。
said-two-ships-lie-off-a-sandbank-at-sunset-with-music = 日落时两艘船停在沙洲外，带音乐。
said-dig-by-turns-and-again-whenever-you-find-a-mine = 轮流挖掘，找到雷就再挖一次。
said-be-the-first-to-find-half-of-the-mines = 抢先找到一半的雷。
said-here-you-want-to-hit-the-mines = 这次你要挖中雷。
said-you-are-red = 你是红方。
said-who-is-blue = 谁是蓝方？
said-the-deckhand-an-easy-computer = 水手：简单的电脑
said-the-mate-a-good-computer = 大副：不错的电脑
said-the-admiral-a-hard-computer = 上将：困难的电脑
said-a-friend-at-this-mouse = 朋友：共用这只鼠标
said-it-is-red-s-turn = 轮到红方。
said-it-is-blue-s-turn = 轮到蓝方。
said-red-wins-the-duel = 红方赢得对决。
said-blue-wins-the-duel = 蓝方赢得对决。
said-the-computer-wins-the-duel = 电脑赢得对决。
said-cannon = 大炮
said-aim-the-cannon-it-digs-up-nine-cells = 瞄准大炮：它会挖开九个格子。
said-each-side-has-one-shot-and-may-fire-it-only-while-it-is-behind = 每方只有一发炮弹，且只能在落后时发射。
said-click-where-you-think-a-mine-is = 点击你认为有雷的地方。
said-wait-for-your-turn = 请等轮到你。
said-dig-with-a-left-click-on-a-covered-cell = 左键点击未翻开的格子来挖掘。
said-the-board-is-a-diamond = 盘面是菱形的。
said-mines-come-in-pairs-each-has-exactly-one-other-beside-above-or-below-it = 雷成对出现：每颗雷的上下左右恰好有另一颗雷。
said-a-number-counts-the-safe-cells-it-sees-along-its-row-and-column-itself-too = 数字表示它沿所在行列能看到的安全格数，包括它自己。
said-a-number-is-the-size-of-all-the-mine-groups-at-its-sides = 数字表示与它四边相邻的所有雷群的总大小。
said-mines-that-share-a-side-are-one-group = 有公共边的雷属于同一群。
said-a-number-is-the-distance-to-the-nearest-mine-in-steps-from-side-to-side = 数字表示横竖走几步能到最近的雷。
said-numbers-show-only-near-your-last-move = 只有上一步附近的数字才会显示。
said-each-pentagon-touches-seven-others = 每个五边形与七格相邻。
said-each-cell-touches-twelve-others-at-its-sides-and-at-its-corners = 每一格通过边和角与十二格相邻。
said-an-octagon-touches-eight-cells-and-a-small-square-touches-four = 八边形与八格相邻，小方格与四格相邻。
said-the-left-edge-joins-the-right-a-number-at-either-also-counts-the-far-side = 左右两边相连：边上的数字也会算上另一边。
said-the-numbers-beside-the-board-count-the-mines-in-each-row-and-column = 盘面旁的数字表示每行、每列的雷数。
said-the-small-number-in-a-district-s-corner-counts-the-mines-in-that-district = 区域角上的小数字表示该区域的雷数。
said-a-number-adds-up-the-mines-that-it-sees-and-a-double-mine-counts-as-two = 数字是它看到的雷的总和，双雷算两颗。
said-a-number-adds-1-for-each-mine-that-it-sees-and-takes-1-off-for-each-antimine = 数字每看到一颗雷加 1，每看到一颗反雷减 1。
said-0-means-that-they-cancel = ±0 表示两者抵消。
said-single = 单雷
said-double = 双雷
said-mine = 雷
said-antimine = 反雷
said-a-tag-beside-a-number-tells-how-it-counts = 数字旁的标签表示它的计数方式。
said-point-at-a-cell-to-read-how = 指向格子即可查看说明。
said-this-is-an-ordinary-number-which-counts-the-mines-around-it = 这是普通数字，表示周围的雷数。
said-this-number-counts-only-the-mines-at-its-sides = 这个数字只计算与它四边相邻的雷。
said-this-number-counts-the-mines-a-knight-s-move-away = 这个数字表示与它相隔一个马步的雷数。
said-this-number-counts-the-unbroken-runs-of-mines-around-it = 这个数字表示周围的雷连成了几段。
said-each-cell-touches-six-others = 每一格与六格相邻。
said-3-is-three-mines-in-one-run-and-3-is-three-that-are-not =
    { "{3}" } 表示三颗雷连成一段，-3- 表示三颗雷不连成一段。
said-flags-are-checked-a-mine-counts-those-within-two-steps =
    旗子会被核对，雷上的数字表示两步以内的雷数。
said-this-number-counts-the-mines-that-touch-it =
    这个数字表示与它相邻的雷数。
said-this-mine-counts-the-other-mines-within-two-steps =
    这颗雷上的数字表示两步以内的其他雷数。
said-n-mines-in-one-run =
    { $n } 颗雷连成一段
said-n-mines-not-in-one-run =
    { $n } 颗雷，不连成一段
said-the-numbers-beside-the-board-count-the-mines-on-the-cells-of-each-color =
    盘面旁的数字表示每种颜色的格子里的雷数。
said-every-number-shows-from-the-start-and-counts-the-mines-in-its-own-cell-and-those-around-it =
    每个数字一开始就显示，表示它所在的格子及周围的雷数。
said-the-numbers-beside-each-row-and-column-are-the-lengths-of-its-runs-of-mines-in-order =
    每行每列旁的数字依次是其中各段连续雷的长度。
said-a-number-counts-the-mines-a-knight-s-move-away = 数字表示与它相隔一个马步的雷数。
said-every-number-is-one-too-many-or-one-too-few = 每个数字都比实际多一或少一。
said-you-have-three-lives-only-the-third-mine-ends-the-game = 你有三条命：踩到第三颗雷才会结束。
said-a-mine-on-a-dyed-cell-counts-twice = 染色格上的雷算两颗。
said-dyed-and-undyed-mines-cancel-each-other-out-so-a-number-shows-their-difference = 染色格与未染色格上的雷相互抵消，数字表示两者之差。
said-the-safe-cells-form-one-group-and-every-group-of-mines-reaches-the-edge = 安全格连成一片，且每个雷群都连到边缘。
said-n-run-of-mines = { $n } 段雷
said-n-separate-runs-of-mines = { $n } 段互不相连的雷
said-one-run-of-mines-of-length-n = 一段雷，长度为 { $n }
said-separate-runs-of-mines-of-lengths-n = 几段互不相连的雷，长度为 { $n }
said-it-sees-only-itself = 它只能看到自己
said-it-sees-n-safe-cells-itself-too = 它能看到 { $n } 个安全格，包括自己
said-no-mine-at-its-sides = 四边都没有雷
said-a-lone-mine-at-one-side = 某一边有一颗孤立的雷
said-n-mines-in-the-groups-at-its-sides = 四边的雷群共有 { $n } 颗雷
said-no-mine-can-be-reached = 走不到任何雷
said-a-mine-at-one-of-its-sides = 某一边紧挨着雷
said-the-nearest-mine-is-n-steps-away = 最近的雷在 { $n } 步之外
said-mines-worth-n-a-dyed-one-counting-twice = 雷合计为 { $n }，染色格上的算两颗
said-as-many-dyed-mines-as-undyed = 染色格与未染色格上的雷一样多
said-dyed-and-undyed-mines-differ-by-n = 染色格与未染色格上的雷相差 { $n }
said-each-unbroken-run-of-mines-around-a-number-counts-as-only-one = 数字周围每一段连续的雷只算一个。
said-every-2x2-block-holds-a-mine = 每个 2x2 方块中都有雷。
said-the-mines-form-one-path-side-to-side-that-neither-branches-nor-loops = 所有雷边对边连成一条路径，不分叉，也不成环。
said-beat-the-countdown-each-cell-you-open-adds-a-second-up-to-five-a-move = 与倒计时赛跑：每翻开一格加一秒，每步最多加五秒。
said-opposite-edges-join-a-number-at-the-edge-also-counts-the-far-side = 相对的两边相连：边上的数字也会算上另一边。
said-no-three-mines-stand-in-a-line-diagonals-included = 不会有三颗雷连成一线，斜线也算。
said-each-unbroken-run-of-mines-around-a-cell-gets-a-number-of-its-own-its-length = 格子周围每一段连续的雷都有一个数字，表示它的长度。

## Laws

said-every-row-holds-the-same-number-of-mines = 每一行的雷数都相同
said-every-column-holds-the-same-number-of-mines = 每一列的雷数都相同
said-all-mines-form-one-group = 所有雷连成一片
said-each-mine-has-exactly-one-mine-beside-above-or-below-it = 每颗雷的上下左右恰好有一颗雷
said-the-safe-cells-form-one-group-by-sides = 安全格通过边连成一片
said-every-group-of-mines-reaches-the-edge-by-sides = 每个雷群都通过边连到边缘
said-the-mines-form-one-path-with-no-loop = 雷连成一条不成环的路径
said-the-path-of-mines-does-not-branch = 雷的路径不分叉
said-no-three-mines-stand-in-a-line = 不会有三颗雷连成一线

## First steps

said-first-steps = 入门教程
said-from-the-first-1-to-counting-the-last-mines = 从第一个 1 学到残局数雷。
said-one = 数字 1
said-a-number-counts-the-mines-that-touch-it = 数字表示与它相邻的雷数。
said-the-1-in-the-corner-touches-only-one-covered-cell-so-that-is-the-mine-click-the-other-one = 角上的 1 只挨着一个未翻开的格子，所以那就是雷：请点击另一格。
said-enough = 雷够了
said-once-you-know-all-the-mines-of-a-number-the-other-cells-around-it-are-safe = 一个数字的雷都找齐之后，它周围的其他格子就是安全的。
said-find-the-mine-first-and-then-look-at-the-1-to-its-right = 先找出雷，再看它右边的 1。
said-three-of-three = 三格三雷
said-a-3-that-touches-just-three-covered-cells-has-a-mine-in-each = 3 若只挨着三个未翻开的格子，这三格就都是雷。
said-then-see-which-number-has-enough = 然后看看哪个数字的雷已经够了。
said-flags = 插旗
said-right-click-a-mine-to-flag-it-so-that-you-need-not-remember-it = 用右键给雷插上旗，就不必记在心里了。
said-the-counter-at-the-top-left-shows-how-many-are-still-to-find = 左上角的计数器显示还有几颗雷没找到。
said-blanks = 空格
said-a-blank-cell-touches-no-mine-so-everything-around-it-opens-by-itself = 空格周围没有雷，所以它周围的格子会自动翻开。
said-chords = 双击
said-click-a-number-whose-mines-are-all-flagged-and-its-other-cells-open-at-once = 一个数字的雷都插上旗后，点击它就能一次翻开周围其余的格子。
said-flag-the-mine-and-then-click-the-1-to-its-right = 先给雷插旗，再点击它右边的 1。
said-corners = 拐角
said-look-at-the-corners-first-a-1-at-the-tip-of-a-covered-block-touches-only-that-tip = 先看拐角：位于未翻开区域尖角处的 1，只挨着那个尖角。
said-step-by-step = 步步为营
said-each-cell-that-you-open-tells-you-about-the-next = 每翻开一格，都会带来下一格的线索。
said-no-level-needs-a-guess-and-if-you-are-stuck-explain-in-the-help-menu-shows-a-step = 每一关都不用猜；如果卡住了，“帮助”菜单里的“讲解”会指点一步。
said-the-first-1-has-its-mine-in-one-of-two-cells = 第一个 1 的雷在两格之一。
said-the-second-1-touches-both-of-them-so-its-third-cell-is-safe = 第二个 1 同时挨着这两格，所以它的第三格是安全的。
said-1-1-in-a-pocket = 凹口里的 1-1
said-the-lower-1-has-its-mine-in-one-of-two-cells-and-the-upper-1-touches-both = 下面的 1 的雷在两格之一，而上面的 1 同时挨着这两格。
said-so-all-three-cells-above-are-safe = 所以上方三格都是安全的。
said-the-cells-that-the-2-shares-with-the-1-hold-only-one-mine-so-its-other-cell-is-a-mine = 2 和 1 共有的格子里只有一颗雷，所以 2 的另一格是雷。
said-that-leaves-the-far-cell-of-the-1-safe = 于是 1 的远端那一格是安全的。
said-a-1-2-1-is-a-1-2-from-each-side-the-mines-lie-above-the-1s-and-the-other-three-cells-are-safe = 1-2-1 从两边看都是 1-2：雷在两个 1 的上方，其余三格安全。
said-in-a-1-2-2-1-the-mines-lie-above-the-2s-and-the-other-four-cells-are-safe = 在 1-2-2-1 中，雷在两个 2 的上方，其余四格安全。
said-reducing = 减法
said-take-the-mines-that-you-know-away-from-a-number = 从数字中减去已知的雷。
said-each-2-here-touches-a-corner-mine-so-the-2-2-is-really-a-1-1 = 这里每个 2 都挨着一颗角上的雷，所以 2-2 其实就是 1-1。
said-in-disguise = 乔装打扮
said-take-the-mine-in-the-middle-away-from-the-2-3-2-and-a-pattern-that-you-know-is-left = 从 2-3-2 中减去中间的雷，剩下的就是你认识的定式。
said-round-the-corner = 转过拐角
said-each-1-lets-the-3-have-only-one-mine-on-its-side-so-the-third-lies-in-the-corner-between-them = 每个 1 都只允许 3 在它那一侧有一颗雷，所以第三颗雷在两者之间的角上。
said-that-leaves-the-far-cell-of-each-1-safe = 于是每个 1 的远端那一格都是安全的。
said-the-counter = 计数器
said-no-number-sees-behind-this-wall = 没有数字能看到这堵墙的后面。
said-flag-its-mines-when-the-counter-shows-0-all-that-is-left-is-safe = 给墙上的雷插旗：计数器归零时，剩下的格子就都是安全的。
said-the-last-mine = 最后一颗雷
said-flag-what-you-can-and-count-one-mine-is-left = 把能确定的雷都插上旗，再数一数：还剩一颗。
said-the-2-on-the-right-needs-it-so-each-cell-that-this-2-does-not-touch-is-safe = 右边的 2 需要这颗雷，所以不挨着这个 2 的格子都是安全的。
said-saying-nothing = 沉默的格子
said-in-a-puzzle-some-safe-cells-show-a-dash-instead-of-a-number-and-some-mines-show-from-the-start = 在谜题中，有些安全格只显示横线而没有数字，有些雷开局就可见。
said-the-other-numbers-are-still-enough = 其余的数字仍然够用。
said-all-together = 融会贯通
said-this-board-needs-a-1-1-reducing-and-at-the-very-end-the-counter = 这一关要用到 1-1、减法，最后还要数雷。
said-after-it-you-are-ready-for-any-game = 过了这一关，任何对局你都能应付。
said-reading-numbers = 读懂数字
said-picking-up-speed = 提高速度
said-patterns = 定式
said-finishing-a-board = 收官
said-you-know-all-that-a-real-game-asks-of-you = 实战所需的本领，你已经全部掌握。
said-its-board-is-larger-and-the-clock-runs-but-the-first-click-is-safe = 实战的盘面更大，还会计时，不过第一下是安全的。
said-will-you-try-one = 要来一局吗？
said-grand-tour = 规则巡礼
said-three-levels-for-each-rule-that-changes-the-logic-from-tiny-to-hard = 每条改变推理方式的规则各有三关，由浅入深。
said-every-stop-on-this-tour-changes-one-thing-about-minesweeper = 旅程的每一站都会改变扫雷的一个方面。
said-the-line-above-the-board-tells-you-what = 盘面上方的那行字会告诉你变了什么。
said-no-level-needs-a-guess-and-the-map-lets-you-take-them-in-any-order = 每一关都不用猜，你可以在地图上按任意顺序挑战。
said-that-was-the-last-stop-of-the-tour = 这就是旅程的最后一站。
said-puzzles-on-home-has-no-end-of-boards-under-each-of-these-rules = 主页的“谜题”里，每条规则都有玩不完的盘面。
said-new-neighbors = 新的邻居
said-joined-edges = 相连的边缘
said-other-shapes = 别样形状
said-counting-by-totals = 按总数推理
said-mines-of-other-weights = 不同分量的雷
said-strange-numbers = 古怪的数字
said-laws-of-the-land = 全盘约束
said-groups-and-paths = 雷群与路径
said-count-the-cells-that-share-a-side-with-the-number = 只数与数字有公共边的格子。
said-the-cells-at-a-number-s-corners-do-not-count = 数字斜角上的格子不算。
said-a-number-says-nothing-about-the-cells-that-touch-it = 数字与紧挨着它的格子无关。
said-start-at-an-edge-and-look-across-to-the-other = 从一边入手，再看看对面那一边。
said-even-a-number-in-the-corner-has-eight-neighbors = 即使是角上的数字，也有八个邻格。
said-the-small-squares-see-least-so-they-tell-most = 小方格看到的最少，所以透露的最多。
said-a-shared-corner-is-enough-to-count = 只要有公共顶点就算相邻。
said-two-numbers-side-by-side-share-most-of-their-cells = 并排的两个数字，看到的格子大多相同。
said-an-odd-number-needs-a-mine-on-an-undyed-cell = 奇数意味着未染色格上一定有雷。
said-a-0-may-touch-mines-as-many-dyed-as-undyed = 0 的周围也可能有雷，只是染色与未染色的一样多。
said-a-0-can-only-mean-one-mine = 0 只可能表示一颗雷。
said-two-runs-need-a-safe-cell-between-them = 两段雷之间必须隔着安全格。
said-two-numbers-in-one-cell-mean-two-runs-with-a-gap-between-them = 一格里有两个数字，表示有两段雷，中间有间隔。
said-a-number-counts-each-mine-of-a-group-however-far-the-group-runs = 无论雷群延伸多远，其中每颗雷都会计入数字。
said-every-cell-that-is-nearer-than-the-number-says-is-safe = 比数字所示距离更近的格子都是安全的。
said-a-mine-blocks-the-view-so-a-small-number-has-mines-close-by = 雷会挡住视线，所以数字小就说明雷在附近。
said-read-the-tag-before-you-read-the-number = 先看标签，再看数字。
said-if-three-cells-of-a-block-are-safe-the-fourth-is-a-mine = 方块中若有三格安全，第四格就是雷。
said-the-cell-at-either-end-of-two-mines-in-a-line-is-safe = 两颗雷连成一线时，两端的格子都是安全的。
said-once-a-mine-has-its-partner-the-cells-at-the-sides-of-both-are-safe = 一颗雷配成对之后，这两颗雷四边的格子都是安全的。
said-divide-the-counter-by-the-number-of-rows = 用总雷数除以行数。
said-a-cell-that-is-cut-off-from-the-known-mines-is-safe = 与已知的雷隔绝的格子是安全的。
said-no-mine-may-shut-a-safe-cell-in = 雷不能把安全格围死。
said-no-mine-has-more-than-two-others-at-its-sides = 每颗雷的四边最多有两颗雷。
said-look-for-a-row-or-a-column-that-is-full-or-empty = 找一找全是雷或没有雷的行和列。
said-once-a-district-has-its-mines-the-rest-of-it-is-safe = 一个区域的雷找齐之后，其余格子就是安全的。
said-a-number-may-be-larger-than-the-count-of-its-covered-cells = 数字可能大于它周围未翻开的格数。
said-an-antimine-must-stay-covered-like-any-other-mine = 反雷和其他雷一样不能翻开。
said-clues-in-other-places = 别处的线索
said-flag-a-mine-as-soon-as-you-know-it-since-it-may-have-a-number-too = 确定是雷就马上插旗，因为雷上也可能有数字。
said-cells-of-one-color-count-together-however-far-apart-they-lie = 同色的格子不论相隔多远，都合在一起计数。
said-a-cell-with-a-number-may-be-a-mine-itself = 有数字的格子本身也可能是雷。
said-begin-with-the-line-whose-runs-need-the-most-room = 从各段雷最占地方的那条线入手。

## Lantern night

said-lantern-night = 灯会之夜
said-thirty-drawn-levels-with-one-idea-each-from-gentle-to-very-hard = 三十个图案关卡，每关一个巧思，由浅入深直到极难。
said-thirty-paper-lanterns-hang-dark-along-the-way-from-the-garden-to-the-lake = 从花园到湖边，三十盏纸灯还没有点亮。
said-each-has-its-own-shape-and-its-own-trick-and-the-line-above-the-board-gives-you-a-hint = 每盏灯都有自己的形状和诀窍，盘面上方的一行字会给你提示。
said-none-needs-a-guess = 没有一盏需要靠猜。
said-light-them-all = 把它们全部点亮吧。
said-the-last-lantern-rises-over-the-lake-and-the-whole-way-back-to-the-garden-is-lit = 最后一盏灯升上湖面，回花园的路一片通明。
said-the-level-editor-on-home-has-paper-for-one-of-your-own = 主页的关卡编辑器里还有纸，可以做一盏你自己的灯。
said-the-garden = 花园
said-find-the-three-green-mines-in-the-leaves = 先在叶子里找出绿色的三颗雷。
said-then-the-stem-is-safe-and-you-can-climb-it = 这样花茎就安全了，可以顺着往上爬。
said-tulip = 郁金香
said-a-run-of-1-a-gap-and-a-run-of-6-take-all-eight-cells-of-the-lit-row = 一段 1 颗雷、一个空格和一段 6 颗雷，正好占满亮起那行的八格。
said-begin-with-the-lines-that-have-no-room-to-spare = 从没有余地的行列入手。
said-toadstool = 蘑菇
said-the-3-has-five-cells-left-for-its-run-of-three = { "{3}" } 的三颗连雷只剩五格可放。
said-wherever-the-run-begins-it-covers-the-middle-one = 无论从哪格开始，都会盖住中间那格。
said-daisy = 雏菊
said-a-9-is-a-mine-with-mines-all-around-it-and-a-0-is-just-the-opposite = 9 表示本格和周围全是雷，0 则正好相反。
said-work-outward-from-those = 从它们向外推进。
said-apple = 苹果
said-both-wings-begin-with-the-same-numbers = 两只翅膀起初的数字一模一样。
said-do-not-trust-the-mirror = 别相信镜像。
said-butterfly = 蝴蝶
said-small-creatures = 小动物
said-the-two-mines-of-the-2-do-not-touch-each-other = -2- 的两颗雷互不相邻。
said-so-one-of-them-must-lie-beside-the-lit-1 = 所以其中一颗必定挨着亮起的 1。
said-bee = 蜜蜂
said-only-a-mine-sees-as-far-as-the-other-wing = 只有雷才看得到另一边的翅膀。
said-flag-the-lit-one-and-read-its-number = 给亮起的那颗插上旗，看看它的数字。
said-ladybug = 瓢虫
said-the-6-sees-all-that-the-3-at-the-edge-sees-and-three-cells-more = 边上的 3 看到的格子，6 都看得到，而且还多三格。
said-the-difference-lies-in-those-three = 差额就在那三格里。
said-frog = 青蛙
said-no-number-sees-into-the-heart-of-the-shell = 没有数字看得到壳的中心。
said-go-all-the-way-around-it-and-then-look-at-the-counter = 先绕它一整圈，再看看计数器。
said-snail = 蜗牛
said-the-snake-is-all-in-one-piece = 这条蛇是连成一体的。
said-if-it-lies-in-the-nook-behind-the-5-it-has-only-one-way-out = 它若钻进 5 后面的角落，就只有一条出路。
said-grass-snake = 草蛇
said-the-woods = 树林
said-push-the-runs-of-the-lit-row-to-the-far-left-and-then-to-the-far-right = 把亮起那行的各段雷先推到最左，再推到最右。
said-a-cell-that-the-same-run-covers-both-times-is-a-mine = 两次都被同一段盖住的格子就是雷。
said-fox = 狐狸
said-the-cap-has-two-mines-and-the-lit-2-needs-them-both = 橡果帽里有两颗雷，亮起的 2 两颗都要。
said-acorn = 橡果
said-the-6-and-the-1-differ-by-five-and-each-has-just-five-cells-that-the-other-does-not-see = 6 和 1 相差五，而各自恰好有五格是对方看不到的。
said-owl = 猫头鹰
said-here-only-the-lines-have-numbers = 这里只有各条线上有数字。
said-the-three-lit-ones-form-a-triangle-and-what-one-takes-at-a-corner-binds-the-next = 亮起的三条线围成三角形，一条线在角上怎么放，就牵制着下一条。
said-fir = 冷杉
said-the-lit-3-sees-only-one-cell-that-the-lit-2-does-not = 亮起的 3 只比亮起的 2 多看到一格。
said-pitch-the-tent-from-there = 就从那里搭起帐篷。
said-tent = 帐篷
said-the-town = 小镇
said-the-lit-row-has-lost-its-numbers-and-so-have-five-columns = 亮起的那一行丢了数字，还有五列也是。
said-the-lines-that-cross-them-fill-them-in = 靠与它们相交的行列来补全。
said-teapot = 茶壶
said-mines-block-the-arch = 拱门被雷堵住了。
said-go-around-the-back-where-the-left-tower-touches-the-right = 从背后绕过去，左塔和右塔在那里相接。
said-town-gate = 城门
said-a-run-along-a-line-leaps-over-the-arches = 一条线上的连雷可以跨过桥洞。
said-wherever-the-4-begins-it-rests-on-the-pier-in-the-middle = 无论 { "{4}" } 从哪里开始，都会落在中间的桥墩上。
said-bridge = 拱桥
said-the-orange-roof-has-two-mines = 橙色的屋檐有两颗雷。
said-a-number-above-it-claims-one-and-a-number-below-it-the-other = 上方的一个数字要走一颗，下方的一个数字要走另一颗。
said-pagoda = 宝塔
said-when-the-sand-sticks-add-up-what-the-three-lit-numbers-still-need = 沙子卡住时，把亮起的三个数字还缺的雷数加起来。
said-then-compare-that-with-the-counter = 再和计数器比一比。
said-hourglass = 沙漏
said-the-lake = 湖上
said-no-pad-touches-another-but-a-number-hops-across-the-water-as-a-frog-does = 叶子互不相连，但数字能像青蛙一样跳过水面。
said-lily-pads = 睡莲叶
said-when-the-wind-drops-look-at-the-counter = 风停的时候，看看计数器。
said-the-two-lit-rows-need-all-the-mines-that-are-left = 剩下的雷全都属于亮起的两行。
said-sailboat = 帆船
said-head-and-tail-share-the-red-total = 鱼头和鱼尾共用红色的总数。
said-solve-the-tail-and-the-eye-tells-you-where-the-rest-must-lie = 解开鱼尾，鱼眼就会告诉你其余的雷在哪里。
said-koi = 锦鲤
said-pairs-of-numbers-take-you-only-so-far = 只靠成对的数字走不了太远。
said-the-lit-4-has-to-share-its-mines-with-both-the-5-and-the-6 = 亮起的 4 得把自己的雷同时分给 5 和 6。
said-swan = 天鹅
said-all-around-the-wheel-mines-and-safe-cells-take-turns = 绕水车一圈，雷和安全格交替出现。
said-only-one-of-the-two-ways-suits-the-red-total = 两种排法中只有一种符合红色的总数。
said-water-wheel = 水车
said-the-night-sky = 夜空
said-on-the-moon-only-the-mines-have-numbers-so-flag-each-one-that-you-find = 月亮上只有雷才有数字，所以找到一颗就插一面旗。
said-begin-by-comparing-the-8-with-the-12 = 先比较 8 和 12。
said-crescent = 新月
said-the-three-lit-numbers-will-ask-for-six-blue-mines-but-there-are-only-five = 亮起的三个数字一共要六颗蓝色的雷，可蓝色只有五颗。
said-they-have-to-share = 它们只能共用。
said-kite = 风筝
said-no-number-and-no-pair-gets-you-started = 单个数字和成对的数字都无从下手。
said-the-5-and-the-6-leave-one-mine-for-the-third-column-and-the-8-needs-it = 5 和 6 只给第三列留下一颗雷，而 8 正需要它。
said-one-line-at-a-time-takes-you-only-halfway = 一次只看一条线，只能走到半途。
said-then-suppose-a-mine-in-the-lit-cell-and-follow-it-through-two-rows-and-two-columns = 然后假设亮起的格子里有雷，顺着两行两列推下去。
said-each-point-holds-two-mines-so-the-counter-tells-how-many-lie-between-them = 每个角都有两颗雷，所以从计数器能算出中间有多少。
said-you-will-need-all-that-this-night-has-taught-you = 今夜学到的一切都会派上用场。
said-star = 星星

## Themes

said-an-amber-terminal-with-scanlines-and-a-beeper = 琥珀色的终端，带扫描线和蜂鸣声。
said-snow-on-a-frozen-lake-with-a-fox-to-cross-it-16-pixels-a-cell = 冰湖上的积雪，还有一只过湖的狐狸，每格 16 像素。
said-snow-underfoot-glass-bells-and-a-slow-winter-waltz = 脚下的雪声、玻璃铃声和一支舒缓的冬日圆舞曲。
said-a-frozen-lake-under-the-northern-lights-with-music = 极光下的冰湖，配有音乐。
said-it-is-made-for-the-game-crossing = 为游戏“渡冰”而作。
said-a-number-counts-the-thin-ice-around-it = 数字表示周围薄冰的数量。
said-walk-the-fox-to-the-light-with-the-arrow-keys = 用方向键带狐狸走到灯光处。
said-the-pond = 池塘
said-the-reeds = 芦苇荡
said-the-long-night = 长夜
said-the-open-lake = 开阔的湖面
said-the-black-fjord = 黑色峡湾
said-the-way-home = 回家的路
said-pick-up-fish-on-the-way = 沿途捡起鱼。
said-they-always-lie-on-firm-ice = 鱼总在结实的冰上。
said-find-all-three-fish-to-win-back-a-heart = 找齐三条鱼可恢复一颗心。
said-you-see-only-what-is-near = 你只能看见近处。
said-a-storm-is-behind-you = 暴风雪就在身后。
said-hurry = 快走！
said-it-is-dark-and-the-ice-is-bad = 天黑了，冰面也很危险。
said-beat-the-storm-to-your-den = 赶在暴风雪之前回到窝里！
said-sniff-for-free-space = 免费嗅探（空格）
said-sniff-for-a-fish-space = 用一条鱼嗅探（空格）
said-no-step-is-sure-so-sniff-beside-the-snow = 没有哪一步是确定的，到雪边嗅探吧。
said-it-is-free = 这次免费。
said-the-fox-is-too-cold-to-go-on = 狐狸冻得走不动了。
said-the-lake-ends-here = 湖到这里就到头了。
said-that-ice-is-marked-as-thin = 那里已标为薄冰。
said-you-have-no-fish-but-there-is-a-step-that-is-sure = 你没有鱼了，但有一步是确定安全的。
said-there-is-nothing-left-to-sniff-out-here = 这里没有可嗅探的了。
said-the-fox-cannot-get-there-yet = 狐狸还到不了那里。
said-mossy-temple-stones-over-sand-with-traps-gold-and-tools-16-pixels-a-cell = 沙地上长满青苔的神庙石块，有陷阱、黄金和工具，每格 16 像素。
said-spades-coins-and-falling-stone-over-a-marimba-and-drums = 铁锹、金币和落石声，伴着马林巴和鼓。
said-a-temple-in-the-jungle-with-music = 丛林中的神庙，配有音乐。
said-it-is-made-for-the-game-expedition = 为游戏“探险”而作。
said-a-number-counts-the-traps-around-it = 数字表示周围陷阱的数量。
said-dig-through-seven-halls-to-the-idol = 挖过七座大厅，找到神像。
said-hall-n-of-seven = 第 { $n } 厅，共七厅。
said-the-gate-gold-is-yours-to-dig-up-unless-it-is-the-bait-on-a-trap = 大门：黄金随你挖，除非它是陷阱上的诱饵。
said-the-mossy-court-dig-up-every-safe-stone-for-5-more-coins = 青苔庭院：挖开所有安全的石块可多得 5 枚金币。
said-the-old-library-some-numbers-are-worn-away = 古老书库：有些数字已被磨掉。
said-the-dark-well-each-torch-that-burns-out-costs-a-heart = 暗井：每燃尽一支火把就失去一颗心。
said-the-fang-gallery-these-traps-cost-two-hearts = 獠牙长廊：这里的陷阱会夺走两颗心。
said-the-crypt-the-numbers-are-worn-and-your-torch-burns = 墓室：数字已磨损，火把也在燃烧。
said-the-sanctum-dig-out-the-idol = 圣殿：挖出神像。
said-these-traps-cost-two-hearts = 这里的陷阱会夺走两颗心。
said-probe-digs-one-stone-safely = 探针：安全地挖开一块石头
said-dynamite-blasts-3-3-stones-and-traps = 炸药：炸掉 3×3 的石块和陷阱
said-mirror-lights-up-a-whole-row = 镜子：照亮一整行
said-bandage-gives-one-more-heart = 绷带：增加一颗心
said-sieve-gold-is-worth-a-coin-more = 筛子：每份黄金多值一枚金币
said-monkey-finds-three-traps-in-each-hall = 猴子：每厅找出三个陷阱
said-helmet-stops-one-trap-in-each-hall = 头盔：每厅挡住一个陷阱
said-n-coins = （{ $n } 金币）
said-scout-3-hearts-and-2-probes = 斥候：3 颗心和 2 根探针
said-sapper-2-hearts-and-2-dynamite = 工兵：2 颗心和 2 捆炸药
said-ranger-3-hearts-and-a-monkey = 游侠：3 颗心和一只猴子
said-daredevil-1-heart-and-double-gold = 冒险家：1 颗心，黄金加倍
said-every-safe-stone-is-dug = 所有安全的石块都挖开了。
said-you-find-5-more-coins = 你又找到 5 枚金币。
said-go-on-g = 前进（G）
said-dig-n-more = 再挖 { $n } 块
said-click-a-stone = （请点击一块石头。）
said-there-is-nothing-to-dig-there = 那里没有可挖的。
said-enter-the-next-hall = 进入下一厅
said-a-fine-choice = 好眼光。
said-your-coins-n = 你的金币：{ $n }
said-the-trader-sells-it = （商人有售。）
said-that-costs-too-much = 你的金币不够。
said-you-have-to-dig-some-more-first = 你得先再挖一些。
said-you-unlock-an-explorer = 你解锁了一位探险者。
said-a-trader-waits-on-the-stairs = 一位商人在楼梯上等候。
said-a-golden-idol-lies-seven-halls-down = 七座大厅之下藏着一尊黄金神像。
said-get-through-hall-n-to-unlock-an-explorer = 通过第 { $n } 厅即可解锁一位探险者。
said-who-will-go = 由谁出发？
said-your-helmet-stops-the-blow = 头盔挡住了这一击。
said-your-last-torch-has-burned-out = 你的最后一支火把燃尽了。
said-a-lake-at-dusk-with-music = 黄昏的湖畔，伴着音乐。
said-each-cell-that-you-open-lets-the-light-through = 每翻开一格，就透出一片光。
said-charcoal-and-hazard-yellow-and-a-mine-that-lives-up-to-the-name = 炭黑配警示黄，还有名副其实的爆炸。
said-a-harbor-on-a-still-morning = 宁静清晨的海港。
said-nothing-moves-until-you-win = 获胜之前，一切都静止不动。
said-the-gray-desktop-on-which-the-records-were-set = 诞生了无数纪录的灰色桌面。
said-nothing-moves-but-the-clock = 除了计时器，一切都静止不动。
said-the-gray-and-cream-desktop-of-risc-os-with-bunting-for-a-win = RISC OS 的灰色与米色桌面，获胜时挂起彩旗。
said-mown-turf-with-daisies-and-clover-flying-leaves-and-butterflies-for-a-win = 点缀着雏菊和三叶草的草坪，落叶飞舞，获胜时蝴蝶翩翩。
said-an-arcade-at-night-pink-and-blue-tubes-shock-waves-and-fireworks = 夜晚的街机厅：粉蓝霓虹、冲击波和烟花。
said-openings-spread-like-ripples-over-a-sea-that-deepens-toward-the-bottom = 开空如涟漪般在海面扩散，越往下海水越深。
said-the-gray-green-screen-and-the-beeps-of-a-pocket-organizer = 掌上电脑的灰绿色屏幕和哔哔声。
said-an-amiga-s-blue-white-and-orange-with-a-bouncing-ball-for-a-win = Amiga 的蓝、白、橙三色，获胜时有弹跳球。

## Profiles

said-risc-os-easy-hard-and-evil-openings-that-spread-as-you-play-on-ten-best-times-and-a-right-click-to-play-again = RISC OS：简单、困难、地狱三级，开空边玩边扩散，十条最佳成绩，右键再来一局。
said-risc-os-search-and-flag-modes-safe-corners-a-strip-with-your-progress-and-a-first-click-that-may-be-a-mine = RISC OS：探雷与插旗模式，四角安全，带进度条，第一下可能踩雷。
said-amiga-moves-flash-the-right-button-has-a-menu-and-it-asks-before-you-give-up = Amiga：每一步都会闪烁，右键有菜单，放弃前会先确认。
said-psion-3a-five-sizes-at-three-strengths-a-time-to-beat-the-best-two-of-each-and-ctrl-keys = Psion 3a：五种尺寸、三种强度，有目标时间，各记前两名，使用 Ctrl 快捷键。
said-as-the-ranked-clones-play-8x8-beginner-random-boards-a-safe-first-cell-no-left-chord-and-measures-beside-the-board = 与竞技扫雷软件一致：8x8 初级，随机布雷，首格安全，无左键双击，盘面旁显示数据。
said-enter-starts-esc-exits = 按 Enter 开始，按 Esc 退出。

## Graphics

said-sea-blue-tiles-on-sand-with-bold-digits-in-the-usual-colors-and-a-red-pennant-made-to-be-read-at-speed = 沙滩上的海蓝色方块，常规配色的粗体数字和红色三角旗，专为快速辨认而设计。
said-gray-buttons-a-yellow-face-and-red-counters-in-the-manner-of-the-windows-classic = 灰色按钮、黄色笑脸和红色计数器，Windows 经典风格。
said-riveted-steel-over-cream-with-warning-signs-for-flags-and-a-comic-strip-bomb-in-the-colors-of-a-risc-os-desktop = 米色底上的铆接钢板，警示牌作旗，漫画风的炸弹，RISC OS 桌面配色。
said-the-alternates-are-in-four-grays = 备用图块为四级灰度。
said-indigo-shutters-over-lit-paper-with-lanterns-for-flags-16-pixels-a-cell = 靛蓝窗板遮着透光的纸，灯笼作旗，每格 16 像素。
said-newsprint-squares-serif-digits-and-an-ink-blot-for-a-mine = 报纸上的方格、衬线数字，墨渍作雷。
said-in-the-alternates-the-clues-are-letters-a-for-1-to-h-for-8-each-with-its-number-in-the-corner = 备用图块用字母表示线索，A 到 H 代表 1 到 8，角上标有数字。
said-the-open-sea-32-pixels-a-cell-deep-water-pale-shallows-horned-mines-and-a-buoy-to-fly-the-pennant = 辽阔的大海，每格 32 像素：深水、浅滩、带触角的水雷，还有挂着三角旗的浮标。
said-a-meadow-24-pixels-a-cell-lift-the-turf-read-the-sand-and-mind-the-mole = 一片草地，每格 24 像素：掀开草皮，细看沙土，当心鼹鼠。
said-dark-crystals-on-a-gray-green-screen-with-the-faint-shadow-that-they-cast-on-a-pocket-organizer-of-1993 = 灰绿色屏幕上的深色液晶，带着 1993 年掌上电脑特有的淡淡投影。
said-the-alternates-are-black-gray-and-white = 备用图块为黑、灰、白三色。
said-black-and-white-and-nothing-between-dithered-keys-a-round-bomb-and-a-black-cat = 非黑即白：网点按键、圆炸弹和一只黑猫。
said-the-alternates-are-white-on-black = 备用图块为黑底白字。
said-glowing-tubes-on-a-night-sky-20-pixels-a-cell = 夜空中的霓虹灯管，每格 20 像素。
said-the-alternates-are-plain-white-lines-on-black = 备用图块为黑底上的白色线条。
said-ten-pixels-a-cell-for-boards-that-fill-the-screen-bright-digits-on-a-dark-ground-under-pale-keys = 每格十像素，适合铺满屏幕的盘面：浅色按键下是深色底和明亮的数字。
said-the-alternates-are-black-on-white = 备用图块为白底黑字。
said-blue-white-and-orange-in-tall-pixels-as-on-an-amiga-of-1987-with-a-checkered-ball-for-a-mine = 蓝、白、橙三色的细长像素，如同 1987 年的 Amiga，格纹球作雷。
said-the-alternates-wear-the-gray-of-its-later-desktop = 备用图块采用它后期桌面的灰色。

## Sounds

said-square-waves-from-the-one-small-speaker-of-a-pocket-computer = 掌上电脑的小喇叭发出的方波。
said-soft-wooden-taps-for-moves-bells-for-good-news-and-a-deep-thud-for-the-mine = 操作是轻柔的木击声，好消息是铃声，踩雷是一声闷响。

## Errors: counts. A message that names one of these hands it the variable.

error-mines = { $mines } 颗雷
error-cells = { $cells } 格
error-levels = { $levels } 关
error-corners = { $corners } 个顶点
error-kinds = { $kinds } 种
error-lines = { $lines } 行
error-totals = { $totals } 个总数

## Errors: files and names

error-not-a-button = `{ $name }` 不是鼠标按键
error-use-one-of = 请使用以下之一：{ $known }
error-did-you-mean = 是不是想写 `{ $word }`？
error-called-off = 布雷已取消
error-curly-quote = 这一行有弯引号：请改用英文直引号
error-no-break-space = 这一行有不换行空格：请改用普通空格
error-check-path-and-permissions = 请检查路径及其权限
error-is-a-folder = 是文件夹
    .remedy = 请指定其中的文件
error-unreadable = 无法读取：{ $error }
error-too-large = 超过了 { $limit } 的大小上限
error-not-utf8 = 不是 UTF-8 文本
    .remedy = 请另存为 UTF-8

## Errors: replays

error-evf-too-large = EVF 不支持大于 255x255 的盘面或长于 49 天的对局
    .remedy = 请导出为 .gif
error-export-not-classic = 只有普通的经典对局才能用这种格式
    .remedy = 请导出为 .gif
error-export-ends-otherwise = 按常规的点击方式，这一局的结果会不一样
    .remedy = 请导出为 .gif
error-export-too-long = 对局太长，Pennant 将无法再打开这种格式的文件
    .remedy = 请导出为 .gif
error-replay-level = { $level } 不是有效的级别
error-replay-cell-size = { $pixels } 不是有效的格子大小
error-replay-mine = 位于 { $at } 的雷在盘面之外，或与另一颗重叠
error-replay-too-long = 它的鼠标事件超过 { $most } 个
    .remedy = 只能打开较短的对局
error-replay-cut-short = 它不完整
error-save-as-evf-4 = 请另存为 EVF 第 4 版
error-replay-mine-count = 它的盘面与所声明的 { $mine_count } 颗雷不符
error-recursive-clicks = 它使用了递归双击或递归标雷
    .remedy = 只能打开使用常规点击方式的对局
error-replay-unreadable = 无法按 { $format } 格式读取：{ $cause }
    .remedy = 请获取完整的文件
error-not-a-replay = 不是 Pennant 能识别的录像
    .remedy = 请提供操作记录文件，或 AVF、RMV、MVF、EVF、RAWVF 文件
error-unusual-clicks = 它使用了 { $name }
    .remedy = 只能打开使用常规点击方式的对局
error-rawvf-header = 它在 `Board:` 之前缺少 `{ $name }:` 这一行
error-rawvf-number = `{ $name }` 不能是 `{ $value }`
    .remedy = 请写一个整数
error-rawvf-cut-short = 它的盘面不完整
error-rawvf-row = `{ $row }` 不是其盘面的一行
    .remedy = 请写 { $width } 格，每格为 `*` 或 `0`
error-rawvf-place = `{ $line }` 缺少位置
    .remedy = 写法如 `1.250 lc (40 72)`
error-replay-version = { $version } 不是已知的版本
error-replay-event = { $code } 不是有效的事件
error-convert-to-rawvf = 请把它转换为 RAWVF
error-no-opening-click = 其中没有任何翻开格子的点击
error-won-but-lost = 声称获胜，但其点击踩到了雷
error-lost-but-won = 声称失败，但其点击能获胜
error-clicks-stop = 其中的点击在对局结束前就中断了
error-replay-damaged = 它已损坏，或使用了特殊规则

## Errors: settings and keys

error-in-setting = `{ $key }`：{ $cause }
error-not-a-setting = `{ $typed }` 不是设置项
error-setting-syntax = `{ $key }`：{ $error }
error-write-setting = 请写成 `key = value`，文字要加英文双引号
error-mend-line = 改正这一行后，设置才会继续保存
error-not-a-binding = `{ $pair }` 没有为按键指定命令
    .remedy = 请写成 `h=left`，或在文件的 `[keys]` 下写 `h = "left"`
error-key-without-command = `[keys]` 下的 `{ $key }` 没有指定命令
    .remedy = 请写成 `h = "left"`，并把其他设置放在 `[keys]` 之前
error-not-a-value = `{ $text }` 不是它的可选值
error-not-in-range = `{ $text }` 不是它的可选值
    .remedy = 请使用 { $least } 到 { $most } 的整数
error-not-a-share = `{ $text }` 不是有效的比例
    .remedy = 请使用大于 0 且小于 100 的百分数，如 20.5
error-not-a-window-size = `{ $text }` 不是窗口尺寸
    .remedy = 请使用 `auto`，或 800x600 这样的像素数

## Errors: what is stored

error-newer-format = 来自更新版本的 Pennant（格式 { $found }），因此未作改动
    .remedy = 请更新 Pennant 后再使用
error-kept-as = 已保留为 { $name }
error-too-large-to-save = 无法保存：{ $reason }
error-drafts-in-use = 其他草稿都已在别的窗口中打开
    .remedy = 请关闭那个窗口
error-history-damaged = 有 { error-lines }无法读作对局
    .remedy = 其他对局照常显示；请修复或删除损坏的部分
error-others-merged = 其他对局已合并
error-not-a-log = 不是 Pennant 的对局记录
    .remedy = 请指定另一台电脑的 history.jsonl
error-not-times-and-log = 两个文件必须是成绩表及其对局记录
    .remedy = 请指定 times.toml 和 history.jsonl，或一次只安装一个插件
error-merge-with-itself = 是你自己的文件夹
    .remedy = 请指定来自另一台电脑的文件夹
error-replays-not-found = 缺少 { $count } 条最佳成绩的录像，例如 { $first }
    .remedy = 成绩已合并；如需观看，请把 `replays` 也复制过去并重新安装
error-not-a-level = `{ $name }` 不是级别
error-level-name-taken = 它的名称为空、为 `custom`，或与前面的级别重名
    .remedy = 请另取一个名称
error-line-unreadable = 无法读取 `{ $line }`
    .remedy = 请写成 `key = value`，文字加英文双引号，各项之间加逗号，引号和括号要成对
error-given-twice = `{ $key }` 出现了两次
    .remedy = 请删除其中一个
error-text-in-quotes = 加英文双引号的文字
error-a-count = 不带引号和负号的整数
error-a-percentage = 不带引号的数，如 20
error-a-list = 列表
error-a-section = 以 `[{ $key }]` 这一行开头的小节
error-a-list-of-levels = 列表，如 `[{ "{" } name = "easy", size = "8x8", mines = 10 { "}" }]`
error-record-altered = 已被改动：校验和不符
error-record-cut-short = 不完整：缺少最后一行
error-not-a-record = 不是对局录像
    .remedy = 录像应以 `{ $title }` 开头
error-record-line = 无法读取 `{ $line }`
error-record-rules = 包含的规则超过 { $most } 条
error-whole-copy = 请获取完整的文件
error-unknown-kept = 无法识别 `{ $key }`，因此予以保留但不显示

## Errors: pictures

error-no-such-part = 尺寸为 { $width }x{ $height } 像素，在 { $x },{ $y } 处没有 { $wide }x{ $tall } 的区域
error-no-ids = 不是 SVG，因此没有 id
    .remedy = 请用 `at` 和 `size` 代替 `id`
error-not-a-color = `{ $text }` 不是颜色
    .remedy = 请写成 "#rrggbb" 或 "#rrggbbaa"
error-undrawable = 已损坏或不完整（无法绘制）
    .remedy = 请重新保存
error-no-such-id = id 为 `{ $id }` 的部分没有画出任何内容
error-no-pixels = 已损坏或不完整（没有像素）
    .remedy = 请重新保存
error-undecodable = 已损坏或不完整（无法解码）
    .remedy = 请重新保存
error-no-frames = 已损坏或不完整（没有帧）
    .remedy = 请重新保存
error-picture-format = 不是 PNG、BMP、GIF、JPEG 或 SVG 图像
    .remedy = 请导出为 PNG
error-png-unwritable = 无法写成 PNG：{ $error }
error-picture-too-large = 尺寸为 { $width }x{ $height } 像素，超过了 { $max_side }x{ $max_side } 的上限
    .remedy = 请把它缩小
error-picture-damaged = 已损坏或不完整（{ $error }）
    .remedy = 请重新保存
error-too-many-frames = { $width }x{ $height } 的帧超过 { $most } 个
    .remedy = 请把它缩短或缩小
error-sprite-rows = 已损坏或不完整（精灵的行起止位置超出了字的范围）
    .remedy = 请重新保存
error-sprite-cut-short = 已损坏或不完整（精灵超出了数据末尾）
    .remedy = 请重新保存
error-screen-mode = 屏幕模式 { $number }
error-sprite-type-8 = 紧凑 24 位色（类型 8）
error-sprite-type-9 = JPEG（类型 9）
error-sprite-type-10 = 5:6:5 色（类型 10）
error-sprite-type = 类型 { $kind }
error-sprite-type-7 = CMYK（类型 7）
error-not-riscos = 不是 RISC OS 精灵文件
error-too-many-sprites = 精灵数量超过了 { $most } 个的上限
error-sprite-unsupported = 使用了不受支持的{ $what }
    .remedy = 请转换为调色板或 RGB 精灵，或转换为 PNG
error-svg-far-larger = 含有远大于图片的形状或滤镜
    .remedy = 请把它缩小，或导出为 PNG
error-svg-octaves = 噪声的倍频数超过 { $most }
    .remedy = 请减小 `numOctaves`
error-inner-image = 内含的图像{ $cause }
error-svg-too-large = 超过了 SVG 的 8 MiB 上限
    .remedy = 请导出为 PNG
error-svg-too-deep = 元素嵌套超过 { $most } 层
    .remedy = 请简化，或导出为 PNG
error-svg-too-intricate = 过于复杂，无法绘制
    .remedy = 请简化，或导出为 PNG
error-font-uncut = 无法切分为不超过 { $most }x{ $most } 的字形
    .remedy = 请给出字体的 `size`，如 { "{" } 6, 13 { "}" }
error-font-line = 不是 BDF 字体（最大 { $most }x{ $most }）中的有效行
    .remedy = 请重新导出字体
error-font-empty = 是没有字形的字体

## Errors: scripts

error-unknown-key = 未知的键 `{ $key }`
error-and-key = { $keys }（以及 `{ $key }`）
error-missing = 缺少 `{ $key }`
    .remedy = 请加上它
error-a-string = 字符串
error-a-boolean = true 或 false
error-a-whole-number = 整数
error-a-function = 函数
error-a-table = 表
error-script-returns = 脚本返回了{ $other }
    .remedy = 请以 `return { "{" } api = 1, name = "..." { "}" }` 结尾
error-other-api = 脚本是为 API { $api } 编写的
    .remedy = 此版本的 Pennant 使用 `api = { $ours }`
error-add-api = 请加上 `api = { $ours }`
error-name-empty = `name` 为空
error-wrong-value = `{ $key }` 的值是 { $value }
    .remedy = 请改为{ $expected }
error-not-a-choice = `{ $key }` 不能是 "{ $word }"
error-too-many-entries = `{ $key }` 的条目超过 { $most } 个
error-not-a-list = `{ $key }` 不是列表
    .remedy = 请给每个条目单独加上花括号：{ "{" } { "{" } ... { "}" }, { "{" } ... { "}" } { "}" }
error-cell-read-only = 不能设置格子的 `{ $key }`
    .remedy = 请通过 `game:open` 或 `game:flag` 操作，数据请存入 `game.data`
error-a-method = 方法
error-without-colon = 调用 { $name } 时没有用冒号
    .remedy = 请把名称前的 `.` 改为 `:`
error-argument-of = `{ $name }` 的第 { $number } 个参数
error-an-argument = 某个参数
error-argument-missing = { $which }缺失或为 nil
error-argument-range = { $which }超出范围
error-argument-type = { $which }不能是这个 { $other }
error-pass-string = 请传入字符串
error-pass-table = 请传入表
error-pass-number = 请传入整数
error-withheld = 脚本不能使用 `{ $name }`
    .remedy = 请改用其他办法
error-require-misplaced = `require` 只能在脚本加载时使用
    .remedy = 请在文件开头调用它，并把结果存入局部变量
error-require-path = `{ $name }` 是路径，而不是库的名称
    .remedy = 请把文件放进 `scripts/lib`，名称中不要带文件夹或 `.lua`
error-no-library = 没有名为 `{ $name }` 的库
    .remedy = 请把 `{ $name }.lua` 放进 `scripts/lib`
error-require-circle = 库 `{ $name }` 直接或间接地引用了它自己
    .remedy = 请把双方都需要的内容移到单独的库中
error-too-many-libraries = 一个脚本最多只能引用 { $most } 个库
error-not-plain = `{ $name }` 中含有 { $value }
    .remedy = 其中只能保存数字、字符串、布尔值及由它们组成的表
error-plain-too-deep = `{ $name }` 中的表嵌套超过 { $most } 层，或包含了自身
    .remedy = 请减少嵌套
error-plain-too-large = `{ $name }` 占用的空间超过 { $most } KiB
    .remedy = 请少存一些内容
error-undefined = `{ $name }` 未定义
error-declare-it = 请检查拼写，或用 `local` 声明
error-random-misplaced = 只有 `place` 和钩子可以取随机数
    .remedy = 如需随机的标示，请返回 `one_of(...)`
error-empty-range = { $low } 到 { $high } 之间没有数
error-endless = 脚本运行太久，已被终止
    .remedy = 请检查是否有死循环，或减少每次的工作量
error-too-many-calls = 脚本过于复杂：{ $calls } 次调用耗时太久
    .remedy = 请选择更小的盘面，或减少函数的工作量
error-out-of-memory = 脚本需要的内存超过 { $most } MiB
    .remedy = 请检查是否有无限增长的表或字符串
error-wrong-return = `{ $name }` 返回了 { $value }
    .remedy = 请返回{ $expected }
error-in-named = 在 `{ $name }` 中
error-at-top-level = 在顶层
error-in-function = 在某个函数中
error-script-too-large = 超过了 1 MiB 的上限
error-too-many-jumps = `{ $jumps }` 和 `::` 超过 { $most } 个
    .remedy = 请把大量分支放进表里
error-no-member = { $object }没有 `{ $name }`
error-nothing = 空值
error-an-object = 对象
error-a-value = { $type_name } 类型的值

## Errors: zips and folders

error-zip-locked = 有密码保护
    .remedy = 请不加密码重新压缩
error-zip-method = 使用了不常见的压缩方法
    .remedy = 请用常规的 Deflate 重新压缩
error-zip-too-large = 超过了 zip 的上限：{ $files } 个文件，或解压后 { $mib } MiB
    .remedy = 请去掉一些文件
error-zip-damaged = 是损坏或不完整的 zip
    .remedy = 请重新下载或打包
error-zip-twin-names = 同时含有 `{ $first }` 和 `{ $second }`，两者视为同名
    .remedy = 请重命名其中一个，再重新压缩
error-zip-bad-name = 含有 `{ $written }`，这不是 zip 中合法的文件名
    .remedy = 除非你清楚它的来源，否则请勿使用
error-dead-link = 是失效的链接
    .remedy = 请换成文件本身
error-cannot-watch = 无法监视插件的变化：{ $cause }
    .remedy = 重启游戏后才能看到变化
error-storage-refused = 此浏览器不允许页面存储数据，因此设置、成绩和对局只保留到页面关闭
    .remedy = 请允许此网站存储数据，或在“游戏 > 我的文件”中全部存为 zip
error-storage-full = 浏览器留给此页面的存储空间已满，因此最近的更改只保留到页面关闭
    .remedy = 请腾出一些空间，或在“游戏 > 我的文件”中全部存为 zip
error-clipboard-refused = 浏览器不允许此页面使用剪贴板
    .remedy = 请在网站设置中允许，或用 Ctrl+V 粘贴
error-full-screen-refused = 浏览器不允许此页面全屏显示
    .remedy = 请从浏览器菜单安装本游戏
browser-loading = 正在加载…
browser-too-old = 此浏览器无法运行 Pennant。请更新浏览器或换一个试试。
browser-unloaded = 无法获取 Pennant。请检查网络连接，然后重新加载页面。
browser-crashed = Pennant 因内部错误而停止。重新加载页面即可从上次保存处继续。
error-not-saved = 无法保存：{ $error }
    .remedy = 请检查文件夹的权限和剩余空间

## Errors: keys, sounds and the window

error-not-a-command = `{ $action }` 不是命令
error-key-first = 请把按键写在前面："{ $key }" = "{ $action }"
error-not-a-key = `{ $typed }` 不是按键
    .remedy = 写法如 x、f7、"ctrl+x"、space、enter、esc、left 或 pageup
error-fault = Pennant 内部出错，操作已中止
    .remedy = 你的对局不受影响；请反馈这个问题
error-main-thread = 只有主线程才能打开窗口
error-window-input = 窗口无法报告输入
error-window-undrawable = 无法绘制窗口：{ $error }
error-window-unopened = 无法打开窗口：{ $error }
error-no-display = 没有可用于打开窗口的显示器：{ $error }
    .remedy = 请在有 X11 或 XWayland 的桌面上运行，或使用 `pennant play`
error-display-input = 显示服务无法报告输入：{ $error }
error-sound-format = 不是已知格式的声音
    .remedy = 请另存为 WAV、Ogg Vorbis、FLAC、MP3、M4A 或 Psion WVE
error-sound-rate = 采样率为 { $rate } Hz，超过了 { $most } 的上限
    .remedy = 请重新采样
error-sound-damaged = 已损坏、不完整或没有声音
    .remedy = 请重新保存
error-no-such-color = 没有名为 `{ $name }` 的颜色

## Errors: compiling a rule

error-hex-wrap = { $size } 的六边形盘面无法首尾相连
    .remedy = 请选择偶数的高度
error-larger-board = 请选择更大的盘面
error-choose-up-to = 请在 1 到 { $most } 之间选择
error-both = { $first }，而且{ $cause }
error-mine-count = { error-cells }的盘面不能有 { error-mines }
error-laws-too-large = 对 { $size } 的盘面来说，约束的规模太大
    .remedy = 请选择更小的盘面，或缩小约束的形状
error-too-many-decisions = 函数过于复杂：需要超过 { $most } 次判断
    .remedy = 请减少逐个读取的格子，或使用 `.mines`
error-calls = { $most } 次调用
error-decisions = { $most } 次判断
error-group-members = 每组 { $most } 格
error-with-reads = { $cause }（它逐个读取了 { error-cells }）
error-too-complex = 函数过于复杂，无法编译：需要超过 { $limit }
    .remedy = 请减少逐个读取的格子；若它读取射线、`.x` 或 `.y`，请选择更小的盘面
error-unsteady-function = 对相同的格子再次调用时，函数的行为不一致
    .remedy = 不要在调用之间保存状态，也不要取随机数
error-no-label = 线索没有可显示的标示
    .remedy = 请至少给 `one_of` 一个
error-label-ruled-out = 标示 { $label } 已被 `at_least` 排除，却仍然出现
    .remedy = 请去掉 `at_least`
error-too-many-labels = 线索的不同标示超过 { $most } 种
error-too-many-cells = 盘面超过 { $most } 格
error-too-many-ways = 可能的情况超过 { $most } 种
error-smaller-board = 请选择更小的盘面
error-read-less = 标示确定后就停止读取，随计数增长调用 `around:at_least(n)`，或少读一些格子
error-too-costly = 按需计算 `clue` 的开销太大：它逐个读取 { error-cells }，最远 { $distance } 格，而且{ $limit }
error-tiling-empty = 在 { $size } 的盘面上，这种铺砌没有任何格子
    .remedy = 请为每一格返回顶点列表
error-tiling-unequal = 铺砌的格子大小悬殊或相距太远，无法显示
    .remedy = 请让它们彼此靠近、大小相近
error-tiling-too-intricate = 在 { $size } 的盘面上，这种铺砌过于复杂
    .remedy = 请选择更小的盘面，或减少格子的顶点
error-cells-overlap = 位于 { $first } 和 { $second } 的格子重叠
    .remedy = 轮廓只能在边和顶点处相接
error-outline-crosses = 与自身相交
    .remedy = 请按环绕顺序列出顶点
error-outline-flat = 内部没有面积
    .remedy = 请给出至少三个不共线的顶点
error-spread-not-far = 只有远距离读取的线索才能调用 `spread`
    .remedy = 请在它的 `clue` 旁设置 `reads_far = true`
error-spread-too-deep = 同时进行的 `spread` 调用超过 { $most } 个
    .remedy = 请等一个结束后再开始下一个
error-reads-own-cell = 线索不能读取自己所在的格子
    .remedy = 把它当作安全格即可，因为只有安全格才显示线索
error-reads-beyond = 位于 { $dx }, { $dy } 的格子不在此函数可读取的范围内
    .remedy = 请把它加入形状，或为线索设置 `reads_far = true`
error-shape-too-large = { $members } 格的形状对 { $size } 的盘面来说太大
    .remedy = 请选择更小的盘面
error-row = 第 { $y } 行
error-column = 第 { $x } 列
error-region = 区域 { $number }
error-diagonal-right = 经过顶行第 { $x } 列、向右下的斜线
error-diagonal-left = 经过顶行第 { $x } 列、向左下的斜线
error-own-line = 第 { $number } 条线
error-colored-region = { $color }区域
error-dark = 深{ $color }
error-red = 红色
error-orange = 橙色
error-yellow = 黄色
error-green = 绿色
error-teal = 蓝绿色
error-cyan = 青色
error-blue = 蓝色
error-indigo = 靛蓝色
error-violet = 紫罗兰色
error-purple = 紫色
error-magenta = 品红色
error-pink = 粉色
error-brown = 棕色
error-white = 白色
error-gray = 灰色
error-black = 黑色
error-uncolored = 无色
error-not-a-region-color = “{ $text }”不是区域可用的颜色
error-totals-overlap = 同一格属于超过 { $most } 个总数
    .remedy = 减少它们的重叠
error-line-too-long = 一条 { $cells } 格的线，其连续段可能多得标不下
    .remedy = 选择每条线最多 { $most } 格的盘面
error-runs-of-a-region = 区域不是线，所以没有连续段
    .remedy = 改读 `.mines`，或使用 `rows`、`columns` 或 `diagonals`
error-not-a-total-label = `{ $word }` 不是{ $place }的总数能显示的标记
    .remedy = 写出它的一个标记，中间不留空格；不显示的总数写 `.`
error-no-cell-to-color = 没有可以上色的格子 { $point }
error-hexcells-version = 这一关以“{ $header }”开头，而只能读取第 1 版
error-hexcells-too-large = 这一关的行数或列数超过 { $most }
error-hexcells-slot = 第 { $column } 列的 `{ $slot }` 不是 Hexcells 关卡的格位
    .remedy = 格位是 `..`，或 `o O x X | \ /` 之一后接 `. + c n` 之一；请重新下载这一关
error-level-without-cells = 这一关没有格子
    .remedy = 文件可能不完整；请重新下载
error-level-too-large = 这一关的格子超过 { $most } 个
error-too-many-groups = 这一关的线和颜色超过 { $most } 个
error-not-xml = 无法读取这一关的 XML：{ $error }
    .remedy = 文件可能不完整；请重新下载
error-tag-missing = 这个 `{ $parent }` 缺少 `{ $tag }`
error-not-a-number-in-tag = `{ $word }` 不是 `{ $tag }` 能容纳的数
error-not-a-position = `{ $tag }` 需要两个数，中间用逗号隔开
error-odd-coordinates = 顶点的数字个数是奇数，但每个顶点需要两个
error-cell-id-twice = 有两个格子的 ID 都是 { $id }
error-no-such-cell-id = 没有 ID 为 { $id } 的格子

## Errors: boards, positions and moves

error-not-a-board-cell = `{ $cell }` 不是格子
    .remedy = `*` 表示雷，`.` 表示安全格，`o` 表示已翻开，`~` 表示无线索，`-` 表示已翻开且无线索，`!` 表示明雷，`x` 和 `+` 表示无线索的雷和明雷，`2` 到 `9` 表示其他雷种，`_` 表示没有格子
error-second-board = 空行之后出现了第二个盘面
    .remedy = 每个文件只放一个盘面，中间不要有空行
error-code-altered = 这段代码不完整或已被改动
    .remedy = 请重新复制完整的代码
error-link-altered = 这个链接不完整或被改动过
    .remedy = 请重新复制整个链接
error-page-file-missing = 无法获取 Pennant 网站上的一个文件
    .remedy = 请联网后再试
error-link-too-long = 这个链接太长，或带的脚本太多
    .remedy = 请对方把模组打成 zip 发给你
error-link-name = 这个链接把一个脚本叫作 `{ $name }`，这不能用作名字
    .remedy = 请作者给脚本改名
error-link-campaign = 这个链接需要战役 `{ $name }`，但它尚未安装
    .remedy = 请把它放进 Pennant 文件夹的 `scripts/campaigns`
error-link-library = 这条规则带着另一个同名的库，所以什么也没有安装
    .remedy = 请把你的库改名或删除，再重新安装规则
error-code-newer = 这段代码来自更新版本的 Pennant
    .remedy = 请更新 Pennant 后再玩
error-code-other-rule = 这段代码是用另一版本的规则 `{ $rule }` 生成的
    .remedy = 请向发送者索取该规则
error-message-row = 这一行有 { $found } 格，而第一行有 { $width } 格
    .remedy = 请复制整条消息
error-message-rows = 盘面有 { $height } 行，而文本有 { $found } 行
    .remedy = 请把每条消息各复制一次
error-mbf-half-pair = 这个 MBF 盘面以半个十六进制字节结尾
    .remedy = 请获取完整的副本
error-mbf-cut-short = 这个 MBF 盘面不完整
    .remedy = 请获取完整的副本
error-mbf-length = 这个 MBF 盘面有 { $found } 字节，但 { error-mines }需要 { $needed } 字节
    .remedy = 请获取完整的副本
error-mbf-mine-outside = 这个 MBF 盘面在 { $point } 有雷，超出了 { $size } 的范围
    .remedy = 请获取完整的副本
error-mbf-mine-twice = 这个 MBF 盘面在 { $point } 有两颗雷
    .remedy = 请获取完整的副本
error-no-board-here = 这里没有盘面
    .remedy = Pennant 能读取由 `*` 和 `.` 组成的行、自己的代码、Tatham 的 Mines 的 ID 和链接、puzz.link 网址、Discord 剧透盘面、Hexcells 和 Tametsi 的关卡，以及文件或十六进制形式的 MBF
error-cell-left-out = 盘面用到了 { $point }，而规则中没有这一格
    .remedy = 请选择该盘面原本的规则
error-clue-wrong = { $point } 处的线索是 { $stated }，但按雷计算应为 { $right }
    .remedy = 请复制盘面的所有行，并使用它原本的规则
error-kind-lacking = { $point } 处的雷种在规则中不存在：规则只有 { error-kinds }雷
    .remedy = 请在那里写 `*`，或选择带 `mine_kinds` 的规则，如 `double`
error-total-wrong = { $place }的总数是 { $stated }，但按雷计算应为 { $right }
    .remedy = 请改正，或删除写有总数的行
error-several-answers = 这个局面的解不唯一：从 { $first } 起有 { error-cells }无法由线索确定
    .remedy = `pennant solve` 可显示能推出的部分
error-maybe-several-answers = 这个局面的解可能不唯一：从 { $first } 起有 { error-cells }无法由线索确定
    .remedy = `pennant solve` 可显示能推出的部分
error-id-without-layout = 这个 Mines ID 不含布局
    .remedy = 请先在 Mines 中翻开一格，再从 Game 菜单的 Specific 复制完整的 ID
error-id-without-click = 这个 Mines ID 的第一次点击不在盘面上
    .remedy = 请先在 Mines 中翻开一格，再从 Game 菜单的 Specific 复制完整的 ID
error-id-length = 这个 Mines ID 有 { $found } 位，但 { $size } 需要 { $needed } 位
    .remedy = 请先在 Mines 中翻开一格，再从 Game 菜单的 Specific 复制完整的 ID
error-id-not-hex = 这个 Mines ID 含有非十六进制的字符
    .remedy = 请先在 Mines 中翻开一格，再从 Game 菜单的 Specific 复制完整的 ID
error-id-click-on-mine = 这个 Mines ID 已损坏：第一次点击处有雷
    .remedy = 请先在 Mines 中翻开一格，再从 Game 菜单的 Specific 复制完整的 ID
error-id-mine-count = 这个 Mines ID 已损坏：布局与所声明的雷数不符
    .remedy = 请先在 Mines 中翻开一格，再从 Game 菜单的 Specific 复制完整的 ID
error-mine-on-safe-cell = 在必须安全的 { $point } 放了雷
error-place-breaks-law = 违反了约束“{ $law }”
error-breaks-law = 盘面违反了约束“{ $law }”
    .remedy = 请移动雷，或选择其他规则
error-allow-edges = 请更改雷数，或允许角上和边上有雷
error-mines-do-not-fit = 可放雷的 { error-cells }容不下 { error-mines }
    .remedy = 请减少雷数
error-place-at-fault = 规则的 `place` { $fault }
    .remedy = 请修正它，或更改尺寸或雷数
error-no-lawful-layout = 在 { $size } 上找不到 { error-mines }且符合约束“{ $law }”的布局
    .remedy = 请更改尺寸或雷数
error-no-fair-board = 找不到 { $size }、{ error-mines }的无猜盘面
    .remedy = 请选择随机布雷、更小的盘面或更少的雷
error-no-start-cell = 盘面在 { $point } 没有格子
    .remedy = 请从另一格开始
error-puzzle-too-large = 谜题不能超过 { $most } 格
    .remedy = 请选择更小的盘面，或改用无猜布雷
error-no-puzzle = 在这个盘面上找不到需要玩家推理的谜题
    .remedy = 请更改尺寸或雷数，或选择线索信息更多的规则
error-not-a-measure = `{ $typed }` 不是数据指标
error-sweep-with-cell = `sweep` 不需要格子
    .remedy = 请把它单独写一行
error-not-a-move = `{ $word }` 不是操作
error-not-an-id = `{ $text }` 不能用作按键或按钮的名称
    .remedy = 请使用 1 到 { $most } 字节的纯文本
error-not-seconds = `{ $seconds }` 不是秒数
    .remedy = 写法如 `wait 1.25`，范围从 0 到 1e12
error-not-a-pencil = `{ $color }` 不是铅笔的颜色
error-not-set-by-move = `{ $key }` 不能通过操作来设置
error-not-true-or-false = `{ $value }` 既不是 true 也不是 false
    .remedy = 写法如 `set { $key }=true`
error-not-a-place = `{ $text }` 不是位置
    .remedy = 请以格为单位，写法如 `point 3.5,4.25`
error-not-a-cell = `{ $text }` 不是格子
    .remedy = 请写出列和行，如 3,4
error-board-size = 盘面不能是 { $width }x{ $height }
    .remedy = 请选择 2x2 到 1000x1000 的尺寸
error-not-a-size = `{ $text }` 不是尺寸
    .remedy = 写法如 30x16，范围从 2x2 到 1000x1000
error-address-without-size = 这个 puzz.link 网址没有尺寸
    .remedy = 请重新复制完整的网址
error-address-too-long = 这个 puzz.link 网址的格子多于 { $size } 所能容纳的数量
    .remedy = 请重新复制完整的网址
error-address-clue = 这个 puzz.link 网址含有大于 8 的线索
    .remedy = 请重新复制完整的网址
error-address-cell = 这个 puzz.link 网址的格子中有 `{ $character }`
    .remedy = 请重新复制完整的网址
error-address-cut-short = 这个 puzz.link 网址不完整
    .remedy = 请重新复制完整的网址
error-stray-totals = 有些总数不属于任何盘面
    .remedy = 请把它们紧挨着写在盘面的上方或下方，中间不要有空行
error-board-too-large = 盘面超过了 1000x1000 的上限
error-uneven-row = 这一行有 { $found } 格，而第一行有 { $width } 格
    .remedy = 请让各行等长，没有格子的地方写 `_`
error-totals-twice = { $heading } 的总数写了两次
    .remedy = 请只保留一行
error-kinds-sum = 各雷种加起来不是 { error-mines }
    .remedy = 请给出每种雷的数量
error-no-such-totals = 这条规则没有 { $heading } 的总数
    .remedy = 请选择有这种总数的规则，或删除这一行
error-totals-count = 这一行有 { error-totals }，而 { $heading } 有 { $wanted } 个
    .remedy = 请用空格分隔，不显示的总数写 `.`
error-not-a-mine-count = `{ $word }` 不是雷数
    .remedy = 请写整数，不显示的总数写 `.`
error-seen-left-out = { $point } 处的 `{ $text }` 位于规则中不存在的格子上
    .remedy = 请在那里写 `_`
error-no-tag = { $point } 处的 `{ $text }` 没有标签
    .remedy = 请在冒号后写上标签，如 `2:K`
error-not-a-label = { $point } 处的 `{ $text }` 不是这条规则的标示
    .remedy = 请检查规则；未翻开的格子写 `.`，旗写 `F`
error-clue-at = { $points } 处的线索
error-clues-at = { $points } 处的线索
error-many-clues-at = { $points } 处的线索（另有 { $more } 条）
error-total-of = { $place }的总数
error-more = 另外 { $more } 项
error-the-law = 约束“{ $law }”
error-total-by-kind = 按雷种分列的总雷数 { $mines }
error-mine-total = 总雷数 { $mines }
error-and = { $first } 和 { $second }
error-or = { $first } 或 { $second }
error-impossible = 这个局面不可能出现：没有布局符合{ $facts }
    .remedy = 请检查标示、规则和雷数

## Errors: rules

error-clues-without-tag = 有两种线索都没有 `tag`
error-clues-same-tag = 有两种线索的标签都是 "{ $mark }"
error-not-a-tag = "{ $mark }" 不能用作标签
    .remedy = 请使用一到两个字符，不含空格和冒号
error-own-tag = 请给每种线索不同的标签
error-clues-empty = `clues` 为空
    .remedy = 请列出线索的种类，或去掉这个键
error-below-floor = `clue` 在 `at_least({ $floor })` 之后返回了 { $number }
    .remedy = 只能承诺已经确定的下限
error-does-not-rise = `clue` 没有遵守 `rises_with` 的承诺
    .remedy = 请只返回不小于 0、且不会因多一个这样的格子而变小的数，或去掉这个键
error-at-least-misplaced = 只有 `clue` 可以调用 `at_least`
error-does-not-fit = { $name } 不能在 { $size }、{ error-mines }的盘面上玩
error-true-or-reason = true，或说明原因的字符串
error-because = { $refusal }：{ $why }
error-another-board = 请选择其他盘面，或它自带的级别
error-own-clues = 两者各有自己的线索种类
error-both-set = 两者都设置了 `{ $key }`
error-mix-them = 请用逗号混合它们，如 `{ $first },{ $second }`
error-leave-one-out = 请去掉其中一条
error-mixed-tag = 混合的规则中有两条的标签都是 "{ $mark }"
    .remedy = 请去掉一条
error-cannot-combine = `{ $first }` 和 `{ $second }` 不能组合：{ $reason }
error-dyes-differ = `{ $first }` 和 `{ $second }` 不能混合：两者的染色不同
    .remedy = 请去掉其中一条
error-the-game = 对局
error-the-cell = 格子
error-second-spent = `on.{ $hook }` 已用完一局中允许的工作量
    .remedy = 请减少每秒的工作，多交给其他钩子
error-too-many-timers = 等待中的定时器超过 { $most } 个
    .remedy = 请让一个定时器来设置下一个
error-too-many-odds = 一个钩子计算概率的次数超过了 { $most } 次
    .remedy = 请在改动盘面之前读完所需的概率，或在定时器中继续
error-too-much-shown = `game:show` 覆盖的格子超过 { $most } 个
error-too-many-boards = 一轮游戏不能超过 { $most } 个盘面
    .remedy = 请用 `game:win` 结束它
error-boards-without-end = `game:next` 被连续调用，盘面之间没有任何操作
    .remedy = 在 `on.ready` 中只能有条件地调用它
error-no-choices = 卡片没有选项，游戏将无法继续
    .remedy = 请至少给 `game:ask` 一个选项
error-no-such-kind = { $kind } 不是雷种
    .remedy = 请给出雷种的名称、1 到 { $kinds } 的编号，或 nil
error-saved-damaged = 无法读取 `{ $rule }` 保存的内容
    .remedy = 请从 `saved.toml` 中删除它那一行
error-not-for-rules = 规则不能设置 `{ $key }`
    .remedy = 请使用 `deal`、`difficulty`，或“操作”和“盘面”两页中的设置
error-keys-not-a-list = `keys` 不是列表
    .remedy = 写法如 { "{" } "left", "right" { "}" }
error-autoplay-scripted = { $name } 的对局由脚本掌控，Pennant 无法代玩
    .remedy = 请给 `pennant play` 提供操作记录文件
error-a-sentence = 一句话
error-a-setting = 字符串、数字、true 或 false
error-a-number = 数字
error-an-id = 字符串或整数
error-a-hud-item = 字符串，或带有 `sprite`、`bar` 或 `button` 的表
error-loses-at-once = `on.{ $hook }` 会让每一局立即失败
    .remedy = 只在玩家确实该输时才调用 `game:lose` 或翻开雷
error-spare-misplaced = 只有 `on.mine` 可以调用 `game:spare`
error-a-short-label = 1 到 { $most } 个字符，不含空格，也不能是 . F ? * ! X _ #
error-a-short-list = 最多含 { $most } 个整数的列表
error-a-label = 整数、短字符串、整数列表，或由它们组成的 `one_of`
error-relabel-too-many = `relabel` 给出的不同标示超过 { $most } 种
error-law-nowhere = 约束没有说明适用范围
    .remedy = 请给它加上 `every`、`around`、`connected` 或 `board`
error-stray-key = `{ $stray }` 不能与 `{ $form }` 同用
    .remedy = 请删除它，或把它写成单独的约束
error-above-zero = 大于 0 的整数
error-no-safe-cell = { $mines } 颗雷会让 { $size } 的盘面没有安全格
    .remedy = 请减少雷数
error-place-no-cell = `place` 在没有格子的 { $point } 放了雷
    .remedy = 请先用 `board:has(x, y)` 检查
error-place-twice = `place` 在 { $point } 放了两次雷
    .remedy = 每一格只能返回一次
error-pairs-or-false = 由 `{ "{" } x, y { "}" }` 组成的列表，或 false
error-place-count = `place` 返回了 { error-mines }，而不是 { $wanted } 颗
    .remedy = 返回的数量应等于 `board.mines`
error-place-not-a-pair = `place` 把 { $pair } 当作雷返回
    .remedy = 每颗雷应是两个整数，即 `{ "{" } x, y { "}" }`
error-law-too-slow = 未能及时找到符合约束“{ $law }”的布局
    .remedy = 请加快它的函数，或添加 `place`
error-a-few-words = 简短的字符串，或 nil
error-kind-unnamed = 这种雷没有自己的名称
    .remedy = 请给它取一个
error-a-weight = -{ $most } 到 { $most } 的整数
error-a-share = 0 到 1 的数
error-mine-kinds-empty = `mine_kinds` 为空
    .remedy = 请列出雷的种类，或去掉这个键
error-shares-sum = 第一种之后的各雷种比例之和大于 1
    .remedy = 请把它们调小
error-a-kind-count = 0 到 999999 的整数
error-kind-without-amount = 这种雷既没有 `share` 也没有 `count`
    .remedy = 请给它其中一个
error-count-and-share = 这种雷同时有 `count` 和 `share`
    .remedy = 请去掉其中一个
error-too-many-rules = 不能组合 { $count } 条规则
    .remedy = 请选择 1 到 { $most } 条
error-a-group = 一组格子
error-a-board = 盘面
error-member-read-only = 不能设置{ $object }的 `{ $name }`
    .remedy = 请使用局部变量，或在钩子中使用 `game.data`
error-keep-safe-misplaced = 只有 `place` 可以调用 `board:keep_safe`
error-mine-misplaced = 只有 `board` 约束可以调用 `board:mine`
error-kind-misplaced = 只有 `board` 约束可以调用 `board:kind`
error-a-shape = `shape`、`radius(n)`、`sides()`、`rays()`，或最多 4096 个偏移量的列表，每个偏移量是两个不超过 10000 的整数
error-a-centered-shape = { error-a-shape }；形状中必须有 `@`
error-a-placement = `shape`、偏移量列表、`lines(n)`、`rows()`、`columns()` 或 `diagonals()`
error-shape-count = `{ $name }` 不能是 { $count }
    .remedy = 请在 1 到 { $most } 之间选择
error-shape-without-center = `{ $key }` 的形状没有 `@`
    .remedy = 请在格子自身的位置写上它
error-too-many-shapes = `neighbors` 给出的不同形状超过 { $most } 种
    .remedy = 请选择更小的盘面
error-shape-row = 形状的第 { $row } 行长度不一致
    .remedy = 请用 `.` 补齐各行
error-shape-empty = 形状为空
    .remedy = 请用 `#` 标出它的格子
error-shape-side = 形状超过了 { $side }x{ $side } 的上限
error-second-center = 形状中有第二个 `@`
    .remedy = 请只保留一个
error-shape-mark = 形状中有 `{ $mark }`
    .remedy = 成员写 `#`，格子自身写 `@`，其余写 `.`
error-a-tiling = "square"、"hex" 或函数
error-corners-or-nil = 顶点列表，或 nil
error-cell-at = 位于 { $at } 的格子{ $cause }
error-repeating-width = 请选择能让图案完整重复的宽度
error-repeating-height = 请选择能让图案完整重复的高度
error-a-wrap = true、false、"x" 或 "y"
error-polygons-too-many = 多边形盘面不能是 { $size }
    .remedy = 请选择不超过 { $most } 格的尺寸，如 256x256
error-tiling-wrap = 这种铺砌在 { $size } 的盘面上无法首尾相连
error-tile-past-edge = 请让 `tiling` 延伸到边缘之外，也给出 { $beyond }
error-corner-count = 有 { error-corners }
    .remedy = 请给出 3 到 { $most } 个，每个写成 `{ "{" } px, py { "}" }`
error-not-a-corner = 的第 { $place } 个顶点是 { $value }
    .remedy = 每个顶点应是两个有限的数，即 `{ "{" } px, py { "}" }`
error-a-divider = `rows()`、`columns()`、`diagonals()` 或 `regions(function(x, y) ... end)`
error-a-region = 区域的整数编号或颜色名称，不属于任何区域则为 nil
error-list-totals = 请写成列表，如 `totals = { "{" } rows(), columns() { "}" }`
error-too-many-totals = `totals` 的条目超过 { $most } 个

## Errors: themes

error-three-levels = 红、绿、蓝三个值，各为 0 到 255
error-seconds = 秒数
error-a-number-up-to = 0 到 { $most } 的数
error-a-color = 颜色，如 "#ffb000"
error-is-a-path = `{ $key }` 是路径
    .remedy = 请使用 `pennant list` 列出的名称
error-a-size = 宽度和高度，如 { "{" } 6, 13 { "}" }
error-a-whole-up-to = 0 到 { $most } 的整数
error-method-without-colon = 调用 `{ $name }` 时没有用冒号
error-wrong-arguments = `{ $name }` 的参数有误
error-no-frames-to-loop = `{ $name }` 没有可循环的帧
    .remedy = 请向图块集添加 { $name }.1.png、{ $name }.2.png 等文件，或把它做成 GIF 动图
error-no-such-sprite = 主题的图块集中没有精灵 `{ $sprite }`
error-add-sprite = 请检查名称，或把图片加入图块集
error-call-it-as = 调用方式为 `screen:{ $name }({ $parameters })`
error-draws-too-much = 特效在一帧中绘制的内容太多
    .remedy = 请减少或缩小图形
error-a-sprite = 精灵的名称，或用 nil 表示通常的图块
error-a-tint = 作为色调的颜色，如 "#ffb000"
error-too-many-glances = `tile` 查看的格子超过 { $most } 个

## Errors: campaigns

error-campaign-too-large = 键、值和注释太多
    .remedy = 请拆分成几个战役
error-begin-levels = 每一关都要以 `[[levels]]` 开头
error-level-count = 有 { $count } 关
    .remedy = 应有 1 到 { $most } 关，每关以 `[[levels]]` 开头
error-collection-too-large = 包含的关卡超过 { $most } 个
    .remedy = 请分到多个文件夹中
error-collection-empty = 不含 Hexcells 或 Tametsi 的关卡
    .remedy = 请放入以 `.hexcells` 或 `.puz` 结尾的文件
error-not-a-level-file = 不是 Hexcells 或 Tametsi 的关卡
    .remedy = 请重新下载，或将它移出文件夹
error-campaign-key = `{ $key }` 不是有效的键
error-not-text = `{ $key }` 不是文本
    .remedy = 请给它加上引号
error-campaign-switch = `{ $key }` 既不是 true 也不是 false
    .remedy = 请写 `true` 或 `false`，不加引号
error-not-points = `points` 不是格子列表
    .remedy = 请为每一格给出列和行，如 `points = [[0, 0], [2, 1]]`
error-stray-point = `points` 中有 [{ $x }, { $y }]，但盘面上没有这一格
    .remedy = 请先写列再写行，都从左上角的 0 数起
error-campaign-theme = 它的主题 `{ $name }` 尚未安装
    .remedy = 请安装它，或改用 `pennant list` 列出的主题
error-campaign-changed = 在生成此列表之后已被修改，因此未作改动
    .remedy = 请重新打开列表
error-text-too-long = `{ $key }` 有 { $length } 个字符
    .remedy = 请缩短到 { $longest } 个
error-level-without-board = 没有盘面
    .remedy = 请添加 `board` 或 `code`
error-board-and-code = 同时有 `board` 和 `code`
    .remedy = 请只保留一个
error-code-for-rule = 它的代码属于规则 `{ $coded }`
    .remedy = 请去掉 `rule`
error-guesses = `guesses` 不能是 `{ $typed }`
error-in-level = 第 { $number } 关“{ $name }”：{ $cause }
error-campaign-full = 这个战役已满
    .remedy = 请保存到另一个战役
error-no-such-level = “{ $title }”中没有关卡 `{ $typed }`
    .remedy = 它共有 { error-levels }，请给出名称或 1 到 { $count } 的序号
error-no-board = 没有盘面
error-editor-too-large = 编辑器不支持大于 { $most }x{ $most } 的盘面
error-editor-own-cells = 这一关有自己的轮廓，不能改变大小
    .remedy = 保持原来的大小，或新建一个空白关卡
error-editor-design = 关卡的轮廓或颜色与各行不符
error-level-changed = 文件中的关卡“{ $name }”已不是当初打开的那一个
    .remedy = 请另取名称，以便两者都保留
error-level-exists = 这个战役已有名为“{ $name }”的关卡
    .remedy = 请另取名称

## Errors: graphics sets and sound packs

error-help-too-long = 帮助文字太长（{ $length } 个字符），已被截断
    .remedy = 请缩短到 { $most } 个
error-set-too-large = 图块集超过了 4096 张图片或 3200 万像素的上限
error-too-many-tiles = [tiles] 的条目超过 { $most } 个
error-no-pictures = 没有图片
    .remedy = 请放入图块或拼合图
error-too-few-tiles = 有图片的图块太少
    .remedy = 至少要指定未翻开的格子和旗
error-mend-set = 请修正或删除 set.toml
error-no-tiles-in-sheet = 尺寸为 { $width }x{ $height } 像素，其中没有找到图块
    .remedy = 请把拼合图放进 graphics/，再用“外观”中的“导入”切分；单个图块请放在同一个文件夹里
error-imported-not-boolean = `imported` 必须是 true 或 false
error-add-tiles = 请添加 { $tile }.png 等文件，或通过“外观”中的“导入”或 set.toml 的 [tiles] 指定图片
error-tile-in-doubt = 图块 { $tile } 无法确定：可能是 { $files }
error-plain-tiles = 缺少的图块已用简易图块代替：{ $missing }
error-text-not-drawn = 含有带 `{ $sign }` 的文字，无法绘制
    .remedy = 请把文字转换为路径
error-not-tiles = 这些图片没有按图块命名：{ $listed }
error-tiles-missing = 缺少图块：{ $missing }
error-choose-with-import = 请用“外观”中的“导入”来指定
error-tile-part = `{ $tile }` { $fault }
    .remedy = 请写成 { "{" } file = "sheet.png", at = [0, 16], size = [16, 16] { "}" } 或 { "{" } file = "theme.svg", id = "flag" { "}" }
error-part-key = 含有未知的键 `{ $key }`
error-part-pair = 的 `{ $name }` 应是两个 { $least } 到 { $most } 的整数
error-part-empty-id = 的 `id` 为空
error-part-without-size = 有 `at` 却没有 `size`
error-part-id-and-area = 不能同时有 `id` 和 `at` 或 `size`
error-part-without-file = 缺少 `file`
error-write-manifest = 每一行请写成 key = "text"
error-sounds-not-table = `sounds` 必须是表
    .remedy = 请把 [sounds] 单独写一行
error-frame-time = `frame_ms` 必须是 1 到 10000 的整数
error-tiles-not-table = `tiles` 必须是表
    .remedy = 请把 [tiles] 单独写一行
error-must-be-text = `{ $key }` 必须是文本
    .remedy = 请给它加上引号
error-sound-too-long = 超过了 10 分钟的上限
    .remedy = 请把它剪短
error-pack-not-folder = 不是文件夹
    .remedy = 音效包是装有声音文件的文件夹
error-inherits-itself = `{ $id }` 会继承它自己
    .remedy = 请从其中一个音效包中删除 `inherits`
error-no-pack-to-inherit = 没有可继承的音效包 `{ $id }`
error-not-a-game-sound = 游戏中没有音效 `{ $sound }`
error-not-in-pack = 音效包中没有文件 `{ $name }`
    .remedy = 请把它放进音效包的文件夹
error-in-sprite = 精灵 `{ $name }` { $cause }
error-outside-set = `{ $name }` 在图块集的文件夹之外
    .remedy = 请把它复制到文件夹中
error-not-in-set = 图块集中没有文件或精灵 `{ $name }`
error-ending-not-read = 已跳过：不支持 .{ $ending } 文件
    .remedy = 请导出为 PNG
error-in-font = `{ $name }` { $cause }
error-border-too-wide = { $width }x{ $height } 的图片容不下宽 { $border } 的边框
    .remedy = 边框应小于每条边的一半
error-set-lacks = 图块集中没有 `{ $name }`

## Errors: plugins and translations

error-message-too-long = 消息超过了 { $most } 字节的上限
    .remedy = 请把它缩短
error-message-too-deep = 消息的括号嵌套超过 { $most } 层
    .remedy = 请把它简化
error-broken-escape = `\u` 后需要四位十六进制数，`\U` 后需要六位
    .remedy = 请直接输入该字符
error-fraction-digits = `{ $option }` 超过了 { $most } 的上限
    .remedy = 请把它调小
error-outside = { $error }
error-at-line = 第 { $line } 行：{ $cause }
error-shown-too-long = 它本身或其中的某个数字太长
error-shown-in-english = `{ $key }` 将以英文显示：{ $cause }
error-not-messages = 无法读作消息
error-write-messages = 每条消息请写成 `key = text`
error-kind-set = 图块集
error-kind-pack = 音效包
error-kind-rule = 规则
error-kind-theme = 主题
error-kind-profile = 玩法配置
error-kind-language = 语言
error-kind-campaign = 战役
error-name-a-rule = 请指定一条规则，或像 `knight+liar`、`knight,liar` 这样连接多条
error-not-of-kind = 不是{ $kind }
error-no-such-plugin = 没有名为 `{ $name }` 的{ $kind }
error-plugin-name = `{ $name }` 不能用作插件名
    .remedy = 最多使用 { $most } 个字母、数字、空格、`-` 和 `_`，并以字母或数字开头
error-mod-empty = 不含任何插件
    .remedy = 请像 `pennant pack` 那样，把插件放进各自的文件夹，如 scripts/rules
error-no-such-music = 没有名为 `{ $name }` 的音乐
    .remedy = 请指定主题的音效包或图块集中的声音文件，或带音乐的音效包

## Errors: the game

error-editor-size = 编辑器不支持这个尺寸
    .remedy = 请使用 2 到 { $most }
error-nothing-chosen = 尚未选择任何内容
    .remedy = 请点击或输入一个名称
error-check-permissions = 请检查它的权限
error-none-unfinished = 没有未完成的对局
error-campaign-not-own = 战役 `{ $title }` 不是你自己的
    .remedy = 请另取名称
error-rule-not-installed = 这个盘面需要规则 `{ $missing }`，但它尚未安装
    .remedy = 请把它的脚本放进 Pennant 文件夹的 `scripts/rules`
error-cannot-open = 无法打开：{ $error }
    .remedy = 请在文件管理器中打开
error-game-open-already = 这一局已经打开了
    .remedy = 请用撤销回到它，或关闭另一个窗口

## Errors: the command line

error-no-gif = 无法制作成 GIF：{ $error }
error-and-more = { $points } 以及另外 { $more } 处
error-nothing-open = 需要猜，因为开局没有翻开的格子
    .remedy = 请用 `o` 多翻开几格，或使用编辑器的“变为无猜”
error-sticks = 需要猜：卡在 { $sticks }
    .remedy = 请用 `o` 多翻开几格，或使用编辑器的“变为无猜”
error-may-stick = 可能需要猜：求解器在 { $sticks } 处放弃了
    .remedy = 请用 `o` 多翻开几格，或使用编辑器的“变为无猜”
error-some-failed = { $checked } 项中有 { $failed } 项未通过检查
error-check-failed = 检查未通过，因此{ $outcome }
error-no-contact-sheet = 只有图块集才有总览图
    .remedy = 请去掉 --sheet
error-no-messages = 不含游戏的任何消息
    .remedy = 请从 `pennant new language NAME` 开始
error-at-level = 在级别 { $title }：{ $cause }
error-at-puzzle-level = 在谜题级别 { $title }：{ $cause }
error-no-such-sound = 没有任何音效包含有 `{ $sound }`
    .remedy = 请向音效包添加同名文件，或改用游戏自带的音效
error-pack-without-sounds = 音效包中没有声音
    .remedy = 请添加 bomb.wav 之类的文件
error-neither-file-nor-plugin = 既不是文件，也不是已安装的插件
error-other-kind = 不是该类型的插件
error-no-plugin = 不含任何插件
error-not-plugin-or-sample = 不是插件或声音文件
error-see-list = `pennant list` 可列出插件及其文件夹
error-bare-manifest = 只含有图块集或音效包清单的键
    .remedy = 请命名为 set.toml 或 pack.toml，或加上 `--kind profile`
error-a-png = PNG 图片
error-a-gif = GIF 动图
error-a-zip = zip 文件
error-an-evf = EVF 录像
error-a-rawvf = RAWVF 录像
error-other-format = 不是 { $format }，因此未作改动
    .remedy = 请另取名称，或先删除该文件
error-not-a-file = 是文件夹或其他非文件对象
    .remedy = 请指定一个文件
error-is-an-input = 是这条命令的输入，会被覆盖
    .remedy = 请另取名称
error-file-read-only = 是只读的
    .remedy = 请另取名称
error-exists-unforced = 已经存在
    .remedy = 请另取名称，或加上 --force 来替换
error-picture-on-output = 图片不能与结果共用标准输出
    .remedy = 请为它指定文件名
error-destination-unwritable = 无法写入：{ $error }
    .remedy = 请选择其他位置
error-unknown-ending = 无法从扩展名判断格式
    .remedy = 请以 .evf、.rawvf 或 .gif 结尾
error-start-on-mine = 这个盘面在 { $point } 有雷
    .remedy = 请从安全格开始
error-start-off-board = 这个 { $size } 的盘面在 { $point } 没有格子
    .remedy = 请给 `--start` 指定列和行，从 0 数起
error-nothing-installed = 没有安装任何内容
error-does-not-exist = 不存在
    .remedy = 请检查路径
error-not-whole-plugin = 不是一个完整的插件
    .remedy = 请指定 zip、脚本，或单个图块集或音效包的文件夹
error-no-built-in = 没有名为 `{ $name }` 的内置{ $kind }
error-check-path-or-form = 请检查路径。{ error-no-board-here.remedy }
error-one-file-only = 一个窗口只能打开一个文件
    .remedy = 请为每个文件各启动一次 Pennant
error-file-and-options = 不能与选择盘面的选项一起使用
    .remedy = 请去掉该文件或那些选项
error-set-without-value = `--set { $setting }` 缺少值
    .remedy = 写法如 `--set zoom=2`
error-result-unwritable = 无法写出结果：{ $error }
error-nothing-packed = 没有打包任何内容
error-hidden-files = 有些文件会因其名称而被隐藏
error-pack-unreadable = 未写入，因为游戏将无法读取：{ $reason }
    .remedy = 请给插件的文件取简短、普通的名称
error-zip-ending = 游戏无法识别它是 zip
    .remedy = 请让名称以 .zip 结尾
error-sound-in-no-pack = 被某条规则使用，但不在任何音效包中
    .remedy = 请把它移入音效包的文件夹
error-pack-whole-plugins = 只能打包完整的插件
    .remedy = 请指定图块集或音效包，而不是其中的文件
error-same-name = 与 { $other } 同名
    .remedy = 请重命名其中一个
error-cannot-make = 无法创建：{ $error }
    .remedy = 请把 PENNANT_HOME 设为可写入的文件夹
error-exists = 已经存在
    .remedy = 请另取名称，或先删除原有的
error-backup-name = 名称会指向你的文件夹之外
    .remedy = 请重新保存 zip，或从中删去该文件
error-backup-differs = 与 zip 中的不同，已保持原样
    .remedy = 如需另一份，请先删除这一份，再导入 zip
error-drop-unknown = 既不是插件也不是录像，也无法作为盘面读取：{ $cause }
error-drop-these = 请拖入 zip、图块或音效文件夹、Lua 文件、战役、盘面或录像
error-drop-unreadable = 浏览器无法读取拖入的内容
    .remedy = 请在“游戏 > 我的文件”中选择它
error-no-position = 这里没有局面
    .remedy = 请给出由标示组成的各行（未翻开的格子写 `.`），或 puzz.link 网址
error-on-or-off = 请使用 ON 或 OFF
error-give-levels = 请给出 0 到 255 的红、绿、蓝值，如 "255 128 0"
error-mines-set-twice = PERCENTAGE 和 NUMBER 都设置了雷数
    .remedy = 请只给出一个
error-tool-type-value = { $name } 不能是 `{ $value }`
error-command-first = 命令必须写在最前面
    .remedy = 请把选项放在它后面
error-unknown-tool-type = 它既不是命令，也不是 MineClone 的工具类型

## Reports: checking plugins

report-warning = 警告：{ $warning }
report-set = 图块集“{ $name }”（{ $id }），图块大小 { $width }x{ $height }
report-tile-from = { $tile } 取自 { $base }
report-derived = 缺失，已自动生成
report-alternates = 备用图块
report-frames = 动画帧
report-tile = 一个 { $width }x{ $height } 的图块；要检查整个图块集，请检查它所在的文件夹
report-sheet-tiles = 图块
report-sheet-alternates = 备用图块
report-sheet-colors = { $colors } 色
report-sheet-dyed = 染色
report-sheet-others = 其余所有图片
report-theme = 主题“{ $name }”
report-profile = 玩法配置“{ $name }”
report-language = 语言“{ $name }”
report-lacking-characters = 警告：字体中没有这些字符，窗口会显示 `?`
report-untranslated = 仍为英文
report-settings = 设置
report-changed = 已更改
report-sample = 音效，{ $seconds } 秒
report-serves-as = 用作
report-pack = 音效包“{ $name }”
report-inherited = 继承
report-silent = 无声
report-fill-silent = 如需补齐，请在 pack.toml 中写上 `inherits = "classic"`
report-file-sounds = { $sounds }（{ $seconds } 秒）
report-file-by-name = 没有用途，除非脚本要求播放“{ $name }”（{ $seconds } 秒）；请在 pack.toml 的 [sounds] 下指定它
report-file-hidden = 没有用途，因为另一个文件与它同名
report-sounds-from = 播放的音效来自
report-campaign = 战役“{ $name }”，{ error-levels }
report-level = { $number }. { $name }：{ $rating }（{ $rule }，{ $size }，{ error-mines }）
report-needs-guess = 警告：需要猜
report-may-need-guess = 警告：可能需要猜
report-all-open = 深度 0，0 次停顿；警告：所有安全格一开始就已翻开
report-unmeasured = 无需猜，但难到无法测量
report-rating = 深度 { $depth }，{ $stalls } 次停顿，{ $grade }
report-or-more = { $depth } 或以上
report-points-unexplained = { $rating }；警告：有 `points`，却没有 `says`
report-rule = 规则“{ $name }”
report-rule-level = { $name }（{ $size }，{ error-mines }）
report-unsuited = { $refusal }；请为规则写上合适的 `levels`
report-puzzle = 谜题 { $title }：{ $outcome }
report-puzzle-dealt = { $givens } 个已知格；布雷用时 { $millis } 毫秒
report-random-moves = 已随机走了 { $moves } 步
report-some-veiled = 它的钩子会遮住线索，所以对局可能需要猜或靠记忆；若显示全部线索，{ $quality }
report-all-veiled = 它的钩子会遮住所有线索，所以对局全靠猜
report-level-dealt = { $quality }；编译用时 { $compiled } 毫秒，布雷用时 { $dealt } 毫秒
report-law-uncompiled = 警告：约束“{ $law }”太复杂，无法编译，所以求解器不会用它推理
report-lacking-character = 警告：字体中没有 `{ $lacking }`，窗口会用 `?` 代替
report-only-guesses = 没有找到无需猜的盘面
report-quality = { $boards } 个盘面中有 { $proved } 个无需猜，难度 { $grade }，{ $givens } 个已知格（占安全格的 { $share }%）

## Reports: making, installing and listing plugins

report-no-stubs = 无法写入供编辑器使用的存根：{ $error }
report-hides-built-in = 你的版本现已取代内置的{ $kind } `{ $name }`
report-adds = 添加{ $kind } `{ $id }`
report-adds-hidden = { $adds }，但你自己的版本优先：{ $path }
report-adds-too = { $adds }，{ $path } 也有它；名称排在前面的模组生效
report-adds-over-mod = { $adds }，取代模组中的版本
report-adds-over-built-in = { $adds }，取代内置的版本
report-plugins-not-taken = 该文件夹中的插件不会导入；请逐个安装你需要的
report-merged = 已合并 { $added }
report-merged-nothing = 没有可合并的新内容
report-merged-times = { $count } 条最佳成绩
report-merged-games = { $count } 条对局记录
report-merged-replays = { $count } 个录像
report-merged-settings = { $count } 项设置
report-merged-plugins = { $count } 个插件
report-merged-saves = { $count } 个存档
report-merged-counts = 对局次数
report-merged-levels = 已完成的关卡
report-broken = 已损坏：{ $problem }
report-broken-mod = 模组已损坏：{ $problem }
report-folders = 先于内置插件搜索的文件夹：

## Reports: times and games

report-no-games = 还没有完成过对局
report-sure-opening = 必定开空
report-safe-edges = 四边安全
report-guesses = 猜雷：{ $guesses }
report-statistics = 共 { $played } 局，胜 { $won } 局，连胜 { $streak }（最高 { $best_streak }）
report-mean-time = 平均用时 { $time }
report-score-in = { $score } 分，用时 { $time }
report-hints = （用了 { $hints } 次提示）
report-no-marks = 这一局没有猜雷，没有长时间停顿，也没有多余的点击
report-unfinished = { $games } 局未能完成：没有可以继续的走法
report-won = { $games } 局中胜 { $won } 局
report-share-won = { report-won }：{ $percent }%，标准误差为 { $error }
report-left-to-luck = 无法为这次猜测移动雷，所以结果由运气决定
report-off-grade = 这个盘面的难度不是 { $difficulty }：改用找到的最接近的盘面
report-no-such-key = `key { $key }` 没有效果：规则没有这个按键
report-no-such-button = `press { $id }` 没有效果：现在没有这个按钮可按
report-give-screen = 请给出 { $least } 到 { $most } 的宽和高，如 1920x1080
report-state = { $status }，{ $clock } 秒，还剩 { error-mines }
report-mistakes = { $level }，{ $mistakes } 次失误
report-score = 得分 { $score }
report-asks = 询问：{ $question }
report-start-ignored = 已忽略 `--start`：谜题没有第一次点击
report-rule-ignored = 已忽略 `--rule`：这个盘面有自己的规则 `{ $rule }`
report-some-off-grade = { $count } 个盘面中有 { $boards } 个的难度不是 { $difficulty }：给出的是找到的最接近的盘面
report-some-unproved = { $count } 个盘面中有 { $boards } 个没有深度：求解器的预算不足以证明
report-hides-clues = 这条规则会在对局中隐藏线索，而难度是按全部可见来计算的
report-amiga-only = { $name } 只与 Amiga 自己的系统有关，在这里没有效果
report-standard-input = 标准输入
report-output-dropped = （其余输出已省略）
report-crashed = Pennant 已崩溃。从终端启动时，它会输出原因。

## Reports: solving

report-none = 无
report-safe = 安全：{ $cells }
report-mines = 雷：{ $cells }
report-safe-at = { $cells } 安全
report-mine-at = { $cells } 是雷
report-from = { $verdict }，依据 { $sources }
report-more-may-follow = 求解器的步数已用完，所以可能还有更多结论。
report-out-of-steps = 求解器的步数已用完。
report-nothing-proved = 无法再证明更多。
report-exact-odds = 有雷的精确概率（百分比）：
report-estimated-odds = 有雷的估计概率（百分比）：
