## To translate, copy this file to scripts/languages/CODE.ftl in your Pennant folder. A message that is left out stays English.

language-name = English
language-system = As the system
and = and
or = or

## Menus

menu-game = Game
    .help = Start, pause, share and look back on games.
menu-level = Level
    .help = Choose the size of the board and its mines.
menu-rules = Rules
    .help = Play by another rule, or combine several.
menu-hints = Hints
    .help = Get help with the board.
menu-graphics = Graphics
    .help = Choose the tiles and their size.
menu-theme = Theme
    .help = Choose colors and effects.
menu-sounds = Sounds
    .help = Choose a sound pack. Point at one to hear it.
menu-help = Help
    .help = How to play, and about Pennant.
menu-playlike = Play like
    .help = Take on the options, levels, keys and look of a classic game.
action-restart = Start anew
    .help = Start another board of this kind.
action-new-game = New game...
    .help = Choose the size, the mines and how they are dealt.
action-retry = Retry this board
    .help = Play the same mines again. The game counts as assisted.
action-undo = Undo
    .help = Go back to the game that you have just left. Or take back the move that hit a mine, which counts as assisted.
action-pause = Pause
    .help = Stop the clock and hide the board.
action-show-mines = Show mines
    .help = Show where the mines of a lost game were.
action-summary = Summary...
    .help = The measures of the game that has just ended.
action-times = Best times...
    .help = Best times and statistics for each board.
action-watch = Watch last game
    .help = Play back the last finished game.
action-statistics = Statistics...
    .help = Plots of all your games on a board: times, speed, wins and records.
action-open-replay = Open...
    .help = Watch a replay of Pennant, Arbiter, Vienna Minesweeper, Clone or Metasweeper.
action-next-mark = Review: next mark
    .help = Go to the next guess, long pause or wasted click of the replay, or of your last game.
action-previous-mark = Review: previous mark
    .help = Go back to the guess, long pause or wasted click before this moment.
action-next-guess = Review: next guess
    .help = Go to the next guess, past the pauses and the wasted clicks.
action-side-panel = Side panel...
    .help = Choose measures to show beside the board while you play.
action-copy-code = Copy board code
    .help = Copy a line of text from which a friend can play this board.
action-copy-spoilers = Copy for Discord
    .help = Copy this board as spoilers, which friends can play right in a Discord message.
action-paste-code = Paste a board
    .help = Play the board on the clipboard: a code, or a board from Tatham's Mines, puzz.link, Discord or MBF.
action-options = Options...
    .help = Controls, dealing, window, player and colors.
action-exit = Exit
    .help = Close the window. An unfinished game is kept.
action-explain = Explain
    .help = Light up the clues of the smallest next step. Each further press tells more. The game counts as assisted.
action-ask = Ask about a cell
    .help = Click a cell to see why it is safe, or how it could be a mine. The game counts as assisted.
action-autoplay = Watch it play
    .help = Pennant plays on from here, and tells why it guesses where it does. The game counts as assisted.
action-odds = Odds
    .help = Show the chance of a mine in each cell. The game counts as assisted.
action-hint = Hint ({ $hints } left)
    .help = The next cell you click is opened if safe, and flagged if not. There is one hint for every 50 mines, and the time still counts.
action-pencil = Pencil
    .help = Put colored notes on cells. They are saved with the game, and do not count as help.
action-what-if = What if
    .help = Try out an idea with trial marks. A clue that they break turns red. This does not count as help.
action-sweep = Automark all
    .help = Open and flag all that single clues settle, trusting your flags. The game counts as assisted.
action-switch-mode = Switch mode
    .help = Change between searching and flagging.
action-combine = Combine rules
    .help = While this is on, choosing a rule adds it to those in force or takes it away.
action-zoom-in = Zoom in
    .help = Make the cells larger.
action-zoom-out = Zoom out
    .help = Make the cells smaller.
action-volume = Volume...
    .help = Set how loud the game is.
action-keys = How to play...
    .help = The goal, the mouse and the keys.
action-about = About...
    .help = The version and the license.
like-pennant = Pennant
    .help = Pennant's own options, levels, keys and look.
level-puzzles = Puzzles
    .help = Play small, dense boards that start with a few cells open, and have no first click.
level-reasoning-any = Any reasoning
    .help = Take boards as they come.
level-reasoning-easy = Easy reasoning
    .help = One clue at a time is always enough.
level-reasoning-medium = Medium reasoning
    .help = At some point you need two clues at once.
level-reasoning-hard = Hard reasoning
    .help = At some point you need three or four clues at once.
level-reasoning-hardest = Hardest reasoning
    .help = At some point you need five or more clues at once.
custom-board = Custom...
    .help = Choose any size and number of mines.
by-theme = As the theme suggests
    .help = Let each theme bring its own.
open-folder = Open my folder
    .help = What you save in that folder appears in this menu at once.
help-too-long = (This help is too long.)
key-ctrl = Ctrl
key-tab = Tab
key-esc = Esc

## Keys, mice and screens

action-change-keys = Keys...
    .help = Choose your own keys for the cursor and for every command.
action-menu = Open the menus
    .help = Open the Game menu. The arrows then lead to the others.
action-full-screen = Full screen
    .help = Fill the screen, or go back to a window.
no-such-level = There is no level with that number. The Level menu lists them.
title-bind = Keys
bind-board = Board
    .help = Show another group of commands.
bind-levels = Levels
bind-choose = Choose a command to give it a key.
bind-press = Press a key...
bind-how = Backspace takes its keys away, and Esc leaves them.
bind-taken = { $key } no longer means: { $command }
bind-reset = Usual keys
    .help = Give every command its usual keys again.
control-left = Cursor left
    .help = Move the cursor one cell to the left. In a replay, go back.
control-right = Cursor right
    .help = Move the cursor one cell to the right. In a replay, go on.
control-up = Cursor up
    .help = Move the cursor one cell up. In a replay, play faster.
control-down = Cursor down
    .help = Move the cursor one cell down. In a replay, play slower.
control-row-start = Start of the row
    .help = Move the cursor to the left edge. In a replay, go to the start.
control-row-end = End of the row
    .help = Move the cursor to the right edge. In a replay, go to the end.
control-page-up = A page up
    .help = Move the cursor up by as many rows as are in sight.
control-page-down = A page down
    .help = Move the cursor down by as many rows as are in sight.
control-open = Open or chord
    .help = Open the cell at the cursor, or under the pointer if you used the mouse last.
control-flag = Flag
    .help = Flag the cell at the cursor, or under the pointer if you used the mouse last.
control-dismiss = Dismiss
    .help = Call off a deal, or take away a notice or an explanation.
control-level = Level { $number }
    .help = Start a game at this entry of the Level menu.
key-left = Left
key-right = Right
key-up = Up
key-down = Down
key-home = Home
key-end = End
key-pageup = Page Up
key-pagedown = Page Down
key-space = Space
key-enter = Enter
key-backtab = Shift+Tab
key-backspace = Backspace
setting-swap_buttons = Swap the buttons on the board
    .help = The left button flags, and the right button opens. Menus still take the left one.
setting-long_press = A long press flags
    .help = Hold the button on a covered cell for a moment to flag it, as on a touch screen.
ui_scale-auto = As the desktop
setting-ui_scale = Size of menus and text
    .help = How many times their usual size they are, as far as the screen has room.

## Importing a graphics set

action-import = Import...
    .help = Say which picture is which tile, in a sheet or in a set from another game.
title-import = Import graphics
title-import-set = Import { $set }
import-which = Click the set whose tiles you want to choose.
import-none = Put a folder of pictures, or a sheet of tiles, in your graphics folder. It will then appear here.
import-unplayable = needs your choice
    .help = The game cannot tell which picture is which tile. Click to choose them.
import-in-doubt = plays, with warnings
import-complete = plays
    .help = Every tile has its picture. Click to change them.
import-folder = Open my folder
    .help = Shows your graphics folder in the file manager.
import-click = Click the picture for { $tile }
import-covered = a covered cell
import-flag = a flag
import-mine = a mine
import-empty = an open cell with no number
import-clue = the number { $number }
import-exploded = the mine that went off (optional)
import-wrong-flag = a wrong flag (optional)
import-unsure = the unsure mark (optional)
import-pressed = a pressed cell (optional)
import-tiles = Tiles
    .help = Click a tile to choose its picture. The game makes up the faint ones.
import-pictures = Pictures
    .help = Click a picture to give it to the marked tile, and again to take it away. With keys: Left, Right and Space.
import-source = Pictures from
    .help = Every file as one tile, or one file cut up as a sheet.
import-whole-files = whole files
import-cell = Size of a tile
    .help = In pixels, such as 16 or 16x24.
import-start = First tile at
    .help = Its distance from the sheet's left and top edges in pixels, such as 2,40.
import-gap = Gap between tiles
    .help = In pixels, across and down.
import-page = Page
    .help = There are more pictures than fit at once.
import-save = Save
    .help = Writes the choices to the set's set.toml, and plays with the set.

## Levels. Each word of a level's name is looked up by itself.

level-help = A board of { $size } with { $mines } mines.
level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-evil = Evil
level-small = Small
level-large = Large
level-custom = Custom

## The Rules menu

rules-search = Type to search
rules-none-found = No rule has those words. Esc clears the search.
rules-click-to-play = Click to play by this rule. In the picture, the framed clue sees the lit cells.
rules-click-to-combine = Click to add this rule to those in force, or to take it away.
topic-nothing = The usual
topic-board = Other boards
topic-play = Other goals
topic-clues = Other clues
topic-mines = Other mines
topic-broken = Broken

## Why two rules cannot be combined

conflict = { $rule } cannot join { $other }.
conflict-too-many = No more rules can be combined. Take one away first.
conflict-tiling = Both rules decide the shape of the cells.
conflict-wrap = Both rules decide whether the edges join.
conflict-mask = Both rules decide the outline of the board.
conflict-dye = Both rules decide which cells are dyed.
conflict-neighbors = Both rules decide which cells a number sees.
conflict-clue = Both rules decide what a number means.
conflict-clues = Both rules have several kinds of clue.
conflict-mine_kinds = Both rules have kinds of mine of their own.
conflict-place = Both rules place the mines themselves.

## Campaigns and the daily puzzle

menu-campaigns = Campaigns
    .help = Levels that someone has made, to be played in order. First steps teaches the game.
action-daily = Daily puzzle
    .help = Today's puzzle, the same for everyone. The rule changes each day, and it gets harder from Monday to Sunday.
action-levels = Map of levels
    .help = Show this campaign's levels, and choose one.
action-next-level = Next level
    .help = Go on to the next level.
action-leave = Back to ordinary games
    .help = Go back to ordinary games. What you have solved is kept.
action-copy-result = Copy result
    .help = Copy a line that tells how you did today. It gives nothing away.
tool-levels = Map
tool-next-level = Next
tool-leave = Leave
tool-copy-result = Copy result
offer = New here? Take the first steps
    .help = Twenty small lessons. They wait in the Level menu, too.
caption-level = { $number }/{ $levels } { $name }
caption-daily = { $date }, { $grade }, streak { $streak }
caption-trial = Trying your level
in-level-welcome = Open every safe cell. A mistake does not end the game.
in-level-mine = That was a mine. It stays in view, and you can go on.
in-level-guess = That was a guess: the cell could have held a mine. It counts as a mistake, and you can go on.
in-level-unjudged = That would have hit a mine. Pennant cannot tell that you could have known, so it is no mistake.
in-level-won = Solved in { $time }, { $result }.
in-level-won-next = Next, or the face, leads on.
in-level-won-last = That was the last level.
in-level-won-all = You have solved every level!
score = { $mistakes ->
        [0] no mistakes
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }, { $helped ->
        [0] no help
       *[other] with help
    }
daily-result = Pennant daily { $date } ({ $rule }, { $grade }): { $time }, { $result }. Streak: { $streak }
daily-dealing = Dealing today's puzzle...
daily-done = You have solved this puzzle already, and that result stands.
result-copied = Your result is on the clipboard.
not-in-a-campaign = This is no level of a campaign. Choose one in the Level menu.
not-in-a-level = You are in an ordinary game already.
no-result = There is a result to copy once you have solved the daily puzzle.
map-tally = Solved: { $solved } of { $levels }. Without a mistake or help: { $flawless }.
medal-none = not solved yet.
medal-solved = solved.
medal-flawless = solved without a mistake or help.
button-play = Play
    .help = Play the level that is marked.
button-page-back = Earlier
    .help = Show the levels before these.
button-page-on = Later
    .help = Show the levels after these.

## The level editor

action-editor = Level editor
    .help = Draw a level of your own, under any rule. It opens on your last work.
action-redo = Redo
    .help = Make the change again that you have undone.
action-shape-level = Board of the level
    .help = Change the board's size, or begin another level.
action-make-fair = Make fair
    .help = Open the fewest cells with which the level needs no guess.
action-make-harder = Make harder
    .help = Take away each open cell, shown mine and number that the level can spare.
action-try-level = Try the level
    .help = Play the level as it is now.
action-save-level = Save the level
    .help = Save the level into one of your campaigns, or into a new one.
action-close-editor = Close the editor
    .help = Go back to the game. Your work is kept.
tool-editor = Back to the editor
    .help = Go on drawing this level.
tool-undo = Undo
    .help = Take back the last change.
tool-redo = Redo
tool-shape-level = Board...
tool-make-fair = Make fair
tool-make-harder = Make harder
tool-try-level = Try it
tool-save-level = Save...
tool-copy-code = Copy code
tool-close-editor = Close
brush-mine = Mine
    .help = Click or drag to lay mines or lift them.
brush-given = Open
    .help = Click or drag to choose the cells that start open.
brush-clueless = Clueless
    .help = Click or drag to choose safe cells that show no number.
brush-shown = Shown mine
    .help = Click or drag to lay mines that show from the start.
brush-hole = Hole
    .help = Click or drag to cut cells out or put them back.
editor-keys = Here the number keys choose a brush, the arrows move, Space paints and Enter wipes.
verdict-pending = ...
verdict-working = Working...
    .help = Esc calls the work off.
verdict-no-mines = No mines yet
    .help = The right button wipes a cell. The Rules menu changes the rule.
verdict-unlawful = Not lawful
verdict-no-start = Lawful, but no cell is open
    .help = A level starts with open cells: paint some, or press Make fair.
verdict-stuck = Lawful, but needs a guess: it sticks at { $cells } cells
    .help = The framed cells cannot be proved. Make fair mends that.
verdict-unproved = Lawful, but too hard to judge at { $cells } cells
    .help = The solver gave up on the framed cells. Make fair mends that.
verdict-all-open = Nothing is left to solve
    .help = Every safe cell is open from the start. Try Make harder.
verdict-unrated = Lawful and solvable, but too hard to measure
verdict-fair = Lawful and solvable: { $grade }, depth { $depth ->
        [5] 5+
       *[other] { $depth }
    }, { $stalls ->
        [one] 1 stall
       *[other] { $stalls } stalls
    }
    .help = Shaded cells start covered. Depth is the most clues needed at once.
made-fair = { $count ->
        [0] The level is fair already.
        [one] One more cell is open, and the level needs no guess.
       *[other] { $count } more cells are open, and the level needs no guess.
    }
made-fair-in-part = Fewer may do: there was no time to try them all.
made-harder = { $count ->
        [0] The level has nothing to spare.
        [one] One hint is gone, and the level still needs no guess.
       *[other] { $count } hints are gone, and the level still needs no guess.
    }
made-harder-in-part = Press again to try the rest.
editor-saved = Saved as "{ $name }" in the campaign { $campaign }, which is in the Level menu.
not-in-the-editor = This is for a game. Close the editor first.
only-in-the-editor = This is for the level editor, which is in the Level menu.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
not-fair-yet = The level needs a guess. Make it fair first.
not-playable = The level needs mines that obey the rule first.
title-level-shape = Board of the level
editor-width = Columns
    .help = From 2 to 50. What lies at the top left is kept.
editor-height = Rows
    .help = From 2 to 50. What lies at the top left is kept.
editor-clear = Begin a new, empty level
    .help = Undo brings this level back.
editor-rule = The Rules menu changes the level's rule.
editor-other-drafts = Each window keeps a draft of its own.
button-other-draft = Open another draft
    .help = Edit the level that another window has left. This one is kept, and comes round again.
button-take-board = Take the game's board
    .help = Edit the board that you were playing. If that game is not over, this counts as help.
title-save-level = Save the level
editor-campaign = Campaign
    .help = One of your own campaigns, or a new one.
new-campaign = New campaign
    .help = What the new campaign is called.
my-levels = My levels
editor-name = Name of the level
    .help = Left empty, the level is named after its number.
editor-says = What it says
    .help = A sentence that shows above the board. It may be empty.
editor-replaces = Replace "{ $name }"
    .help = Off, the level is added at the campaign's end.
button-save-level = Save
    .help = Write the level into the campaign's file. The file's comments are kept.

## Around the board

mode-search = Search
mode-flag = Flag
to-beat = To beat
top-strip = { $percent }% complete, { $time } s
title-sweeping = Pennant: automarking, { $percent }%
dealing = Dealing... (Esc cancels)
curtain-paused = Paused
    .help = Click here or press P to go on.
curtain-waiting = Ready
    .help = Press Enter to start.
spot-banner = Click, or press Esc, to dismiss this.
spot-counter = The mines, less the flags that you have set.
spot-row-total = This row holds { $mines } { $mines ->
    [one] mine
   *[other] mines
}.
spot-column-total = This column holds { $mines } { $mines ->
    [one] mine
   *[other] mines
}.
spot-region-total = This region holds { $mines } { $mines ->
    [one] mine
   *[other] mines
}.
spot-total-to-come = The totals appear with your first click.
spot-total-left-out = This board does without this total.
spot-kinds = The mines of each kind, less your flags of that kind. Flag a cell again for the next kind; the flag shows the number in brackets.
kind-left = { $name } [{ $sign }]: { $left }
spot-mode = What the left button does. The right button switches it.
spot-face = Click for a new game.
spot-to-beat = The time that you must beat for a place in the table.
spot-clock = Seconds since the first cell opened.
spot-top-strip = How much of the board is open. With no game under way, click to start one.
spot-map = This is a map of the whole board. Click or drag to go there. You can also drag the board by an open cell.
spot-scroll-bar = Drag to see the rest of the board. The wheel scrolls too.
spot-replay-run = Play or pause the replay (Space).
spot-replay-speed = Change the speed (Up, Down).
spot-replay-scrub = Drag to any moment (Left, Right). Triangles are needless guesses and squares forced ones; bars are pauses and ticks wasted clicks.
spot-replay-close = Go back to your own game (Esc).
welcome = Click any cell to begin.
menu-quick = Quick menu
    .help = The commands and switches that are used most.
welcome-puzzle = Start from the open cells. A dash is a safe cell with no clue. The clock starts with your first move.
welcome-any = The first click may be a mine.
welcome-corners = The corners are safe.
welcome-help = F1 tells how to play.
spot-fault = This notice stays until the file is mended, or until you choose another.
code-copied-early = The board is on the clipboard. That gives away the mines, so this game counts as assisted.
after-a-mine = Press { $explain } to see whether you could have known, { $undo } to take the move back, or { $restart } for a new game.
after-a-loss = Press { $restart } for a new game, or { $summary } for the summary.
after-a-win = { $summary } explains the figures.
outcome-record = That is a new first place!
not-in-a-replay = A replay cannot be changed; Esc goes back to your game.
not-dealt = The mines are not laid until the first click.
no-mine-hit = Only a move that hit a mine can be taken back, or the leaving of a game before the next has begun.
welcome-way-back = { $undo } brings back the game that you left.
game-is-over = This game is over.
game-is-paused = The game is paused.
not-begun = The game has not begun: open a cell first.
too-few-mines-for-hints = A board with fewer than 50 mines has no hints, but Explain always works.
no-hints-left = You have used every hint, but Explain always works.
not-lost = The game is not lost.
mines-are-shown = The mines are shown already.
not-over = There is no summary until the game is over.
no-last-game = No game has been finished yet.
no-modes = Turn on "Search and Flag modes" in Options first.
nothing-to-sweep = No single clue settles a cell now, so there is nothing to automark.
no-such-level = There is no level with that number. The Level menu lists them.
no-such-key = That key does nothing here. F1 lists the keys.
ask-armed = Click a cell to learn whether it can be a mine, or what its clue means. Esc cancels.
hint-armed = Click a cell: it is opened if safe, and flagged if not. Esc cancels.
code-copied = The board's code is on the clipboard.
spoilers-copied = The board is on the clipboard as Discord spoilers.
spoilers-next = Message { $number } of { $count } is on the clipboard. Send it, and choose Copy for Discord again for the next.
spoilers-last = Message { $number } of { $count }, the last, is on the clipboard.
spoilers-early = This game counts as assisted.
spoilers-too-large = Discord cannot show this board. A single line of it would pass the 99 spoilers or 2,000 characters of a message.
no-spoilers = Discord cannot show this board. It needs square cells, and clues that are numbers from 0 to 10.
rule-edited = The rule has changed. This game keeps the old one, and counts as assisted.
nearest-grade = { $grade ->
        [easy] No board of that difficulty was found. This one is easy.
        [medium] No board of that difficulty was found. This one is medium.
        [hard] No board of that difficulty was found. This one is hard.
        [hardest] No board of that difficulty was found. This one is of the hardest.
       *[any] No board of that difficulty was found. How hard this one is, is not known.
    }
grade-sees-all = This rule hides clues, so the board may be harder than its grade, which takes them all as seen.
labels-are-no-counts = Under this rule a clue does not tell the number of its mines.
pencil-in-hand = You hold the { $color } pencil. Click a cell to add or rub out a note. { $key } takes the next color, and Esc puts the pencil away.
what-if-in-use = What if? A left click supposes that a cell is safe, and a right click that it is a mine. A broken clue turns red. { $key } drops all trial marks.
may-need-a-guess = This board is dealt at random, so it may need a guess.
title-no-deal = No board was found
no-deal = Pennant gave up: { $cause }.
button-deal-at-random = Random deal
    .help = Deal this board at random, so that it may need a guess. Your settings stay.
button-smaller-board = Smaller board
    .help = Choose a smaller board, or fewer mines.
guess-punished = Another cell could be proved safe, and this one could not. So it was a mine.
guess-undecided = This guess was too hard to judge in time, so luck decided.
working-out-clues = The clues are being worked out... Esc stops it.
guess-mines-are-told = This rule has told you where mines lie, so they could not move, and luck decided.
odds-exact = The chance of a mine in each cell, in percent. These odds are exact.
odds-estimated = The chance of a mine in each cell, in percent. These odds are an estimate.
odds-hidden = The chance of a mine in each cell, in percent, leaving out the clues that the rule hides.

## Explanations

advice-safe = The ringed cell is safe:
advice-mine = The crossed cell is a mine:
advice-wrong-flag = The ringed flag is wrong:
advice-was-safe = The ringed cell could have been proved safe:
advice-was-mine = The crossed cell could have been proved a mine:
advice-may-not-be-smallest = There may be a simpler step.
advice-premises = Look at { $evidence }.
advice-law-cells = The law applies to the framed cells.
advice-leans = Dots mark mines that are proved already.
advice-leans-on-safe = Small rings mark cells proved safe.
advice-next-premises = ({ $key }: how)
advice-next-verdict = ({ $key }: what follows)
advice-next-argument = ({ $key }: step by step)
advice-next-line = ({ $key }: go on)
advice-is-safe = A can be proved safe: no layout with a mine there fits.
advice-is-mine = A can be proved to be a mine.
advice-may-be-mine = A is not proved safe.
advice-may-be-mine-hidden = The clues that show do not prove A safe, but a hidden one might.
advice-layout = The small mines show a layout that fits all you see, and has a mine at A.
advice-layout-after-loss = The small mines show one layout that fits all you saw, with the mine that went off.
advice-hit-proved-mine = That cell could have been proved a mine.
advice-was-needless = There was no need to guess: a safe cell could have been proved.
advice-clue = Here { $label } means: { $meaning }.
advice-plain-clue = The clue { $label } means just what the rule above the board says.
advice-clueless = This cell is safe, and has no clue. It tells nothing about the cells around it.
advice-veiled = This cell is safe. The rule hides its clue for now, so Explain does not use it.
advice-shown-mine = This cell is a mine.
advice-guess = Nothing more can be proved here.
advice-hidden = The clues that show prove nothing more, but the rule hides others. Try to bring them into view before you guess.
advice-best-guess = Nothing more can be proved here. The best guess is A, with a risk of { $odds }%.
guess-wins-most = No other way to play on wins more often.
guess-unavoidable = No later clue can spare you this guess.
guess-leads-on = This cell does best when the next move is counted too.
guess-safest = No cell is safer.
guess-seems-safest = No cell seems safer, but the odds are an estimate.
guess-safer = The safest cell has { $odds }%.
autoplay-is-on = Pennant is playing. Click a cell to take over.
autoplay-guess = Pennant has to guess, with a risk of { $odds }%.
autoplay-guess-hidden = Pennant guesses, as it finds no way to see the clues that the rule hides.
autoplay-stopped = Pennant has stopped playing. It is your move.
autoplay-stuck = Pennant finds no move that goes on. It is your move.
advice-was-guess = No safe cell could have been proved. That was a fair guess.
advice-was-hidden = The clues that showed proved no cell safe, but a hidden one might have.
advice-unknown = Unknown: this position is too hard to settle in the steps allowed.
line-is-mine = a mine
line-is-kind = of the kind "{ $name }"
line-is-not-kind = not of the kind "{ $name }"
line-kinds = the kinds are as marked
line-is-safe = safe
line-suppose = Suppose that { $letter } is { $state }.
line-suppose-too = Nothing more follows directly. Suppose also that { $letter } is { $state }.
line-follows = Then { $evidence } { $parts ->
    [one] shows
   *[other] together show
} that { $found }.
line-safe-cells = { $count ->
    [one] the ringed cell is safe
   *[other] the { $count } ringed cells are safe
}
line-mines = { $count ->
    [one] the crossed cell is a mine
   *[other] the { $count } crossed cells are mines
}
line-broken = { $miss ->
    [few] But then { $evidence } { $parts ->
        [one] leaves
       *[other] leave
    } room for only { $bound } of the mines still to find, not { $left }.
    [many] But then { $evidence } { $parts ->
        [one] needs
       *[other] need
    } at least { $bound } of the mines still to find, and there { $left ->
        [0] are none
        [one] is only 1
       *[other] are only { $left }
    }.
   *[none] { line-unmet }
}
line-unmet = { $parts ->
    [one] But then { $evidence } cannot be met.
    [2] But then { $evidence } cannot both be met.
   *[other] But then { $evidence } cannot all be met.
}
line-rules-out = { line-broken } So here { $letter } must be { $state }.
line-fails = { line-broken } So { $letter } is { $state }.
evidence-clues = { $count ->
    [one] the clue { $labels }
   *[other] the clues { $labels }
}
evidence-many-clues = { $count } clues
evidence-law = the law that "{ $says }"{ $places ->
    [0] { "" }
    [1] { "" }
   *[other] { " " }(in { $places } places)
}
evidence-rows = { $count ->
    [one] the row total { $mines }
   *[other] the row totals { $mines }
}
evidence-columns = { $count ->
    [one] the column total { $mines }
   *[other] the column totals { $mines }
}
evidence-regions = { $count ->
    [one] the region total { $mines }
   *[other] the region totals { $mines }
}
evidence-many-totals = { $count } totals
evidence-kind = the count of { $mines } for the kind "{ $name }"
evidence-total = the total of { $mines } { $mines ->
    [one] mine
   *[other] mines
}
evidence-rest = { evidence-total } ({ $left ->
    [0] none
   *[other] { $left }
} still to find)
means-count = { $count ->
    [0] no mine
    [one] exactly 1 mine
   *[other] exactly { $count } mines
}
means-counts = { $counts } { $most ->
    [one] mine
   *[other] mines
}
means-range = { $least } to { $most } mines
means-steps = { $least }, { $next }, ... or { $most } mines
means-some-of-range = certain numbers of mines from { $least } to { $most }
means-in-places = { $counts }, in certain places
reason-safe = { $parts ->
    [one] { $evidence } leaves no room for a mine there.
   *[other] { $evidence } together leave no room for a mine there.
}
reason-kind = { $parts ->
    [one] { $evidence } needs the kind "{ $name }" there.
   *[other] { $evidence } together need the kind "{ $name }" there.
}
reason-not-kind = { $parts ->
    [one] { $evidence } rules out the kind "{ $name }" there.
   *[other] { $evidence } together rule out the kind "{ $name }" there.
}
reason-mine = { $parts ->
    [one] { $evidence } needs a mine there.
   *[other] { $evidence } together need a mine there.
}

## The end of a game

outcome-won = Won in { $time } s.
outcome-lost = Lost after { $time } s.
outcome-assisted = (Assisted.)
measure-bbbv = 3BV
    .help = The fewest clicks that clear this board without chords.
measure-speed = 3BV/s
    .help = The 3BV that you solved, for each second.
measure-clicks = Clicks
    .help = Every click on the board, useful or not.
measure-efficiency = Efficiency
    .help = The 3BV that you solved, for each click.
measure-openings = Openings
    .help = The empty areas, each of which opens at one click.
measure-islands = Islands
    .help = The groups of clues that border no opening.
measure-zini = ZiNi
    .help = About how many clicks the board needs with flags and chords.
measure-grade = Grade
    .help = How many clues the board makes you use at once: one, two, three or four, or more.
review-waiting = The game is being reviewed...
review-nothing = The review found no guess, no long pause and no wasted click.
review-counts = Needless guesses: { $needless_guess }, forced ones: { $forced_guess }, long pauses: { $pause }, wasted clicks: { $wasted_click }.
review-keys = { $next } and { $previous } jump from mark to mark, and { $guess } to a guess.
review-no-guess = This game has no guess.
review-comes-later = A game is reviewed once it is over.
review-place = Mark { $number } of { $count }.
review-needless = A needless guess, with a risk of { $odds }%: another cell could be proved safe.
review-forced = A forced guess, with a risk of { $odds }%. The safest cell had { $best }%.
review-forced-best = A forced guess, with a risk of { $odds }%. No cell was safer.
review-unjudged = A guess, with a risk of { $odds }% by the clues that had shown. A hidden one might have proved a cell safe.
review-estimate = The odds are an estimate.
review-pause = A pause of { $time } s, while a cell could be proved safe.
review-pause-no-step = A pause of { $time } s, while no cell could be proved safe.
review-pause-hidden = A pause of { $time } s, while only a hidden clue might have proved a cell safe.
review-no_effect = A wasted click: it changed nothing.
review-off_the_board = A wasted click: it missed the board.
review-wrong_flag = A wasted click: it flagged a safe cell.
review-changed_mark = A wasted click: it only changed an earlier mark.
review-ring = That cell has the ring, and its clues have corners.
review-corners = That cell has corners.
summary-plain = Overview
    .help = How much work the board was, and how quickly you did it.
summary-ranked = Ranked measures
    .help = The figures by which ranked players compare their games.
metric-bbbv_solved = 3BV solved
    .help = How many of the clicks that the board needs are done.
metric-bbbv_per_second = 3BV/s
    .help = The 3BV that you solved, for each second.
metric-estimated_seconds = Est. time
    .help = The seconds that the whole board would take at your speed.
metric-clicks = Clicks
    .help = Every click and chord, useful or not.
metric-left_clicks = Left clicks
    .help = The clicks that were meant to open a cell.
metric-right_clicks = Right clicks
    .help = The clicks that were meant to set or lift a mark.
metric-chord_clicks = Chords
    .help = Each chord is one click, whichever buttons make it.
metric-ioe = IOE
    .help = The index of efficiency: the 3BV solved, for each click.
metric-thrp = ThrP
    .help = Throughput: the 3BV solved, for each click that opened a cell or flagged a mine.
metric-corr = Corr
    .help = Correctness: the share of the clicks that opened a cell or flagged a mine.
metric-rqp = RQP
    .help = The time divided by the 3BV/s. Less is better.
metric-stnb = STNB
    .help = A speed that can be compared between 8x8, Intermediate and Expert. Other boards have none.
metric-path = Path
    .help = How far the pointer traveled, in pixels of a 16-pixel cell.
metric-no_flags = No flags
    .help = Whether the game was played without a single flag.
metric-yes = yes
metric-no = no
grade-easy = easy
grade-medium = medium
grade-hard = hard
grade-hardest = hardest
grade-unknown = not known
grade-guess = none, as the board needs a guess

## Sounds, and the player's folder

page-sounds = Sounds
    .help = How loud the game is, and a button to hear each sound.
setting-music_volume = Music
    .help = From 0 to 100. Music plays when the sound pack or the theme has some.
hear-heading = Press a button to hear its sound.
hear-file = In a pack it is called { $name }.
hear-silent = This pack has no sound for that: add a file such as { $name }.wav.
hear-start = Start
    .help = A new game begins.
hear-open = Open
    .help = One cell opens.
hear-cascade = Area
    .help = A whole area opens.
hear-flag = Flag
    .help = A flag is set.
hear-unflag = Unflag
    .help = A flag is taken away.
hear-chord = Chord
    .help = A number's neighbors open together.
hear-hint = Hint
    .help = A hint is used.
hear-bomb = Mine
    .help = You hit a mine.
hear-win = Win
    .help = You win.
hear-name = Best time
    .help = Your time is among the best.
hear-hurry = Hurry
    .help = The clock gets to the board's best time.
hear-useless = Too late
    .help = The clock passes the second best time.
hear-tick = Tick
    .help = A second passes on the clock.
open-home = Open my folder
    .help = It holds your settings, times and plugins. Put a downloaded zip in its mods folder.

## Dialogs

button-ok = OK
    .help = Keep the changes (Enter).
button-cancel = Cancel
    .help = Leave everything as it was (Esc).
button-close = Close
    .help = Go back to the game (Esc).
button-start = Start
    .help = Start a game on this board (Enter).
button-abandon = Abandon
    .help = Give up this game. It counts as played and not won.
button-keep-playing = Keep playing
    .help = Go back to the game (Esc).
button-save = Save
    .help = Write the new best times to disk.
button-retry = Retry
    .help = Play the same mines again. The game counts as assisted.
button-watch = Watch
    .help = Play back the last finished game.
title-new-game = New game
title-options = Options
title-volume = Volume
title-confirm = Are you sure?
title-name = A best time!
title-times = Best times
    .help = Each rule, size, number of mines, kind of deal and difficulty has its own table.
title-summary = Summary
title-keys = How to play
title-about = About Pennant
confirm-abandon = A game is under way. Do you want to abandon it?
statistics = Played { $played }, won { $won }, streak { $streak } (best { $best }), mean time { $mean }
button-discard = Discard
    .help = Exit without the new best times.
confirm-unsaved = Your new best times are not saved. Do you want to save them before you exit?
title-greeting = Welcome
greeting = Which name should stand beside your best times?
with-hints = ({ $hints ->
    [one] 1 hint
   *[other] { $hints } hints
})
times-not-kept = This way of playing keeps no best times for this board.
button-review = Review
    .help = Go through the guesses, the longest pauses and the wasted clicks of this game.
title-side-panel = Side panel
title-open = Open a replay
open-name = Name or path
    .help = Type a part of a name to narrow the list, or a whole path. Enter opens it.
open-row = Click, or press Enter, to open this. The newest replays come first.
open-page = Page { $page } of { $pages }
    .help = Turn to the rest of this folder.
button-my-games = My games
    .help = Go to the replays that Pennant has kept.
button-unfinished = Unfinished
    .help = Go to the games that you have not finished. Open one to go on with it.
button-home = Home
    .help = Go to your home folder.
button-open = Open
    .help = Open what you have typed (Enter).
title-statistics = Statistics
    .help = Choose the board whose games are plotted.
plot-reading = Reading the log...
plot-totals = Played { $played }, won { $won } ({ $rate }%)
plot-times = Time
    .help = Each dot is a win, and the line is the mean of the wins just before it.
plot-times-axes = Seconds of each win, over the games played
plot-speeds = 3BV/s
    .help = Each dot is the speed of a win, and the line is the mean of the wins just before it.
plot-speeds-axes = 3BV/s of each win, over the games played
plot-histogram = Histogram
    .help = How often your wins took each time.
plot-histogram-axes = Number of wins, by their seconds
plot-win-rate = Win rate
    .help = At each game, the share of the games just before it that you won.
plot-win-rate-axes = Percent won lately, over the games played
plot-records = Records
    .help = Your best time in seconds, for each 3BV at which you have won.
plot-records-axes = Best time in seconds, by 3BV
plot-record = 3BV { $bbbv }: { $time } s, { $speed } 3BV/s, { $date }
    .help = Step through your best time for each 3BV.
plot-assisted = Count assisted games too
    .help = Those with undo, Explain, Odds or automark, and those on a known board.
column-time = Time
    .help = Click, or press Enter, to watch this game.
column-name = Name
column-date = Date
last-game-won = Last game: won in { $time } s on { $board }.
last-game-lost = Last game: lost after { $time } s on { $board }.
keys-goal = Open every cell that holds no mine. In the picture, flags stand on the mines, and the framed clue sees the lit cells.
keys-left = Left button
    .help = Open a cell; on a clue, chord
keys-right = Right button
    .help = Set or lift a flag
keys-both = Both, or middle
    .help = Chord: open what the flags leave safe
keys-arrows = Arrows
    .help = Move the cursor
keys-space = Space
    .help = Open or chord at the cursor
keys-enter = Enter
    .help = Flag at the cursor
keys-levels = 1, 2, 3
    .help = Start a game at that level
keys-menu = F10
    .help = Open the menus
keys-zoom = +, -, Ctrl+wheel
    .help = Zoom
keys-replay = In a replay
    .help = Space pauses, arrows seek and set speed
keys-rest = Every other key is shown beside its entry in the menus.
about-what = A Minesweeper that is also a retro sprite engine. Drop in your own graphics and sounds, or write a rule or a theme in Lua.
about-classics = With a salute to Flag Day, Psion Minesweep, MineClone and Bang!
about-graphics = Graphics in use: { $set } ({ $credit })
about-license = Free software under the MIT or the Apache-2.0 license.

## Settings

page-controls = Controls
    .help = What the buttons do.
page-board = Board
    .help = How boards are dealt and shown.
page-window = Window
    .help = Sizes and looks.
page-player = Player
    .help = Name, language and best times.
page-colors = Colors
    .help = Your own colors in place of the theme's.
setting-level = Level
    .help = A ready-made board. Changing a number below makes it a custom one.
setting-width = Columns
    .help = From 2 to 1000.
setting-height = Rows
    .help = From 2 to 1000.
setting-mines_by = Mines given as
    .help = A number of mines, or a share of the cells.
mines_by-number = Number
mines_by-percent = Percent
setting-mines = Mines
    .help = At least one, and fewer than the cells.
setting-density = Coverage in percent
    .help = The share of the cells that hold a mine. 20 is about as hard as Expert.
setting-deal = Deal
    .help = A no-guess board can be solved by reasoning alone, from the first click to the last. A puzzle is small and dense, and has no first click.
deal-no-guess = No guess
deal-random = Random
deal-puzzle = Puzzle
setting-difficulty = Difficulty
    .help = How many clues you must use at once: one, two, three or four, or more.
difficulty-any = Any
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-hardest = Hardest
setting-first_click = First click
    .help = What the first click is sure to find. If it may be a mine, the deal is random.
first_click-any = May be a mine
first_click-safe = Safe
first_click-opening = An opening
setting-guesses = Guesses
    .help = Kind forgives a guess when no cell can be proved safe. Fair also punishes every needless guess. A game under way keeps its own.
guesses-luck = Luck decides
guesses-kind = Kind
guesses-fair = Fair
table-guesses-kind = Kind guesses
table-guesses-fair = Fair guesses
setting-safe_corners = Safe corners
    .help = No mine lies in a corner.
setting-safe_edges = Safe edges
    .help = No mine lies along the edges, corners aside. Such a game sets no best time.
setting-auto_open = Open around empty cells
    .help = A cell with no mine around it opens its neighbors.
setting-left_chord = Left click on a clue chords
    .help = One button is enough to open what your flags leave safe.
setting-unsure_marks = Unsure marks
    .help = A second right click turns a flag into a question mark.
setting-automark = Automark
    .help = A click on a clue opens or flags what it alone settles. Such a game counts as assisted.
setting-mode_buttons = Search and Flag modes
    .help = The right button switches the mode, and the left one acts.
setting-win_needs_flags = A win needs every flag
    .help = Opening all safe cells is not enough: the mines must be flagged too.
setting-confirm_restart = Ask before abandoning a game
    .help = Starting anew in mid-game asks whether you are sure.
setting-wait_for_start = Wait for Enter to start
    .help = The board stays hidden at first, and Enter starts anew after a game.
setting-right_click_restarts = Right click after the end starts anew
    .help = On the board, once a game is won or lost.
setting-right_click_menu = Right click beside the board opens a menu
    .help = The commands and switches that are used most come to the pointer.
setting-show_mines_at_end = Show mines after a loss
    .help = When this is off, Show mines in the Game menu does it on request.
setting-restart_on_loss = Start anew at once after a loss
    .help = The lost game is still logged, and you can watch and review it.
setting-fill_rate = Cells opened each frame
    .help = How fast an opening spreads. 0 shows it at once. You can play on meanwhile.
setting-flashing = Flash the cells a move touches
    .help = They light up briefly.
setting-sweep_indicator = Show the progress of Automark all
    .help = It spreads visibly, and the window's title tells how far it has come.
setting-dim_finished = Dim finished clues
    .help = A clue fades once all that it sees is open or flagged.
setting-mines_missing = Show mines still missing
    .help = A clue shows its count less the flags that it sees, where the rule allows. The game counts as assisted.
setting-reduce_motion = Reduce motion
    .help = No effects, ripples, flashes or animated tiles.
setting-zoom = Zoom
    .help = A whole number, or the largest that fits the window.
zoom-fit = Fit the window
    .help = Use the largest zoom at which the board fits.
setting-magnify = Magnify
    .help = Tiles at four times the area.
setting-cell_width = Cell width in pixels
    .help = Stretches the tiles. 0 leaves it to the zoom.
setting-cell_height = Cell height in pixels
    .help = Stretches the tiles. 0 leaves it to the zoom.
setting-resize = Resizing the window changes
    .help = The zoom, or the rows and columns of the next board.
resize-zoom = The zoom
resize-board = The next board
setting-alternate_tiles = Alternate tiles
    .help = The set's second design. Flags and marks keep their first.
setting-colors = Display colors
    .help = With 4 or 2, the alternate tiles are used and the window has no more grays than that.
colors-full = All
setting-plain_chrome = Plain menus and dialogs
    .help = Neutral colors, whatever the theme.
setting-top_strip = Strip with progress and time
    .help = Above the board. With no game under way, a click on it starts one.
setting-player = Your name
    .help = The name shown beside your best times.
setting-language = Language
    .help = Add one by saving a file in scripts/languages in your Pennant folder.
setting-ask_name = Ask for the name
    .help = At the first best time, at every best time, or at the start until it is known.
ask_name-once = Once
ask_name-always = Every time
setting-show_cursor = Always show the cursor
    .help = The keyboard's cursor shows from the start, and stays when you use the mouse.
ask_name-start = At the start
setting-time_to_beat = Show the time to beat
    .help = Beside the clock: the fastest time in the table that you can still beat.
setting-show_times_at_end = Open best times after each game
    .help = The table also shows how the game went.
setting-autosave_times = Save best times at once
    .help = When this is off, the table has a Save button.
setting-sound = Sound
    .help = Turns every sound on or off.
setting-volume = Volume
    .help = From 0 to 100. Left and Right change it in steps.
-color-help = Write it as in #ffb000, or leave it empty for the theme's.
setting-color_window = Window
    .help = Behind the board. { -color-help }
setting-color_panel = Panels
    .help = Bars, menus and dialogs. { -color-help }
setting-color_text = Text
    .help = All writing. { -color-help }
setting-color_accent = Accent
    .help = What is selected. { -color-help }
setting-color_light = Light edges
    .help = The lit side of a bevel. { -color-help }
setting-color_shadow = Dark edges
    .help = The shaded side of a bevel. { -color-help }
setting-color_dim = Faint text
    .help = What cannot be chosen now. { -color-help }
setting-color_field = Boxes
    .help = Behind what you type. { -color-help }
setting-color_counter = Counter
    .help = Its digits, if the set has none. { -color-help }
setting-color_counter_back = Behind the counter
    .help = If the set has no digits. { -color-help }
setting-color_dye = Dye
    .help = The cells that a rule dyes. { -color-help }
setting-color_warning = Warnings
    .help = The banner for errors. { -color-help }
