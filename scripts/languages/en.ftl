## To translate, copy this file to scripts/languages/CODE.ftl in your Pennant folder. A message that is left out stays English.
## On a touch screen, `.touch` takes the place of a message, and `.touch-help` that of its `.help`.

language-name = English
language-system = As the system
and = and
or = or

## Home, Puzzles and the gallery

action-home = Home
    .help = Puzzles, campaigns, the daily puzzle and everything else that there is to play.
tool-home = Home
home-help = Choose what to play. Esc goes back to your board.
    .touch = Choose what to play.
home-continue = Continue
    .help = Go back to your board. Its clock waits meanwhile.
home-game = A game of its own
home-classic = Classic
    .help = Minesweeper as you know it, on boards that never need a guess.
home-classic-note = Never a guess
home-puzzles = Puzzles
    .help = Small, dense boards under many rules, as hard as you ask.
home-daily = Daily puzzle
    .help = Today's puzzle is the same for everyone. The rule changes each day, and it gets harder from Monday to Sunday.
home-daily-state = { $streak ->
        [0] Today: { $rule }
       *[other] { $rule }, streak { $streak }
    }
home-campaign-state = { $solved } of { $levels } solved
home-rules = Other rules
    .help = Hexagons, knights, liars and many more, at full size. Rules can be combined.
home-rules-note = Mix and match
home-gallery = Gallery
    .help = Choose a theme, other tiles or other sounds.
home-gallery-note = Themes and sounds
home-editor = Level editor
    .help = Draw a level of your own, under any rule.
home-editor-note = Draw your own
home-replays = Replays
    .help = Watch your games again, or those of other programs, and go on with unfinished ones.
home-replays-note = Watch and learn
home-play-like = Play like
    .help = Take on the options, levels, keys and look of a classic game, or of the ranked clones.
home-play-like-note = The old classics
action-play-like = Play like...
    .help = Take on the options, levels, keys and look of a classic game.
title-play-like = Play like
play-like-help = Each game brings its own options, levels, keys and look. Pennant brings yours back.
like-pennant-note = Your own settings
action-puzzles = Puzzles...
    .help = Choose a puzzle by its rule, its size and its difficulty.
tool-puzzles = Puzzles
title-puzzles = Puzzles
puzzles-help = Choose a difficulty, and then a size under any rule. No puzzle needs a guess.
puzzle-size = { $size } with { $mines } mines. { $solved ->
        [0] None is solved yet.
       *[other] You have solved { $solved }.
    }
caption-puzzle = { $difficulty ->
        [easy] Easy puzzle
        [medium] Medium puzzle
        [hard] Hard puzzle
        [hardest] Hardest puzzle
       *[other] Puzzle
    } · { $mistakes ->
        [0] no mistakes
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }
next-puzzle = Next puzzle
    .help = Play another puzzle of this kind.
next-puzzle-help = Play another puzzle of this kind. One that you have begun is kept. ({ $key })
action-gallery = Themes and sounds...
    .help = Choose a theme, other tiles or other sounds in the gallery.
title-gallery = Gallery
gallery-help = Click a picture to use it. What you save in your folder appears here at once.
    .touch = Tap a picture to use it.
gallery-themes = Themes
    .help = A theme chooses the colors and the effects, and suggests tiles and sounds.
gallery-graphics = Tiles
    .help = The pictures that the board is drawn with.
gallery-sounds = Sounds
    .help = Click a pack to hear it and to use it.
by-theme-note = The usual choice
card-shipped = Built in
    .help = (Pennant, MIT or Apache-2.0)
card-yours = Your own
card-broken = Broken
button-done = Done
    .help = Go back to where you were. (Esc)
    .touch-help = Go back to where you were.
button-back = Back
    .help = Go back to where you were. (Esc)
    .touch-help = Go back to where you were.
action-rules = Rules...
    .help = Play by another rule, or combine several.
rule-line = { $rule }: { $about }
level-title = This is “{ $title }”.
level-author = By { $author }.
spot-rule = This is the rule in play. Click to choose another.
spot-more-cards = Drag this, or turn the wheel, to see more.
    .touch = Drag this to see more.
not-on-this-screen = That is for a board. Esc goes back to yours.
    .touch = That is for a board. Go back to yours first.
options-search = Search all options
    .help = Type a word, such as "clock" or "color", to find an option.
options-topic = Topic
    .help = Step through all the options, a topic at a time.
options-found = { $count ->
        [0] No option has those words
        [one] 1 option is found
       *[other] { $count } options are found
    }
options-too-many = The first { $rows } of { $count } options
page-common = Most wanted
setting-win_card = Show a card after a win
    .help = It has your time, what was new or best, and the next thing to play. Any key or a click beside it goes on.
menu-board = Board
    .help = Choose the size, the mines and the rule, or share this board.
menu-view = View
    .help = Choose a theme, and how large the board is.

## The card of a win

ending-won = You won!
ending-solved = Solved!
ending-seconds = { $time } s
ending-best = A new best time, by { $time } s!
ending-first = Your first win on this board!
ending-place = Number { $place } among your best times!
ending-to-beat = Your best is { $time } s.
ending-score-to-beat = The best score is { $score }.
ending-streak = That makes { $streak } wins in a row.
ending-days = { $streak ->
        [0] Only today's puzzle counts for a streak.
        [one] Come back tomorrow for a streak.
       *[other] That makes { $streak } days in a row.
    }
ending-flawless = ★ No mistake and no help!
ending-score = Done: { $result }.
ending-assisted = With help, so it sets no best time.
ending-again = Play again
    .help = Start another board of this kind. (Enter)
    .touch-help = Start another board of this kind.
ending-real-game = Play a real game
    .help = Leave the campaign for an ordinary game. (Enter)
    .touch-help = Leave the campaign for an ordinary game.
ending-more-puzzles = More puzzles
    .help = Choose another puzzle. (Enter)
    .touch-help = Choose another puzzle.
ending-back-to-editor = Back to the editor
    .help = Go on working at this level. (Enter)
    .touch-help = Go on working at this level.
ending-measures = Measures
    .help = See how fast and how neatly you played.

## Menus

menu-game = Game
    .help = Start again, pause, and look back on your games.
menu-rules = Rules
    .help = Play by another rule, or combine several.
menu-help = Help
    .help = How to play, and help with this board.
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
action-hide-clock = Hide the clock
    .help = The time still counts, and shows when the game is over.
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
    .help = Watch a replay of Pennant, Arbiter, Vienna Minesweeper, Clone or Metasweeper, or play a level of Hexcells or Tametsi.
action-export = Export...
    .help = Save the replay for another program, or as an animation.
tool-export = Export
tool-summary = Summary
    .help = The measures of this whole game.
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
action-copy-link = Copy link
    .help = Copy an address at which a friend can play this board, level or rule. A rule of your own travels in it.
action-remix = Remix the rule
    .help = Open this rule's Lua in an editor. The board changes as you type.
action-install-rule = Install the rule
    .help = Keep this rule among your own. Until then it can read nothing of yours, and its games are not stored.
action-save-page = Save as a page
    .help = Write one HTML file that plays this rule or campaign from disk, as it looks and sounds now.
action-copy-spoilers = Copy for Discord
    .help = Copy this board as spoilers, which friends can play right in a Discord message.
action-paste-code = Paste a board
    .help = Play the board on the clipboard: a code, or a board from Tatham's Mines, puzz.link, Discord or MBF.
action-options = Options...
    .help = Controls, dealing, window, player and colors.
action-exit = Exit
    .help = Close the window. An unfinished game is kept.
close-the-tab = Close the tab to leave. An unfinished game is kept.
action-explain = Explain
    .help = Light up the clues of the smallest next step. Each further press tells more. The game counts as assisted.
action-explain-back = Explain: back a line
    .help = Show the line of the explanation before this one.
action-any-step = Is there a step?
    .help = Learn only whether a safe cell can be proved, or you must guess. The game counts as assisted.
action-ask = Ask about a cell
    .help = Click a cell to see why it is safe, or how it could be a mine. The game counts as assisted.
action-autoplay = Watch it play
    .help = Pennant plays on from here, and tells why it guesses where it does. The game counts as assisted.
action-odds = Odds
    .help = Show the chance of a mine in each cell. The game counts as assisted.
action-hint = { $hints ->
    [0] Hint
   *[other] Hint ({ $hints } left)
}
    .help = The next cell you click is opened if safe, and flagged if not. There is one hint for every 50 mines, and the time still counts. With fewer mines, this is Explain.
action-pencil = Pencil
    .help = Put colored notes on cells, or draw freely. That is saved with the game, and does not count as help.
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
custom-board = Custom...
    .help = Choose any size and number of mines.
by-theme = As the theme has it
    .help = Let each theme bring its own.
open-folder = Open my folder
    .help = What you save in that folder appears here at once.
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
    .help = Start a game at this entry of the Board menu.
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
setting-long_press = Long presses
    .help = Hold the button on a covered cell to flag it, or to open it where a tap would flag.
setting-long_press_ms = Long press in milliseconds
    .help = How long the button must stay down, from 100 to 2000.
ui_scale-auto = To suit the screen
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
title-taken = The tiles of { $set }
taken-how = Is a tile wrong? Mark it, and click the right picture.
taken-covered = Cover
taken-empty = Empty
taken-flag = Flag
taken-mine = Mine
taken-exploded = Hit
taken-wrong-flag = Wrong
taken-unsure = Unsure
taken-pressed = Down
taken-right = Looks right
    .help = Plays with these tiles. Import in the gallery can change them later.
taken-more = Import...
    .help = Also lets you take pictures from another file, or cut a sheet by another grid.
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

## The list of rules

rules-search = Type to search
rules-none-found = No rule has those words. Esc clears the search.
    .touch = No rule has those words.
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
conflict-shows = Both rules decide when a number shows.
conflict-counts_self = Both rules decide whether a number counts its own cell.
conflict-mine_kinds = Both rules have kinds of mine of their own.
conflict-place = Both rules place the mines themselves.
conflict-goal = Both rules have a goal of their own.

## Campaigns and the daily puzzle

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
    .help = { action-levels.help }
tool-next-level = Next
tool-leave = Leave
tool-remix = Remix
tool-install-rule = Install
tool-copy-result = Copy result
    .help = { action-copy-result.help }
tool-explain-back = Back
tool-explain = Explain
tool-ask = Ask
tool-what-if = What if
tool-pencil = Pencil
offer = New here? Take the first steps
    .help = Twenty small lessons. They wait on Home, too.
caption-level = { $number }/{ $levels } { $name }
caption-daily = { $date }, { $grade }, streak { $streak }
caption-trial = Trying your level
caption-linked = A level from a link
in-level-welcome = Open every safe cell. A mistake does not end the game.
in-level-mine = That was a mine. It stays in view, and you can go on.
in-level-wrong-flag = That cell is safe. It counts as a mistake, and you can go on.
checked-flag-before-deal = Flags are checked under this rule, so open a cell first.
checked-flag-stays = This flag has been checked and is right, so it stays.
in-level-guess = That was a guess: the cell could have held a mine. It counts as a mistake, and you can go on.
in-level-unjudged = That would have hit a mine. Pennant cannot tell that you could have known, so it is no mistake.
in-level-won = Solved in { $time }, { $result }.
in-level-won-untimed = Solved: { $result }.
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
called-off = That is called off.
daily-dealing = Dealing today's puzzle...
    .touch = Dealing today's puzzle... A tap cancels.
daily-done = You have solved this puzzle already, and that result stands.
result-copied = Your result is on the clipboard.
not-in-a-campaign = This is no level of a campaign. Choose one on Home.
not-in-a-level = You are in an ordinary game already.
no-result = There is a result to copy once you have solved the daily puzzle.
map-tally = Solved: { $solved } of { $levels }. Without a mistake or help: { $flawless }.
medal-none = not solved yet.
medal-solved = solved.
medal-flawless = solved without a mistake or help.
button-play = Play
    .help = Play the level that is marked.
map-help = Choose a level. The order is up to you.
map-back = Back
    .help = Go back to where you were. (Esc)
    .touch-help = Go back to where you were.
map-intro = Intro
    .help = Read how this campaign begins.
map-ending = Ending
    .help = Read again how this campaign ends.
story-continue = Continue
    .help = Go on to play. (Enter)
    .touch-help = Go on to play.

## The level editor

action-editor = Level editor
    .help = Draw a level of your own, under any rule. It opens on your last work.
action-redo = Redo
    .help = Make the change again that you have undone.
action-shape-level = Board of the level
    .help = Change the board's size, or begin another level.
action-arrange-levels = Arrange the levels
    .help = Edit, reorder or delete the levels of your campaigns.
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
tool-arrange-levels = Levels...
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
brush-clueless = No number
    .help = Click or drag to choose safe cells that show a dash for their number.
brush-shown = Shown mine
    .help = Click or drag to lay mines that show from the start.
brush-hole = Hole
    .help = Click or drag to cut cells out or put them back.
brush-point = Light
    .help = Click or drag to light the cells that the level's sentence speaks of.
brush-no-clue = No number
    .help = Click or drag to leave numbers out or bring them back, on mines too.
brush-label = Label
    .help = Click a cell or a total for the next of the labels that it may show.
brush-color = Color
editor-color = Click or drag to paint cells { $color }, or to wipe that off. Choose this brush again for the next color.
editor-swatch = Paint with this color.
editor-labels = It may show { $labels }. Click for the next.
editor-one-label = There is no other label to choose here.
editor-no-label = nothing
editor-total-shown = Click to leave it out.
editor-total-left-out = This total is left out. Click to bring it back.
editor-no-total = This key goes to the totals that count the cursor's cell, and this one has none.
editor-keys = Here the number keys choose a brush, the arrows move, Space paints and Enter wipes. T or Tab goes to the totals.
verdict-pending = ...
verdict-working = Working...
    .help = Esc calls the work off.
    .touch-help = This may take a while.
verdict-no-mines = No mines yet
    .help = The right button or a long touch wipes a cell. Board > Rules changes the rule.
    .touch-help = A long press wipes a cell. Board > Rules changes the rule.
verdict-unlawful = These mines break the rule
verdict-no-start = The player has nowhere to start
    .help = Open a cell or two with the Open brush, or press Make fair.
verdict-stuck = The player would have to guess
    .help = No number settles the cells with a question mark. Make fair mends that.
verdict-unproved = The player may have to guess
    .help = Pennant found no way into the cells with a question mark. Make fair mends that.
verdict-all-open = Nothing is left to solve
    .help = Every safe cell is open from the start. Try Make harder.
verdict-unrated = Ready to play: very hard, and no guessing
verdict-fair = Ready to play: { $grade }, and no guessing
    .help = A small picture on a covered cell shows what lies under it.
made-fair = { $count ->
        [0] The level is fair already.
        [one] One more cell is open, and the level needs no guess.
       *[other] { $count } more cells are open, and the level needs no guess.
    }
made-fair-in-part = Fewer may do: there was no time to try them all.
made-harder = { $count ->
        [0] The level has nothing to spare.
        [one] The level gives away one thing less, and still needs no guess.
       *[other] The level gives away { $count } fewer things, and still needs no guess.
    }
made-harder-in-part = Press again to try the rest.
editor-saved = Saved as "{ $name }" in the campaign { $campaign }, which is on Home.
not-in-the-editor = This is for a game. Close the editor first.
only-in-the-editor = This is for the level editor, which is on Home.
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
editor-rule = Board > Rules changes the level's rule.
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
list-help = Choose a level, and then what to do with it. Each change is saved at once.
list-card = choose it, or edit it if it is chosen already.
list-no-campaign = You have no campaign of your own yet. Save this level to begin one.
list-other-campaign = Next campaign
    .help = Show the levels of another of your campaigns.
list-edit = Edit
    .help = Open the chosen level in the editor.
list-earlier = ← Earlier
    .help = Move the chosen level one place toward the start, or into the chapter before.
list-later = Later →
    .help = Move the chosen level one place toward the end, or into the next chapter.
list-delete = Delete...
    .help = Take the chosen level out of the campaign. It asks first.
list-is-first = This is the first level already.
list-is-last = This is the last level already.
list-is-only = A campaign needs a level, so its only one cannot be deleted.
list-moved = Moved and saved.
list-deleted = Deleted. Undo brings the level back.
list-undone = The change is taken back.
title-delete-level = Delete this level?
list-delete-question = "{ $name }" will leave the campaign. A copy stays in your folder, under "deleted".
button-delete-level = Delete
    .help = Take the level out of the campaign's file. The file's comments are kept.
title-unsaved-level = Your level is not saved
list-unsaved-question = The level in the editor has changes that are in no campaign. If you open another, only the editor's Undo brings them back.
button-open-level = Open anyway
    .help = Edit the chosen level in place of the one that you have.

## Around the board

mode-search = Search
mode-open = Open
mode-flag = Flag
to-beat = To beat
top-strip = { $percent }% complete, { $time } s
top-strip-untimed = { $percent }% complete
title-sweeping = Pennant: automarking, { $percent }%
dealing = Dealing...
cancel-deal = Cancel
    .help = Stop dealing this board (Esc).
    .touch-help = Stop dealing this board.
curtain-paused = Paused
    .help = Click here or press P to go on.
    .touch-help = Tap here to go on.
curtain-waiting = Ready
    .help = Press Enter to start.
    .touch-help = Tap here to start.
spot-banner = Click, or press Esc, to dismiss this.
    .touch = Tap to dismiss this.
spot-counter = The mines, less the flags that you have set.
spot-row-total = This row holds { $mines } { $mines ->
    [one] mine
   *[other] mines
}.
spot-column-total = This column holds { $mines } { $mines ->
    [one] mine
   *[other] mines
}.
spot-line-total = This line holds { $mines } { $mines ->
    [one] mine
   *[other] mines
}.
spot-labeled-total = { $label } is the clue of the cells that are lit.
spot-region-total = This region holds { $mines } { $mines ->
    [one] mine
   *[other] mines
}.
spot-total-to-come = The totals appear with your first click.
spot-total-left-out = This board does without this total.
spot-kinds = The mines of each kind, less your flags of that kind. Flag a cell again for the next kind; the flag shows the number in brackets.
card-waits = Click a choice, or press its number, or use the arrow keys and Enter. The clock waits.
    .touch = Tap a choice. The clock waits.
held-by-rule = This rule has its own value for that setting. Yours will hold under other rules.
autoplay-not-here = Pennant cannot play a game that has rules of its own for winning or clicking.
kind-left = { $name } [{ $sign }]: { $left }
spot-mode = What the left button does. The right button switches it.
spot-swap = What a tap does. A long press does the other. Tap here to swap them.
spot-face = Click for a new game.
spot-to-beat = The time that you must beat for a place in the table.
spot-clock = Seconds since the first cell opened.
spot-clock-to-hide = Seconds since the first cell opened. Click to hide the clock while you play.
spot-clock-hidden = The clock is hidden while you play. Click to show it.
spot-top-strip = How much of the board is open. With no game under way, click to start one.
spot-map = This is a map of the whole board. Click or drag to go there. You can also drag the board by an open cell.
spot-scroll-bar = Drag to see the rest of the board. The wheel scrolls too.
    .touch = Drag to see the rest of the board.
spot-replay-run = Play or pause the replay (Space).
    .touch = Play or pause the replay.
spot-replay-speed = Change the speed (Up, Down).
spot-replay-scrub = Drag to any moment (Left, Right).
spot-replay-legend = What the review has marked on the bar. A guess was needless if another cell could be proved safe.
legend-needless = Needless guess
legend-forced = Forced guess
legend-unjudged = Guess
legend-pause = Pause
legend-wasted = Wasted click
replay-of-pennant = Played in Pennant
spot-replay-close = Go back to your own game (Esc).
    .touch = Go back to your own game.
aloud-board = Board of { $rows } rows and { $columns } columns
aloud-cell = Row { $row }, column { $column }: { $shows }
aloud-place = row { $row }, column { $column }
aloud-places = { $name }: { $places }{ $more ->
    [0] .
   *[other] ; and { $more } more.
}
aloud-total = The total from { $from } to { $to }.
aloud-clue = clue { $label }
aloud-row-clue = Clue of the row: { $label }.
aloud-column-clue = Clue of the column: { $label }.
aloud-line-clue = Clue of a line: { $label }.
aloud-region-clue = Clue of the region: { $label }.
aloud-changed = { $count } cells have changed.
aloud-mines-left = Mines left: { $mines }.
aloud-clock = Seconds: { $seconds }.
aloud-odds = { $percent }% a mine
aloud-note = { $color } pencil
aloud-empty = empty
aloud-absent = no cell
aloud-covered = covered
aloud-flag = flag
aloud-unsure = question mark
aloud-veiled = hidden clue
aloud-clueless = open, no clue
aloud-mine = mine
aloud-exploded = exploded mine
aloud-wrong-flag = wrong flag
aloud-dyed = shaded
aloud-sees = It sees
aloud-evidence = lit
aloud-known-mine = known mine
aloud-known-safe = known to be safe
aloud-supposed-mine = supposed mine
aloud-supposed-safe = supposed safe
aloud-proved-safe = proved safe
aloud-proved-mine = proved mine
aloud-broken = contradicted
aloud-pointed = pointed out
aloud-sticks = cannot be proved
welcome = Click any cell to begin.
welcome-touch = Tap a cell to open it. Hold it to flag it.
welcome-keys = The arrows move the cursor. { $open } opens a cell, and { $flag } flags it.
waiting-for-key = Press { $flag } to start. { welcome-keys }
    .touch = Tap the board to start.
menu-quick = Quick menu
    .help = The commands and switches that are used most.
quick-mines = Number of mines...
    .help = Start a game on a board of this size, with so many mines.
quick-percentage = Percentage of mines...
    .help = Start a game on a board of this size, with mines in this share of its cells.
quick-field-size = Field size...
    .help = Choose the columns and rows of the board, and the size of each cell.
quick-safe-click = Safe first click
    .help = The first cell that you open is never a mine.
title-mines = Mines
title-field-size = Field size
welcome-puzzle = Start from the open cells. A dash is a safe cell with no clue. The clock starts with your first move.
welcome-covered = The numbers that you see are enough to begin. Point at one to see the cells that it counts.
welcome-any = The first click may be a mine.
welcome-corners = The corners are safe.
welcome-help = F1 tells how to play.
spot-fault = This notice stays until the file is mended, or until you choose another.
code-copied-early = The board is on the clipboard. That gives away the mines, so this game counts as assisted.
after-a-mine = Press { $explain } to see whether you could have known, { $undo } to take the move back, or { $restart } for a new game.
    .touch = Help > Explain tells if you could have known. Game > Undo takes the move back, and the face starts anew.
after-a-loss = Press { $restart } for a new game, or { $summary } for the summary.
    .touch = Tap the face for a new game.
after-a-win = Enter goes on, and { $summary } shows the measures.
    .touch = Tap the face to go on.
outcome-record = That is a new first place!
not-in-a-replay = A replay cannot be changed; Esc goes back to your game.
    .touch = A replay cannot be changed.
not-dealt = The mines are not laid until the first click.
no-mine-hit = Only a move that hit a mine can be taken back, or the leaving of a game before the next has begun.
welcome-way-back = { $undo } brings back the game that you left.
game-is-over = This game is over.
game-is-paused = The game is paused.
not-begun = The game has not begun: open a cell first.
too-few-mines-for-hints = A board with fewer than 50 mines has no hints, but Explain always works.
no-hints-left = You have used every hint, but Explain always works.
no-earlier-line = There is no earlier line of an explanation to go back to.
not-lost = The game is not lost.
mines-are-shown = The mines are shown already.
not-over = There is no summary until the game is over.
no-last-game = No game has been finished yet.
no-modes = Turn on "Search and Flag modes" in Options first.
nothing-to-sweep = No single clue settles a cell now, so there is nothing to automark.
no-such-level = There is no level with that number. The Board menu lists them.
no-such-key = That key does nothing here. F1 lists the keys.
ask-armed = Click a cell to learn whether it can be a mine, or what its clue means. Esc cancels.
    .touch = Tap a cell to learn whether it can be a mine, or what its clue means.
hint-armed = Click a cell: it is opened if safe, and flagged if not. Esc cancels.
    .touch = Tap a cell: it is opened if safe, and flagged if not.
code-copied = The board's code is on the clipboard.
link-copied = The link is on the clipboard.
link-has-no-site = The link is on the clipboard, and can be pasted into Pennant. For one that a browser opens, put the address of Pennant's page in settings.toml as `site`.
link-has-a-rule = This rule came with the link. Nothing of its games is stored unless you install it.
rule-is-installed = This rule is installed already.
rule-installed = The rule is installed as `{ $name }`.
only-in-a-page = Only Pennant's web page can do that.
page-under-way = The page is being made, and will be among your downloads.
remix-title = Remix: { $rule }
remix-how = Change the text, and the board follows. Esc and then Tab leaves the editor.
    .touch = Change the text, and the board follows.
remix-works = The board plays by this text, and the link carries it.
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
grade-sees-all = This rule hides clues, so the board may be harder than its difficulty says.
pencil-in-hand = You hold the { $color } pencil. Drag to draw, or click a cell to add or rub out { $color ->
        [orange] a square
        [blue] a plus
       *[pink] a triangle
    }. { $key } takes the next color and then the eraser, and Esc puts the pencil away.
    .touch = Drag to draw, or tap a cell to mark it. The same button takes the next color, and then the eraser.
pencil-is-full = The board has no room for more strokes. Erase some first.
eraser-in-hand = You hold the eraser. Drag it over a stroke to rub that out. { $key } puts it away.
    .touch = Drag the eraser over a stroke to rub that out. The same button puts it away.
what-if-in-use = What if? A left click supposes that a cell is safe, and a right click that it is a mine, of each kind in turn. A broken clue turns red. { $key } drops all trial marks.
    .touch = A tap supposes that a cell is safe, and a long press that it is a mine. A broken clue turns red. The same button drops all trial marks.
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
    .touch = The clues are being worked out...
guess-mines-are-told = This rule has told you where mines lie, so they could not move, and luck decided.
odds-exact = The chance of a mine in each cell, in percent. These odds are exact.
odds-estimated = The chance of a mine in each cell, in percent. These odds are an estimate.
odds-hidden = The chance of a mine in each cell, in percent, leaving out the clues that the rule hides.

## Explanations

advice-wrong-flag = The flag in the dashed frame is wrong.
advice-a-wrong-flag = One of your flags is wrong.
advice-verdict = { $found }, as { $method ->
    [single] one clue shows
    [count] counting shows
    [chain] a chain shows
    [parity] odd and even show
   *[other] supposing otherwise shows
}.
advice-may-not-be-smallest = There may be a simpler step.
advice-premises = Look at { $names }.
advice-flag-in-doubt = A flag under a pattern is not proved yet.
advice-leans = { $cells } { $count ->
    [one] is a mine
   *[other] are mines
} by an earlier step.
advice-leans-on-safe = { $cells } { $count ->
    [one] is
   *[other] are
} safe by an earlier step.
advice-has-step = There is a step, so you need not guess.
advice-only-mines = You must guess. A mine can still be proved, but no safe cell.
advice-no-step = There is no step, so you must guess.
advice-next-premises = ({ $key }: how)
advice-next-verdict = ({ $key }: what follows)
advice-next-argument = ({ $key }: step by step)
advice-next-line = ({ $key }: go on)
advice-is-safe = A can be proved safe: no layout with a mine there fits.
advice-is-mine = A can be proved to be a mine.
advice-may-be-mine = A is not proved safe.
advice-may-be-mine-hidden = The clues that show do not prove A safe, but a hidden one might.
advice-layout = The hollow diamonds show a layout that fits all you see, and has a mine at A.
advice-layout-after-loss = The hollow diamonds show one layout that fits all you saw, with the mine that went off.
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
pattern-is = { $reduced ->
    [yes] Less the mines that they have, they
   *[no] They
} make the { $name } pattern.
pattern-begins = { $reduced ->
    [yes] Less the mines that they have, they
   *[no] They
} begin the { $name } pattern.
pattern-named = The { $name } pattern.
premise-clue = the { $label }
premise-row = the row's { $label }
premise-column = the column's { $label }
premise-line = the line's { $label }
premise-line-right = the down-right line's { $label }
premise-line-left = the down-left line's { $label }
premise-region = the region's { $label }
premise-colored = the { $color } region's { $label }
premise-law = the law
premise-law-says = "{ $says }"
premise-kind = the count of "{ $name }" mines
premise-total = the mine total
premise-many = these { $count } clues
premise-with-meaning = { $name } ({ $meaning })
cells-these = { $count ->
    [one] this cell
   *[other] these { $count } cells
}
cells-shared = { $count ->
    [one] the shared cell
   *[other] the shared cells
}
cells-other = { $count ->
    [one] the one other cell
   *[other] the { $count } other cells
}
cells-its-other = { $count ->
    [one] its other cell
   *[other] its { $count } other cells
}
cells-their-other = { $count ->
    [one] their other cell
   *[other] their { $count } other cells
}
cells-of = { $cells } of { $names }
found-safe = { $cells } { $count ->
    [one] is
   *[other] are
} safe
found-mines = { $cells } { $count ->
    [one] is a mine
   *[other] are mines
}
found-kind = { $cells } { $count ->
    [one] is a "{ $name }" mine
   *[other] are "{ $name }" mines
}
found-not-kind = { $cells } { $count ->
    [one] is a mine
   *[other] are mines
} but not "{ $name }"
count-mines = { $bound ->
    [least] at least { $count }
    [most] at most { $count }
   *[exact] { $count }
} { $count ->
    [one] mine
   *[other] mines
}
count-kind = { $bound ->
    [least] at least { $count }
    [most] at most { $count }
   *[exact] { $count }
} "{ $name }" { $count ->
    [one] mine
   *[other] mines
}
count-needs = { $name } { $still ->
    [yes] still needs
   *[no] needs
} { $amount }
count-allows = { $name } { $still ->
    [yes] has room left for
   *[no] has room for
} { $amount }
count-allows-too = { $name } for { $amount }
count-many-need = { $names } still need { $sum } in all
count-many-allow = { $names } have room left for { $sum } in all
count-times = { $clause } (counted { $times } times)
count-in-all = { $clauses }, which makes { $sum }
count-said = { $side }.
count-within = { $side }, within { $shared }.
count-in-shared = { $side } in { $shared }.
count-overlap = A cell that several of them see counts for each.
count-sums = That is { $needed } needed against { $allowed } allowed.
count-leaves = That leaves { $left } for { $cells }, so { $count ->
    [one] it is a mine
   *[other] they are mines
}.
count-fills = That uses up { $names }, so { $cells } { $count ->
    [one] is
   *[other] are
} safe.
count-just-enough = { $side } and has only { $count } { $count ->
    [one] cell
   *[other] cells
} left, so { $found }.
count-full = { $side } has room for no more mines, so { $found }.
count-empty = { $side } allows no mine, so { $found }.
count-no-spare = That leaves none to spare, so { $found }.
count-too-few = That is too few.
count-too-many = That leaves { $left } for { $cells }, which is too many.
weight-of = a weight of { $bound ->
    [least] at least { $count }
    [most] at most { $count }
   *[exact] { $count }
}
weight-dyed = A mine on a dyed cell weighs 2.
weight-single = { $side } in { $count } { $count ->
    [one] cell
   *[other] cells
}, so { $found }.
weight-at-least = So { $added } must weigh at least { $left }: { $found }.
weight-at-most = So { $subtracted } can weigh at most { $left }: { $found }.
weight-more = So { $added } must outweigh { $subtracted } by at least { $left }: { $found }.
weight-less = So { $subtracted } can outweigh { $added } by at most { $left }: { $found }.
weight-impossible = that cannot be
chain-start = { $needs }, so { $found }.
chain-link = { $carried }, and { $needs }. So { $found }.
chain-holds = { $cells } hold exactly { $amount }
chain-alike = { $cells } are both mines or both safe
parity-odd = { $name } lacks an odd number of mines
parity-even = { $name } lacks an even number of mines
parity-sum = { $terms }, which is { $odd ->
    [yes] odd
   *[no] even
} in all.
parity-leaves = All cells but one are counted an even number of times, so { $found }.
parity-fails = But each cell is counted an even number of times.
unmet-too-many = But then { $name } has { $amount }, which is more than it allows.
unmet-too-few = But then { $name } gets { $amount }, which is less than it needs.
unmet-between = But then { $name } has exactly { $amount }, which it does not allow.
line-suppose = Suppose that { $found }.
line-suppose-too = Nothing more follows directly. Suppose also that { $found }.
line-clauses = { $most } and { $last }
line-follows = In every way that fits { $names }{ $parts ->
    [one] { "" }
   *[other] { " " }at once
}, { $found }.
line-unmet = { $parts ->
    [one] But then no way fits { $names }.
   *[other] But then no way fits { $names } at once.
}
line-too-few = But then { $names } { $parts ->
    [one] leaves
   *[other] leave
} room for only { $bound } of the mines still to find, not { $left }.
line-too-many = But then { $names } { $parts ->
    [one] needs
   *[other] need
} at least { $bound } of the mines still to find, not { $left }.
line-rules-out = So here { $found }.
line-fails = So { $found }.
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
evidence-lines = { $count ->
    [one] the line total { $mines }
   *[other] the line totals { $mines }
}
evidence-colored = the { $color } total { $mines }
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
outcome-unfinished = Left unfinished after { $time } s.
outcome-score = Score: { $score }.
outcome-assisted = (Assisted.)
measure-bbbv = Clicks needed
    .help = The fewest clicks that clear this board without chords. Ranked players call it 3BV.
measure-speed = Speed
    .help = How many of the needed clicks you made each second. Ranked players call it 3BV/s.
measure-done = { $all }, of which you made { $done }
measure-per-second = { $speed } needed clicks a second
measure-estimate = Time at this speed
    .help = How long the whole board would have taken, had you gone on as quickly.
measure-seconds = { $time } s for the whole board
measure-clicks = Your clicks
    .help = Every click on the board, useful or not.
measure-efficiency = Efficiency
    .help = The needed clicks that you made, for each click of yours. Chords can take it above 100%.
measure-openings = Empty areas
    .help = Each opens at one click. Ranked players call them openings.
measure-islands = Islands of clues
    .help = The groups of clues that border no empty area.
measure-zini = Clicks with flags
    .help = About how many clicks the board needs with flags and chords. Ranked players call it ZiNi.
measure-grade = Difficulty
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
metric-bbbv_solved-in-words = Needed clicks that you made
metric-bbbv_per_second-in-words = Needed clicks a second
metric-estimated_seconds-in-words = Seconds for the whole board
metric-ioe-in-words = Needed clicks for each of yours
metric-thrp-in-words = The same, for each useful click
metric-corr-in-words = Share of useful clicks
metric-rqp-in-words = Time over speed; less is better
metric-stnb-in-words = Speed, comparable across levels
metric-path-in-words = Pixels that the pointer traveled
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
own-files = Your files...
    .help = Add a mod, a replay or a board, or save all that this browser keeps as one zip.
title-files = Your files
files-about = This browser keeps your settings, times, games and plugins. You can also drop files on the page.
files-no-plugins = You have added no plugins.
files-plugin = Plugin
    .help = The plugins that you have added or made.
files-remove = Remove
    .help = Remove the plugin that is shown.
files-remove-surely = Really remove
    .help = It cannot be brought back.
files-add = Add files...
    .help = Choose a zip, a Lua file, a campaign, a board or a replay.
files-add-folder = Add folder...
    .help = Choose a folder of tiles or sounds.
files-save = Save all
    .help = Download one zip, which another browser and `pennant install` can take in.
files-saved = All your files are in the zip among your downloads.
drop-installed = Installed. Game > Your files lists what you have added.
drop-merged = Those files are merged with yours.

## Dialogs

button-ok = OK
    .help = Keep the changes (Enter).
    .touch-help = Keep the changes.
button-cancel = Cancel
    .help = Leave everything as it was (Esc).
    .touch-help = Leave everything as it was.
button-close = Close
    .help = Go back to the game (Esc).
    .touch-help = Go back to the game.
button-start = Start
    .help = Start a game on this board (Enter).
    .touch-help = Start a game on this board.
button-abandon = Abandon
    .help = Give up this game. It counts as played and not won.
button-keep-playing = Keep playing
    .help = Go back to the game (Esc).
    .touch-help = Go back to the game.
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
times-removing = Choose the time to remove, or clear the whole table.
    .help = Click, or press Enter, to remove this time.
button-begin-removing = Remove...
    .help = Remove one best time, or clear this table.
button-stop-removing = Back
    .help = Remove nothing.
button-clear-table = Clear the table
    .help = Remove all of this table's times, and its counts of games.
confirm-remove = Remove the time of { $time } s by { $name }? Its replay is kept.
confirm-clear = Remove all times and counts of games for { $board }? The replays and the plots in Statistics are kept.
button-remove = Remove
    .help = This cannot be undone.
button-keep = Keep
    .help = Go back to the table (Esc).
    .touch-help = Go back to the table.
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
    .touch-help = Open what you have typed.
title-export = Export the replay
export-evf = EVF, for ranked programs
    .help = The format of Metasweeper. The file is not marked as official.
export-rawvf = RAWVF, as text
    .help = The text form that the ranked community's tools read.
export-gif = GIF animation
    .help = A moving picture that anyone can watch. A long game takes a while.
export-pennant = Pennant replay
    .help = For a friend who has Pennant. It holds the rule too.
export-name = Name of the file
    .help = Without its ending. A name that is taken gets a number.
export-where = The file goes to "exports" in your folder.
export-folder = Open the folder
    .help = Show your exports in the file manager.
button-export = Export
    .help = Write the file (Enter).
    .touch-help = Write the file.
export-under-way = The file is being written...
export-done = Saved as { $path }
title-statistics = Statistics
    .help = Choose the board whose games are plotted.
plot-reading = Reading the log...
plot-totals = Played { $played }, won { $won } ({ $rate }%)
plot-no-games = No games on this board yet
plot-no-wins = No wins on this board yet
plot-left-out = Your assisted games are left out, unless you tick the box below.
plot-times-to-come = Each win will put a dot here for its time, and a line will show whether you are getting faster.
plot-speeds-to-come = Each win will put a dot here for its speed, which allows for how many clicks the board needed.
plot-histogram-to-come = Bars will show which times your wins take most often.
plot-win-rate-to-come = A line will show how many of your latest games you have won.
plot-records-to-come = Some boards need more clicks than others. Your best time for each number of clicks will be here.
plot-times = Time
    .help = Each dot is a win, and the line is the mean of the wins just before it.
plot-times-axes = Seconds of each win, over the games played
plot-speeds = Speed
    .help = Each dot is a win: the clicks that its board needed, for each second. Ranked players call it 3BV/s.
plot-speeds-axes = Needed clicks a second in each win, over the games played
plot-histogram = Usual times
    .help = How often your wins took each time.
plot-histogram-axes = Number of wins, by their seconds
plot-win-rate = Win rate
    .help = At each game, the share of the games just before it that you won.
plot-win-rate-axes = Percent won lately, over the games played
plot-records = Records
    .help = Your best time, for each number of clicks that a board needed. Ranked players call that number 3BV.
plot-records-axes = Best time in seconds, by the clicks needed
plot-record = { $bbbv } clicks needed: { $time } s, speed { $speed }, { $date }
    .help = Step through your best time for each number of clicks needed.
plot-assisted = Count assisted games too
    .help = Those with undo, Explain, Odds or automark, and those on a known board.
column-time = Time
    .help = Click, or press Enter, to watch this game.
column-score = Score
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
keys-tap = Tap
    .help = Open a cell; on a clue, chord
keys-hold = Hold
    .help = Set or lift a flag
keys-fingers = Two fingers
    .help = Move the board, and zoom
keys-lesson = In Explain
    .help = Tap the text to go on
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
    .help = Name, language, the clock and best times.
page-colors = Colors
    .help = Your own colors in place of the theme's.
setting-level = Level
    .help = A ready-made board. Changing a number below makes it a custom one.
setting-width = Columns
    .help = From 2 to 1000.
setting-height = Rows
    .help = From 2 to 1000.
setting-size = Columns x rows
    .help = Write it as in 30x16. Another size starts a new game.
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
    .help = One clue at a time is always enough.
difficulty-medium = Medium
    .help = At some point you need two clues at once.
difficulty-hard = Hard
    .help = At some point you need three or four clues at once.
difficulty-hardest = Hardest
    .help = At some point you need five or more clues at once.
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
    .help = The first board waits for Enter, which also starts anew after a game.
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
setting-home_button = Home button in the menu bar
    .help = Without it the bar has only its menus, and Home is in the Game menu.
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
setting-hide_clock = Hide the clock
    .help = The time still counts, and shows when the game is over.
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

## Names of plugins. The key is `named` and the words of the name.

named-antimine = Antimine
named-area = Area
named-balance = Balance
named-cairo = Cairo
named-classic = Classic
named-connected = Connected
named-cross = Cross
named-cylinder = Cylinder
named-diamond = Diamond
named-distance = Distance
named-districts = Districts
named-double = Double
named-duel = Duel
named-dungeon = Dungeon
named-dual = Dual
named-eyesight = Eyesight
named-fog = Fog
named-hex = Hex
named-knight = Knight
named-ledger = Ledger
named-honeycomb = Honeycomb
named-palette = Palette
named-mosaic = Mosaic
named-nonogram = Nonogram
named-liar = Liar
named-lives = Lives
named-medley = Medley
named-multiple = Multiple
named-negation = Negation
named-octagons = Octagons
named-outside = Outside
named-partition = Partition
named-quad = Quad
named-snake = Snake
named-time-attack = Time Attack
named-torus = Torus
named-triangle = Triangle
named-triplet = Triplet
named-wall = Wall
named-amber = Amber
named-gray = Gray
named-crossing = Crossing
named-expedition = Expedition
named-lantern = Lantern
named-meadow = Meadow
named-neon = Neon
named-ocean = Ocean
named-crossword = Crossword
named-jumbo = Jumbo
named-large = Large
named-monochrome = Monochrome
named-small = Small
named-beeper = Beeper
named-ranked = Ranked

## What plugins say. The key is `said` and the words of one of their sentences.

## Rules

said-every-row-and-every-column-holds-the-same-number-of-mines =
    Every row and every column holds the same number of mines.
said-all-mines-form-one-group-touching-by-sides-or-corners = All mines form one group, touching by sides or corners.
said-a-number-counts-the-mines-up-to-two-steps-above-below-left-and-right =
    A number counts the mines up to two steps above, below, left and right.
said-cold-stones-over-a-torchlit-floor-with-nine-monsters-and-their-treasure-16-pixels-a-cell =
    Cold stones over a torchlit floor, with nine monsters and their treasure, 16 pixels a cell.
said-stone-steel-and-a-dragon-with-a-slow-harp-in-the-dark = Stone, steel and a dragon, with a slow harp in the dark.
said-a-torchlit-hall-before-a-dragon-s-hoard-with-music = A torchlit hall before a dragon's hoard, with music.
said-a-number-adds-up-the-strength-of-the-monsters-around-it = A number adds up the strength of the monsters around it.
said-grow-strong-and-slay-the-dragon = Grow strong, and slay the dragon.
said-click-any-stone-to-light-your-torch = Click any stone to light your torch.
said-click-a-monster-to-fight-it-you-lose-its-strength-in-hearts =
    Click a monster to fight it: you lose its strength in hearts.
said-a-full-bar-brings-a-level-and-heals-you = A full bar brings a level and heals you.
said-keys-1-to-9-mark-a-cell = Keys 1 to 9 mark a cell.
said-a-new-level-your-hearts-are-full = A new level! Your hearts are full.
said-you-are-strong-enough-for-the-dragon = You are strong enough for the dragon.
said-the-dragon-is-wounded = The dragon is wounded.
said-strike-it-again = Strike it again!
said-that-monster-was-too-strong = That monster was too strong.
said-this-fight-would-take-your-last-heart = This fight would take your last heart.
said-drink-first-or-click-again-if-you-must = Drink first, or click again if you must.
said-you-have-no-potion = You have no potion.
said-look-for-one-under-the-stones = Look for one under the stones.
said-your-hearts-are-full = Your hearts are full.
said-a-chest-take-one-thing = A chest! Take one thing.
said-a-potion-fills-your-hearts = A potion fills your hearts.
said-a-shield-takes-the-next-blow = A shield takes the next blow.
said-a-map-shows-six-monsters = A map shows six monsters.
said-rat = rat
said-bat = bat
said-slime = slime
said-skeleton = skeleton
said-spider = spider
said-witch = witch
said-watcher = watcher
said-ogre = ogre
said-dragon = dragon
said-warm-sand-over-tide-pools-with-a-red-crew-and-a-blue-one-16-pixels-a-cell =
    Warm sand over tide pools, with a red crew and a blue one, 16 pixels a cell.
said-spades-in-the-sand-a-ship-s-bell-and-a-cannon-with-a-shanty-by-the-surf =
    Spades in the sand, a ship's bell and a cannon, with a shanty by the surf.
said-two-ships-lie-off-a-sandbank-at-sunset-with-music = Two ships lie off a sandbank at sunset, with music.
said-dig-by-turns-and-again-whenever-you-find-a-mine = Dig by turns, and again whenever you find a mine.
said-be-the-first-to-find-half-of-the-mines = Be the first to find half of the mines.
said-here-you-want-to-hit-the-mines = Here you want to hit the mines.
said-you-are-red = You are Red.
said-who-is-blue = Who is Blue?
said-the-deckhand-an-easy-computer = The deckhand, an easy computer
said-the-mate-a-good-computer = The mate, a good computer
said-the-admiral-a-hard-computer = The admiral, a hard computer
said-a-friend-at-this-mouse = A friend, at this mouse
said-it-is-red-s-turn = It is Red's turn.
said-it-is-blue-s-turn = It is Blue's turn.
said-red-wins-the-duel = Red wins the duel.
said-blue-wins-the-duel = Blue wins the duel.
said-the-computer-wins-the-duel = The computer wins the duel.
said-cannon = Cannon
said-aim-the-cannon-it-digs-up-nine-cells = Aim the cannon: it digs up nine cells.
said-each-side-has-one-shot-and-may-fire-it-only-while-it-is-behind =
    Each side has one shot, and may fire it only while it is behind.
said-click-where-you-think-a-mine-is = Click where you think a mine is.
said-wait-for-your-turn = Wait for your turn.
said-dig-with-a-left-click-on-a-covered-cell = Dig with a left click on a covered cell.
said-the-board-is-a-diamond = The board is a diamond.
said-mines-come-in-pairs-each-has-exactly-one-other-beside-above-or-below-it =
    Mines come in pairs: each has exactly one other beside, above or below it.
said-a-number-counts-the-safe-cells-it-sees-along-its-row-and-column-itself-too =
    A number counts the safe cells it sees along its row and column, itself too.
said-a-number-is-the-size-of-all-the-mine-groups-at-its-sides =
    A number is the size of all the mine groups at its sides.
said-mines-that-share-a-side-are-one-group = Mines that share a side are one group.
said-a-number-is-the-distance-to-the-nearest-mine-in-steps-from-side-to-side =
    A number is the distance to the nearest mine, in steps from side to side.
said-numbers-show-only-near-your-last-move = Numbers show only near your last move.
said-each-pentagon-touches-seven-others = Each pentagon touches seven others.
said-each-cell-touches-twelve-others-at-its-sides-and-at-its-corners =
    Each cell touches twelve others, at its sides and at its corners.
said-an-octagon-touches-eight-cells-and-a-small-square-touches-four =
    An octagon touches eight cells, and a small square touches four.
said-the-left-edge-joins-the-right-a-number-at-either-also-counts-the-far-side =
    The left edge joins the right: a number at either also counts the far side.
said-the-numbers-beside-the-board-count-the-mines-in-each-row-and-column =
    The numbers beside the board count the mines in each row and column.
said-the-small-number-in-a-district-s-corner-counts-the-mines-in-that-district =
    The small number in a district's corner counts the mines in that district.
said-a-number-adds-up-the-mines-that-it-sees-and-a-double-mine-counts-as-two =
    A number adds up the mines that it sees, and a double mine counts as two.
said-a-number-adds-1-for-each-mine-that-it-sees-and-takes-1-off-for-each-antimine =
    A number adds 1 for each mine that it sees, and takes 1 off for each antimine.
said-0-means-that-they-cancel = ±0 means that they cancel.
said-single = single
said-double = double
said-mine = mine
said-antimine = antimine
said-a-tag-beside-a-number-tells-how-it-counts = A tag beside a number tells how it counts.
said-point-at-a-cell-to-read-how = Point at a cell to read how.
said-this-is-an-ordinary-number-which-counts-the-mines-around-it =
    This is an ordinary number, which counts the mines around it.
said-this-number-counts-only-the-mines-at-its-sides = This number counts only the mines at its sides.
said-this-number-counts-the-mines-a-knight-s-move-away = This number counts the mines a knight's move away.
said-this-number-counts-the-unbroken-runs-of-mines-around-it = This number counts the unbroken runs of mines around it.
said-each-cell-touches-six-others = Each cell touches six others.
said-3-is-three-mines-in-one-run-and-3-is-three-that-are-not =
    { "{3}" } is three mines in one run, and -3- is three that are not.
said-flags-are-checked-a-mine-counts-those-within-two-steps =
    Flags are checked; a mine counts those within two steps.
said-this-number-counts-the-mines-that-touch-it =
    This number counts the mines that touch it.
said-this-mine-counts-the-other-mines-within-two-steps =
    This mine counts the other mines within two steps.
said-n-mines-in-one-run =
    { $n } mines in one run
said-n-mines-not-in-one-run =
    { $n } mines, not in one run
said-the-numbers-beside-the-board-count-the-mines-on-the-cells-of-each-color =
    The numbers beside the board count the mines on the cells of each color.
said-every-number-shows-from-the-start-and-counts-the-mines-in-its-own-cell-and-those-around-it =
    Every number shows from the start, and counts the mines in its own cell and those around it.
said-the-numbers-beside-each-row-and-column-are-the-lengths-of-its-runs-of-mines-in-order =
    The numbers beside each row and column are the lengths of its runs of mines, in order.
said-a-number-counts-the-mines-a-knight-s-move-away = A number counts the mines a knight's move away.
said-every-number-is-one-too-many-or-one-too-few = Every number is one too many or one too few.
said-you-have-three-lives-only-the-third-mine-ends-the-game = You have three lives: only the third mine ends the game.
said-a-mine-on-a-dyed-cell-counts-twice = A mine on a dyed cell counts twice.
said-dyed-and-undyed-mines-cancel-each-other-out-so-a-number-shows-their-difference =
    Dyed and undyed mines cancel each other out, so a number shows their difference.
said-the-safe-cells-form-one-group-and-every-group-of-mines-reaches-the-edge =
    The safe cells form one group, and every group of mines reaches the edge.
said-n-run-of-mines = { $n } run of mines
said-n-separate-runs-of-mines = { $n } separate runs of mines
said-one-run-of-mines-of-length-n = one run of mines, of length { $n }
said-separate-runs-of-mines-of-lengths-n = separate runs of mines, of lengths { $n }
said-it-sees-only-itself = it sees only itself
said-it-sees-n-safe-cells-itself-too = it sees { $n } safe cells, itself too
said-no-mine-at-its-sides = no mine at its sides
said-a-lone-mine-at-one-side = a lone mine at one side
said-n-mines-in-the-groups-at-its-sides = { $n } mines in the groups at its sides
said-no-mine-can-be-reached = no mine can be reached
said-a-mine-at-one-of-its-sides = a mine at one of its sides
said-the-nearest-mine-is-n-steps-away = the nearest mine is { $n } steps away
said-mines-worth-n-a-dyed-one-counting-twice = mines worth { $n }, a dyed one counting twice
said-as-many-dyed-mines-as-undyed = as many dyed mines as undyed
said-dyed-and-undyed-mines-differ-by-n = dyed and undyed mines differ by { $n }
said-each-unbroken-run-of-mines-around-a-number-counts-as-only-one =
    Each unbroken run of mines around a number counts as only one.
said-every-2x2-block-holds-a-mine = Every 2x2 block holds a mine.
said-the-mines-form-one-path-side-to-side-that-neither-branches-nor-loops =
    The mines form one path, side to side, that neither branches nor loops.
said-beat-the-countdown-each-cell-you-open-adds-a-second-up-to-five-a-move =
    Beat the countdown: each cell you open adds a second, up to five a move.
said-opposite-edges-join-a-number-at-the-edge-also-counts-the-far-side =
    Opposite edges join: a number at the edge also counts the far side.
said-no-three-mines-stand-in-a-line-diagonals-included = No three mines stand in a line, diagonals included.
said-each-unbroken-run-of-mines-around-a-cell-gets-a-number-of-its-own-its-length =
    Each unbroken run of mines around a cell gets a number of its own: its length.

## Laws

said-every-row-holds-the-same-number-of-mines = every row holds the same number of mines
said-every-column-holds-the-same-number-of-mines = every column holds the same number of mines
said-all-mines-form-one-group = all mines form one group
said-each-mine-has-exactly-one-mine-beside-above-or-below-it = each mine has exactly one mine beside, above or below it
said-the-safe-cells-form-one-group-by-sides = the safe cells form one group, by sides
said-every-group-of-mines-reaches-the-edge-by-sides = every group of mines reaches the edge, by sides
said-the-mines-form-one-path-with-no-loop = the mines form one path with no loop
said-the-path-of-mines-does-not-branch = the path of mines does not branch
said-no-three-mines-stand-in-a-line = no three mines stand in a line

## First steps

said-first-steps = First steps
said-from-the-first-1-to-counting-the-last-mines = From the first 1 to counting the last mines.
said-one = One
said-a-number-counts-the-mines-that-touch-it = A number counts the mines that touch it.
said-the-1-in-the-corner-touches-only-one-covered-cell-so-that-is-the-mine-click-the-other-one =
    The 1 in the corner touches only one covered cell, so that is the mine: click the other one.
said-enough = Enough
said-once-you-know-all-the-mines-of-a-number-the-other-cells-around-it-are-safe =
    Once you know all the mines of a number, the other cells around it are safe.
said-find-the-mine-first-and-then-look-at-the-1-to-its-right = Find the mine first, and then look at the 1 to its right.
said-three-of-three = Three of three
said-a-3-that-touches-just-three-covered-cells-has-a-mine-in-each =
    A 3 that touches just three covered cells has a mine in each.
said-then-see-which-number-has-enough = Then see which number has enough.
said-flags = Flags
said-right-click-a-mine-to-flag-it-so-that-you-need-not-remember-it =
    Right-click a mine to flag it, so that you need not remember it.
said-the-counter-at-the-top-left-shows-how-many-are-still-to-find =
    The counter at the top left shows how many are still to find.
said-blanks = Blanks
said-a-blank-cell-touches-no-mine-so-everything-around-it-opens-by-itself =
    A blank cell touches no mine, so everything around it opens by itself.
said-chords = Chords
said-click-a-number-whose-mines-are-all-flagged-and-its-other-cells-open-at-once =
    Click a number whose mines are all flagged, and its other cells open at once.
said-flag-the-mine-and-then-click-the-1-to-its-right = Flag the mine, and then click the 1 to its right.
said-corners = Corners
said-look-at-the-corners-first-a-1-at-the-tip-of-a-covered-block-touches-only-that-tip =
    Look at the corners first: a 1 at the tip of a covered block touches only that tip.
said-step-by-step = Step by step
said-each-cell-that-you-open-tells-you-about-the-next = Each cell that you open tells you about the next.
said-no-level-needs-a-guess-and-if-you-are-stuck-explain-in-the-help-menu-shows-a-step =
    No level needs a guess, and if you are stuck, Explain in the Help menu shows a step.
said-the-first-1-has-its-mine-in-one-of-two-cells = The first 1 has its mine in one of two cells.
said-the-second-1-touches-both-of-them-so-its-third-cell-is-safe =
    The second 1 touches both of them, so its third cell is safe.
said-1-1-in-a-pocket = 1-1 in a pocket
said-the-lower-1-has-its-mine-in-one-of-two-cells-and-the-upper-1-touches-both =
    The lower 1 has its mine in one of two cells, and the upper 1 touches both.
said-so-all-three-cells-above-are-safe = So all three cells above are safe.
said-the-cells-that-the-2-shares-with-the-1-hold-only-one-mine-so-its-other-cell-is-a-mine =
    The cells that the 2 shares with the 1 hold only one mine, so its other cell is a mine.
said-that-leaves-the-far-cell-of-the-1-safe = That leaves the far cell of the 1 safe.
said-a-1-2-1-is-a-1-2-from-each-side-the-mines-lie-above-the-1s-and-the-other-three-cells-are-safe =
    A 1-2-1 is a 1-2 from each side: the mines lie above the 1s, and the other three cells are safe.
said-in-a-1-2-2-1-the-mines-lie-above-the-2s-and-the-other-four-cells-are-safe =
    In a 1-2-2-1 the mines lie above the 2s, and the other four cells are safe.
said-reducing = Reducing
said-take-the-mines-that-you-know-away-from-a-number = Take the mines that you know away from a number.
said-each-2-here-touches-a-corner-mine-so-the-2-2-is-really-a-1-1 =
    Each 2 here touches a corner mine, so the 2-2 is really a 1-1.
said-in-disguise = In disguise
said-take-the-mine-in-the-middle-away-from-the-2-3-2-and-a-pattern-that-you-know-is-left =
    Take the mine in the middle away from the 2-3-2, and a pattern that you know is left.
said-round-the-corner = Round the corner
said-each-1-lets-the-3-have-only-one-mine-on-its-side-so-the-third-lies-in-the-corner-between-them =
    Each 1 lets the 3 have only one mine on its side, so the third lies in the corner between them.
said-that-leaves-the-far-cell-of-each-1-safe = That leaves the far cell of each 1 safe.
said-the-counter = The counter
said-no-number-sees-behind-this-wall = No number sees behind this wall.
said-flag-its-mines-when-the-counter-shows-0-all-that-is-left-is-safe =
    Flag its mines: when the counter shows 0, all that is left is safe.
said-the-last-mine = The last mine
said-flag-what-you-can-and-count-one-mine-is-left = Flag what you can, and count: one mine is left.
said-the-2-on-the-right-needs-it-so-each-cell-that-this-2-does-not-touch-is-safe =
    The 2 on the right needs it, so each cell that this 2 does not touch is safe.
said-saying-nothing = Saying nothing
said-in-a-puzzle-some-safe-cells-show-a-dash-instead-of-a-number-and-some-mines-show-from-the-start =
    In a puzzle some safe cells show a dash instead of a number, and some mines show from the start.
said-the-other-numbers-are-still-enough = The other numbers are still enough.
said-all-together = All together
said-this-board-needs-a-1-1-reducing-and-at-the-very-end-the-counter =
    This board needs a 1-1, reducing and, at the very end, the counter.
said-after-it-you-are-ready-for-any-game = After it you are ready for any game.
said-reading-numbers = Reading numbers
said-picking-up-speed = Picking up speed
said-patterns = Patterns
said-finishing-a-board = Finishing a board
said-you-know-all-that-a-real-game-asks-of-you = You know all that a real game asks of you.
said-its-board-is-larger-and-the-clock-runs-but-the-first-click-is-safe =
    Its board is larger and the clock runs, but the first click is safe.
said-will-you-try-one = Will you try one?
said-grand-tour = Grand tour
said-three-levels-for-each-rule-that-changes-the-logic-from-tiny-to-hard =
    Three levels for each rule that changes the logic, from tiny to hard.
said-every-stop-on-this-tour-changes-one-thing-about-minesweeper =
    Every stop on this tour changes one thing about Minesweeper.
said-the-line-above-the-board-tells-you-what = The line above the board tells you what.
said-no-level-needs-a-guess-and-the-map-lets-you-take-them-in-any-order =
    No level needs a guess, and the map lets you take them in any order.
said-that-was-the-last-stop-of-the-tour = That was the last stop of the tour.
said-puzzles-on-home-has-no-end-of-boards-under-each-of-these-rules =
    Puzzles, on Home, has no end of boards under each of these rules.
said-new-neighbors = New neighbors
said-joined-edges = Joined edges
said-other-shapes = Other shapes
said-counting-by-totals = Counting by totals
said-mines-of-other-weights = Mines of other weights
said-strange-numbers = Strange numbers
said-laws-of-the-land = Laws of the land
said-groups-and-paths = Groups and paths
said-count-the-cells-that-share-a-side-with-the-number = Count the cells that share a side with the number.
said-the-cells-at-a-number-s-corners-do-not-count = The cells at a number's corners do not count.
said-a-number-says-nothing-about-the-cells-that-touch-it = A number says nothing about the cells that touch it.
said-start-at-an-edge-and-look-across-to-the-other = Start at an edge, and look across to the other.
said-even-a-number-in-the-corner-has-eight-neighbors = Even a number in the corner has eight neighbors.
said-the-small-squares-see-least-so-they-tell-most = The small squares see least, so they tell most.
said-a-shared-corner-is-enough-to-count = A shared corner is enough to count.
said-two-numbers-side-by-side-share-most-of-their-cells = Two numbers side by side share most of their cells.
said-an-odd-number-needs-a-mine-on-an-undyed-cell = An odd number needs a mine on an undyed cell.
said-a-0-may-touch-mines-as-many-dyed-as-undyed = A 0 may touch mines, as many dyed as undyed.
said-a-0-can-only-mean-one-mine = A 0 can only mean one mine.
said-two-runs-need-a-safe-cell-between-them = Two runs need a safe cell between them.
said-two-numbers-in-one-cell-mean-two-runs-with-a-gap-between-them =
    Two numbers in one cell mean two runs, with a gap between them.
said-a-number-counts-each-mine-of-a-group-however-far-the-group-runs =
    A number counts each mine of a group, however far the group runs.
said-every-cell-that-is-nearer-than-the-number-says-is-safe = Every cell that is nearer than the number says is safe.
said-a-mine-blocks-the-view-so-a-small-number-has-mines-close-by =
    A mine blocks the view, so a small number has mines close by.
said-read-the-tag-before-you-read-the-number = Read the tag before you read the number.
said-if-three-cells-of-a-block-are-safe-the-fourth-is-a-mine = If three cells of a block are safe, the fourth is a mine.
said-the-cell-at-either-end-of-two-mines-in-a-line-is-safe = The cell at either end of two mines in a line is safe.
said-once-a-mine-has-its-partner-the-cells-at-the-sides-of-both-are-safe =
    Once a mine has its partner, the cells at the sides of both are safe.
said-divide-the-counter-by-the-number-of-rows = Divide the counter by the number of rows.
said-a-cell-that-is-cut-off-from-the-known-mines-is-safe = A cell that is cut off from the known mines is safe.
said-no-mine-may-shut-a-safe-cell-in = No mine may shut a safe cell in.
said-no-mine-has-more-than-two-others-at-its-sides = No mine has more than two others at its sides.
said-look-for-a-row-or-a-column-that-is-full-or-empty = Look for a row or a column that is full or empty.
said-once-a-district-has-its-mines-the-rest-of-it-is-safe = Once a district has its mines, the rest of it is safe.
said-a-number-may-be-larger-than-the-count-of-its-covered-cells =
    A number may be larger than the count of its covered cells.
said-an-antimine-must-stay-covered-like-any-other-mine = An antimine must stay covered like any other mine.
said-clues-in-other-places = Clues in other places
said-flag-a-mine-as-soon-as-you-know-it-since-it-may-have-a-number-too =
    Flag a mine as soon as you know it, since it may have a number too.
said-cells-of-one-color-count-together-however-far-apart-they-lie = Cells of one color count together, however far apart they lie.
said-a-cell-with-a-number-may-be-a-mine-itself = A cell with a number may be a mine itself.
said-begin-with-the-line-whose-runs-need-the-most-room = Begin with the line whose runs need the most room.

## Lantern night

said-lantern-night = Lantern night
said-thirty-drawn-levels-with-one-idea-each-from-gentle-to-very-hard =
    Thirty drawn levels with one idea each, from gentle to very hard.
said-thirty-paper-lanterns-hang-dark-along-the-way-from-the-garden-to-the-lake =
    Thirty paper lanterns hang dark along the way from the garden to the lake.
said-each-has-its-own-shape-and-its-own-trick-and-the-line-above-the-board-gives-you-a-hint =
    Each has its own shape and its own trick, and the line above the board gives you a hint.
said-none-needs-a-guess = None needs a guess.
said-light-them-all = Light them all.
said-the-last-lantern-rises-over-the-lake-and-the-whole-way-back-to-the-garden-is-lit =
    The last lantern rises over the lake, and the whole way back to the garden is lit.
said-the-level-editor-on-home-has-paper-for-one-of-your-own = The level editor, on Home, has paper for one of your own.
said-the-garden = The garden
said-find-the-three-green-mines-in-the-leaves = Find the three green mines in the leaves.
said-then-the-stem-is-safe-and-you-can-climb-it = Then the stem is safe, and you can climb it.
said-tulip = Tulip
said-a-run-of-1-a-gap-and-a-run-of-6-take-all-eight-cells-of-the-lit-row =
    A run of 1, a gap and a run of 6 take all eight cells of the lit row.
said-begin-with-the-lines-that-have-no-room-to-spare = Begin with the lines that have no room to spare.
said-toadstool = Toadstool
said-the-3-has-five-cells-left-for-its-run-of-three = The { "{3}" } has five cells left for its run of three.
said-wherever-the-run-begins-it-covers-the-middle-one = Wherever the run begins, it covers the middle one.
said-daisy = Daisy
said-a-9-is-a-mine-with-mines-all-around-it-and-a-0-is-just-the-opposite =
    A 9 is a mine with mines all around it, and a 0 is just the opposite.
said-work-outward-from-those = Work outward from those.
said-apple = Apple
said-both-wings-begin-with-the-same-numbers = Both wings begin with the same numbers.
said-do-not-trust-the-mirror = Do not trust the mirror.
said-butterfly = Butterfly
said-small-creatures = Small creatures
said-the-two-mines-of-the-2-do-not-touch-each-other = The two mines of the -2- do not touch each other.
said-so-one-of-them-must-lie-beside-the-lit-1 = So one of them must lie beside the lit 1.
said-bee = Bee
said-only-a-mine-sees-as-far-as-the-other-wing = Only a mine sees as far as the other wing.
said-flag-the-lit-one-and-read-its-number = Flag the lit one, and read its number.
said-ladybug = Ladybug
said-the-6-sees-all-that-the-3-at-the-edge-sees-and-three-cells-more =
    The 6 sees all that the 3 at the edge sees, and three cells more.
said-the-difference-lies-in-those-three = The difference lies in those three.
said-frog = Frog
said-no-number-sees-into-the-heart-of-the-shell = No number sees into the heart of the shell.
said-go-all-the-way-around-it-and-then-look-at-the-counter = Go all the way around it, and then look at the counter.
said-snail = Snail
said-the-snake-is-all-in-one-piece = The snake is all in one piece.
said-if-it-lies-in-the-nook-behind-the-5-it-has-only-one-way-out = If it lies in the nook behind the 5, it has only one way out.
said-grass-snake = Grass snake
said-the-woods = The woods
said-push-the-runs-of-the-lit-row-to-the-far-left-and-then-to-the-far-right =
    Push the runs of the lit row to the far left, and then to the far right.
said-a-cell-that-the-same-run-covers-both-times-is-a-mine = A cell that the same run covers both times is a mine.
said-fox = Fox
said-the-cap-has-two-mines-and-the-lit-2-needs-them-both = The cap has two mines, and the lit 2 needs them both.
said-acorn = Acorn
said-the-6-and-the-1-differ-by-five-and-each-has-just-five-cells-that-the-other-does-not-see =
    The 6 and the 1 differ by five, and each has just five cells that the other does not see.
said-owl = Owl
said-here-only-the-lines-have-numbers = Here only the lines have numbers.
said-the-three-lit-ones-form-a-triangle-and-what-one-takes-at-a-corner-binds-the-next =
    The three lit ones form a triangle, and what one takes at a corner binds the next.
said-fir = Fir
said-the-lit-3-sees-only-one-cell-that-the-lit-2-does-not = The lit 3 sees only one cell that the lit 2 does not.
said-pitch-the-tent-from-there = Pitch the tent from there.
said-tent = Tent
said-the-town = The town
said-the-lit-row-has-lost-its-numbers-and-so-have-five-columns = The lit row has lost its numbers, and so have five columns.
said-the-lines-that-cross-them-fill-them-in = The lines that cross them fill them in.
said-teapot = Teapot
said-mines-block-the-arch = Mines block the arch.
said-go-around-the-back-where-the-left-tower-touches-the-right = Go around the back, where the left tower touches the right.
said-town-gate = Town gate
said-a-run-along-a-line-leaps-over-the-arches = A run along a line leaps over the arches.
said-wherever-the-4-begins-it-rests-on-the-pier-in-the-middle = Wherever the { "{4}" } begins, it rests on the pier in the middle.
said-bridge = Bridge
said-the-orange-roof-has-two-mines = The orange roof has two mines.
said-a-number-above-it-claims-one-and-a-number-below-it-the-other = A number above it claims one, and a number below it the other.
said-pagoda = Pagoda
said-when-the-sand-sticks-add-up-what-the-three-lit-numbers-still-need =
    When the sand sticks, add up what the three lit numbers still need.
said-then-compare-that-with-the-counter = Then compare that with the counter.
said-hourglass = Hourglass
said-the-lake = The lake
said-no-pad-touches-another-but-a-number-hops-across-the-water-as-a-frog-does =
    No pad touches another, but a number hops across the water as a frog does.
said-lily-pads = Lily pads
said-when-the-wind-drops-look-at-the-counter = When the wind drops, look at the counter.
said-the-two-lit-rows-need-all-the-mines-that-are-left = The two lit rows need all the mines that are left.
said-sailboat = Sailboat
said-head-and-tail-share-the-red-total = Head and tail share the red total.
said-solve-the-tail-and-the-eye-tells-you-where-the-rest-must-lie = Solve the tail, and the eye tells you where the rest must lie.
said-koi = Koi
said-pairs-of-numbers-take-you-only-so-far = Pairs of numbers take you only so far.
said-the-lit-4-has-to-share-its-mines-with-both-the-5-and-the-6 = The lit 4 has to share its mines with both the 5 and the 6.
said-swan = Swan
said-all-around-the-wheel-mines-and-safe-cells-take-turns = All around the wheel, mines and safe cells take turns.
said-only-one-of-the-two-ways-suits-the-red-total = Only one of the two ways suits the red total.
said-water-wheel = Water wheel
said-the-night-sky = The night sky
said-on-the-moon-only-the-mines-have-numbers-so-flag-each-one-that-you-find =
    On the moon only the mines have numbers, so flag each one that you find.
said-begin-by-comparing-the-8-with-the-12 = Begin by comparing the 8 with the 12.
said-crescent = Crescent
said-the-three-lit-numbers-will-ask-for-six-blue-mines-but-there-are-only-five =
    The three lit numbers will ask for six blue mines, but there are only five.
said-they-have-to-share = They have to share.
said-kite = Kite
said-no-number-and-no-pair-gets-you-started = No number and no pair gets you started.
said-the-5-and-the-6-leave-one-mine-for-the-third-column-and-the-8-needs-it =
    The 5 and the 6 leave one mine for the third column, and the 8 needs it.
said-one-line-at-a-time-takes-you-only-halfway = One line at a time takes you only halfway.
said-then-suppose-a-mine-in-the-lit-cell-and-follow-it-through-two-rows-and-two-columns =
    Then suppose a mine in the lit cell, and follow it through two rows and two columns.
said-each-point-holds-two-mines-so-the-counter-tells-how-many-lie-between-them =
    Each point holds two mines, so the counter tells how many lie between them.
said-you-will-need-all-that-this-night-has-taught-you = You will need all that this night has taught you.
said-star = Star

## Themes

said-an-amber-terminal-with-scanlines-and-a-beeper = An amber terminal, with scanlines and a beeper.
said-snow-on-a-frozen-lake-with-a-fox-to-cross-it-16-pixels-a-cell =
    Snow on a frozen lake, with a fox to cross it, 16 pixels a cell.
said-snow-underfoot-glass-bells-and-a-slow-winter-waltz = Snow underfoot, glass bells and a slow winter waltz.
said-a-frozen-lake-under-the-northern-lights-with-music = A frozen lake under the northern lights, with music.
said-it-is-made-for-the-game-crossing = It is made for the game Crossing.
said-a-number-counts-the-thin-ice-around-it = A number counts the thin ice around it.
said-walk-the-fox-to-the-light-with-the-arrow-keys = Walk the fox to the light with the arrow keys.
said-the-pond = The pond
said-the-reeds = The reeds
said-the-long-night = The long night
said-the-open-lake = The open lake
said-the-black-fjord = The black fjord
said-the-way-home = The way home
said-pick-up-fish-on-the-way = Pick up fish on the way.
said-they-always-lie-on-firm-ice = They always lie on firm ice.
said-find-all-three-fish-to-win-back-a-heart = Find all three fish to win back a heart.
said-you-see-only-what-is-near = You see only what is near.
said-a-storm-is-behind-you = A storm is behind you.
said-hurry = Hurry!
said-it-is-dark-and-the-ice-is-bad = It is dark, and the ice is bad.
said-beat-the-storm-to-your-den = Beat the storm to your den!
said-sniff-for-free-space = Sniff for free (Space)
said-sniff-for-a-fish-space = Sniff for a fish (Space)
said-no-step-is-sure-so-sniff-beside-the-snow = No step is sure, so sniff beside the snow.
said-it-is-free = It is free.
said-the-fox-is-too-cold-to-go-on = The fox is too cold to go on.
said-the-lake-ends-here = The lake ends here.
said-that-ice-is-marked-as-thin = That ice is marked as thin.
said-you-have-no-fish-but-there-is-a-step-that-is-sure = You have no fish, but there is a step that is sure.
said-there-is-nothing-left-to-sniff-out-here = There is nothing left to sniff out here.
said-the-fox-cannot-get-there-yet = The fox cannot get there yet.
said-mossy-temple-stones-over-sand-with-traps-gold-and-tools-16-pixels-a-cell =
    Mossy temple stones over sand, with traps, gold and tools, 16 pixels a cell.
said-spades-coins-and-falling-stone-over-a-marimba-and-drums =
    Spades, coins and falling stone, over a marimba and drums.
said-a-temple-in-the-jungle-with-music = A temple in the jungle, with music.
said-it-is-made-for-the-game-expedition = It is made for the game Expedition.
said-a-number-counts-the-traps-around-it = A number counts the traps around it.
said-dig-through-seven-halls-to-the-idol = Dig through seven halls to the idol.
said-hall-n-of-seven = Hall { $n } of seven.
said-the-gate-gold-is-yours-to-dig-up-unless-it-is-the-bait-on-a-trap =
    The gate: gold is yours to dig up, unless it is the bait on a trap.
said-the-mossy-court-dig-up-every-safe-stone-for-5-more-coins =
    The mossy court: dig up every safe stone for 5 more coins.
said-the-old-library-some-numbers-are-worn-away = The old library: some numbers are worn away.
said-the-dark-well-each-torch-that-burns-out-costs-a-heart = The dark well: each torch that burns out costs a heart.
said-the-fang-gallery-these-traps-cost-two-hearts = The fang gallery: these traps cost two hearts.
said-the-crypt-the-numbers-are-worn-and-your-torch-burns = The crypt: the numbers are worn, and your torch burns.
said-the-sanctum-dig-out-the-idol = The sanctum: dig out the idol.
said-these-traps-cost-two-hearts = These traps cost two hearts.
said-probe-digs-one-stone-safely = Probe: digs one stone safely
said-dynamite-blasts-3-3-stones-and-traps = Dynamite: blasts 3×3 stones and traps
said-mirror-lights-up-a-whole-row = Mirror: lights up a whole row
said-bandage-gives-one-more-heart = Bandage: gives one more heart
said-sieve-gold-is-worth-a-coin-more = Sieve: gold is worth a coin more
said-monkey-finds-three-traps-in-each-hall = Monkey: finds three traps in each hall
said-helmet-stops-one-trap-in-each-hall = Helmet: stops one trap in each hall
said-n-coins = { $n } coins
said-scout-3-hearts-and-2-probes = Scout: 3 hearts and 2 probes
said-sapper-2-hearts-and-2-dynamite = Sapper: 2 hearts and 2 dynamite
said-ranger-3-hearts-and-a-monkey = Ranger: 3 hearts and a monkey
said-daredevil-1-heart-and-double-gold = Daredevil: 1 heart and double gold
said-every-safe-stone-is-dug = Every safe stone is dug.
said-you-find-5-more-coins = You find 5 more coins.
said-go-on-g = Go on (G)
said-dig-n-more = Dig { $n } more
said-click-a-stone = Click a stone.
said-there-is-nothing-to-dig-there = There is nothing to dig there.
said-enter-the-next-hall = Enter the next hall
said-a-fine-choice = A fine choice.
said-your-coins-n = Your coins: { $n }
said-the-trader-sells-it = The trader sells it.
said-that-costs-too-much = That costs too much.
said-you-have-to-dig-some-more-first = You have to dig some more first.
said-you-unlock-an-explorer = You unlock an explorer.
said-a-trader-waits-on-the-stairs = A trader waits on the stairs.
said-a-golden-idol-lies-seven-halls-down = A golden idol lies seven halls down.
said-get-through-hall-n-to-unlock-an-explorer = Get through hall { $n } to unlock an explorer.
said-who-will-go = Who will go?
said-your-helmet-stops-the-blow = Your helmet stops the blow.
said-your-last-torch-has-burned-out = Your last torch has burned out.
said-a-lake-at-dusk-with-music = A lake at dusk, with music.
said-each-cell-that-you-open-lets-the-light-through = Each cell that you open lets the light through.
said-charcoal-and-hazard-yellow-and-a-mine-that-lives-up-to-the-name =
    Charcoal and hazard yellow, and a mine that lives up to the name.
said-a-harbor-on-a-still-morning =
    A harbor on a still morning.
said-nothing-moves-until-you-win =
    Nothing moves until you win.
said-the-gray-desktop-on-which-the-records-were-set =
    The gray desktop on which the records were set.
said-nothing-moves-but-the-clock =
    Nothing moves but the clock.
said-the-gray-and-cream-desktop-of-risc-os-with-bunting-for-a-win =
    The gray and cream desktop of RISC OS, with bunting for a win.
said-mown-turf-with-daisies-and-clover-flying-leaves-and-butterflies-for-a-win =
    Mown turf with daisies and clover, flying leaves, and butterflies for a win.
said-an-arcade-at-night-pink-and-blue-tubes-shock-waves-and-fireworks =
    An arcade at night: pink and blue tubes, shock waves and fireworks.
said-openings-spread-like-ripples-over-a-sea-that-deepens-toward-the-bottom =
    Openings spread like ripples over a sea that deepens toward the bottom.
said-the-gray-green-screen-and-the-beeps-of-a-pocket-organizer =
    The gray-green screen and the beeps of a pocket organizer.
said-an-amiga-s-blue-white-and-orange-with-a-bouncing-ball-for-a-win =
    An Amiga's blue, white and orange, with a bouncing ball for a win.

## Profiles

said-risc-os-easy-hard-and-evil-openings-that-spread-as-you-play-on-ten-best-times-and-a-right-click-to-play-again =
    RISC OS: Easy, Hard and Evil, openings that spread as you play on, ten best times, and a right click to play again.
said-risc-os-search-and-flag-modes-safe-corners-a-strip-with-your-progress-and-a-first-click-that-may-be-a-mine =
    RISC OS: Search and Flag modes, safe corners, a strip with your progress, and a first click that may be a mine.
said-amiga-moves-flash-the-right-button-has-a-menu-and-it-asks-before-you-give-up =
    Amiga: moves flash, the right button has a menu, and it asks before you give up.
said-psion-3a-five-sizes-at-three-strengths-a-time-to-beat-the-best-two-of-each-and-ctrl-keys =
    Psion 3a: five sizes at three strengths, a time to beat, the best two of each, and Ctrl keys.
said-as-the-ranked-clones-play-8x8-beginner-random-boards-a-safe-first-cell-no-left-chord-and-measures-beside-the-board =
    As the ranked clones play: 8x8 Beginner, random boards, a safe first cell, no left chord, and measures beside the board.
said-enter-starts-esc-exits = Enter starts, Esc exits.

## Graphics

said-sea-blue-tiles-on-sand-with-bold-digits-in-the-usual-colors-and-a-red-pennant-made-to-be-read-at-speed =
    Sea-blue tiles on sand, with bold digits in the usual colors and a red pennant: made to be read at speed.
said-gray-buttons-a-yellow-face-and-red-counters-in-the-manner-of-the-windows-classic =
    Gray buttons, a yellow face and red counters, in the manner of the Windows classic.
said-riveted-steel-over-cream-with-warning-signs-for-flags-and-a-comic-strip-bomb-in-the-colors-of-a-risc-os-desktop =
    Riveted steel over cream, with warning signs for flags and a comic-strip bomb, in the colors of a RISC OS desktop.
said-the-alternates-are-in-four-grays = The alternates are in four grays.
said-indigo-shutters-over-lit-paper-with-lanterns-for-flags-16-pixels-a-cell =
    Indigo shutters over lit paper, with lanterns for flags, 16 pixels a cell.
said-newsprint-squares-serif-digits-and-an-ink-blot-for-a-mine =
    Newsprint squares, serif digits and an ink blot for a mine.
said-in-the-alternates-the-clues-are-letters-a-for-1-to-h-for-8-each-with-its-number-in-the-corner =
    In the alternates the clues are letters, A for 1 to H for 8, each with its number in the corner.
said-the-open-sea-32-pixels-a-cell-deep-water-pale-shallows-horned-mines-and-a-buoy-to-fly-the-pennant =
    The open sea, 32 pixels a cell: deep water, pale shallows, horned mines and a buoy to fly the pennant.
said-a-meadow-24-pixels-a-cell-lift-the-turf-read-the-sand-and-mind-the-mole =
    A meadow, 24 pixels a cell: lift the turf, read the sand, and mind the mole.
said-dark-crystals-on-a-gray-green-screen-with-the-faint-shadow-that-they-cast-on-a-pocket-organizer-of-1993 =
    Dark crystals on a gray-green screen, with the faint shadow that they cast on a pocket organizer of 1993.
said-the-alternates-are-black-gray-and-white = The alternates are black, gray and white.
said-black-and-white-and-nothing-between-dithered-keys-a-round-bomb-and-a-black-cat =
    Black and white and nothing between: dithered keys, a round bomb and a black cat.
said-the-alternates-are-white-on-black = The alternates are white on black.
said-glowing-tubes-on-a-night-sky-20-pixels-a-cell = Glowing tubes on a night sky, 20 pixels a cell.
said-the-alternates-are-plain-white-lines-on-black = The alternates are plain white lines on black.
said-ten-pixels-a-cell-for-boards-that-fill-the-screen-bright-digits-on-a-dark-ground-under-pale-keys =
    Ten pixels a cell, for boards that fill the screen: bright digits on a dark ground, under pale keys.
said-the-alternates-are-black-on-white = The alternates are black on white.
said-blue-white-and-orange-in-tall-pixels-as-on-an-amiga-of-1987-with-a-checkered-ball-for-a-mine =
    Blue, white and orange in tall pixels, as on an Amiga of 1987, with a checkered ball for a mine.
said-the-alternates-wear-the-gray-of-its-later-desktop = The alternates wear the gray of its later desktop.

## Sounds

said-square-waves-from-the-one-small-speaker-of-a-pocket-computer =
    Square waves from the one small speaker of a pocket computer.
said-soft-wooden-taps-for-moves-bells-for-good-news-and-a-deep-thud-for-the-mine =
    Soft wooden taps for moves, bells for good news, and a deep thud for the mine.

## Errors: counts. A message that names one of these hands it the variable.

error-mines = { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
error-cells = { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
error-levels = { $levels } { $levels ->
        [one] level
       *[other] levels
    }
error-corners = { $corners } { $corners ->
        [one] corner
       *[other] corners
    }
error-kinds = { $kinds } { $kinds ->
        [one] kind
       *[other] kinds
    }
error-lines = { $lines } { $lines ->
        [one] line
       *[other] lines
    }
error-totals = { $totals } { $totals ->
        [one] total
       *[other] totals
    }

## Errors: files and names

error-not-a-button = `{ $name }` is not a button
error-use-one-of = use one of: { $known }
error-did-you-mean = did you mean `{ $word }`?
error-called-off = the deal was called off
error-curly-quote = the line has a curly quote: type a plain one
error-no-break-space = the line has a no-break space: type a plain one
error-check-path-and-permissions = check the path and its permissions
error-is-a-folder = is a folder
    .remedy = name a file in it
error-unreadable = cannot be read: { $error }
error-too-large = is larger than the limit of { $limit }
error-not-utf8 = is not UTF-8 text
    .remedy = save it as UTF-8

## Errors: replays

error-evf-too-large = EVF holds no board over 255x255, and no game over 49 days
    .remedy = export it as a .gif
error-export-not-classic = only an ordinary Classic game fits this format
    .remedy = export it as a .gif
error-export-ends-otherwise = with the usual clicks this game would not end as it did
    .remedy = export it as a .gif
error-export-too-long = the game is too long for Pennant to open it again in this format
    .remedy = export it as a .gif
error-replay-level = { $level } is no level
error-replay-cell-size = { $pixels } is no size of a cell
error-replay-mine = a mine at { $at } is off the board or on another
error-replay-too-long = it has more than { $most } mouse events
    .remedy = only shorter games can be opened
error-replay-cut-short = it is cut short
error-save-as-evf-4 = save it as EVF version 4
error-replay-mine-count = its board does not hold the { $mine_count } mines it names
error-recursive-clicks = it was played with recursive chords or flags
    .remedy = only games with the usual clicks can be opened
error-replay-unreadable = cannot be read as { $format }: { $cause }
    .remedy = get a whole copy of it
error-not-a-replay = is not a replay that Pennant knows
    .remedy = give a file of moves, or an AVF, RMV, MVF, EVF or RAWVF file
error-unusual-clicks = it was played with { $name }
    .remedy = only games with the usual clicks can be opened
error-rawvf-header = it has no line `{ $name }:` before `Board:`
error-rawvf-number = `{ $name }` cannot be `{ $value }`
    .remedy = write a whole number
error-rawvf-cut-short = its board is cut short
error-rawvf-row = `{ $row }` is not a row of its board
    .remedy = write { $width } cells, each `*` or `0`
error-rawvf-place = `{ $line }` has no place
    .remedy = write it as in `1.250 lc (40 72)`
error-replay-version = { $version } is no known version
error-replay-event = { $code } is no event
error-convert-to-rawvf = convert it to RAWVF
error-no-opening-click = holds no click that opens a cell
error-won-but-lost = says that it was won, but its clicks hit a mine
error-lost-but-won = says that it was lost, but its clicks win
error-clicks-stop = holds clicks that stop before the game is over
error-replay-damaged = it is damaged, or was played under rules of its own

## Errors: settings and keys

error-in-setting = `{ $key }`: { $cause }
error-not-a-setting = `{ $typed }` is not a setting
error-setting-syntax = `{ $key }`: { $error }
error-write-setting = write `key = value`, with words in double quotes
error-mend-line = mend that line, and settings will be saved again
error-not-a-binding = `{ $pair }` gives no key a command
    .remedy = write `h=left`, or in the file `h = "left"` under `[keys]`
error-key-without-command = `{ $key }` under `[keys]` is not given a command
    .remedy = write `h = "left"`, and keep other settings above `[keys]`
error-not-a-value = `{ $text }` is not one of its values
error-not-in-range = `{ $text }` is not one of its values
    .remedy = use a whole number from { $least } to { $most }
error-not-a-share = `{ $text }` is not a share of the cells
    .remedy = use a percentage above 0 and below 100, as in 20.5
error-not-a-window-size = `{ $text }` is not a window's size
    .remedy = use `auto`, or pixels as in 800x600

## Errors: what is stored

error-newer-format = is from a newer Pennant (format { $found }), so it is left as it is
    .remedy = update Pennant to use it
error-kept-as = it is kept as { $name }
error-too-large-to-save = could not be saved: { $reason }
error-drafts-in-use = each other draft is open in another window
    .remedy = close that window
error-history-damaged = { error-lines } cannot be read as a game
    .remedy = the other games are shown; mend or delete what is damaged
error-others-merged = the other games are merged
error-not-a-log = is not a log of Pennant's games
    .remedy = name the other machine's history.jsonl
error-not-times-and-log = two files must be a table of times and its log
    .remedy = name times.toml and history.jsonl, or install one plugin at a time
error-merge-with-itself = is your own folder
    .remedy = name the folder that came from the other machine
error-replays-not-found = lacks the replay of { $count } of the best times, such as { $first }
    .remedy = the times are merged; to watch them, copy `replays` there too and install again
error-not-a-level = `{ $name }` is not a level
error-level-name-taken = its name is empty, is `custom`, or is that of an earlier level
    .remedy = give it a name of its own
error-line-unreadable = `{ $line }` cannot be read
    .remedy = write `key = value`, put text in double quotes and commas between entries, and close each quote and bracket
error-given-twice = `{ $key }` is given twice
    .remedy = remove one of them
error-text-in-quotes = text in double quotes
error-a-count = a whole number, with no quotes or minus sign
error-a-percentage = a number such as 20, with no quotes
error-a-list = a list
error-a-section = a section that begins with the line `[{ $key }]`
error-a-list-of-levels = a list such as `[{ "{" } name = "easy", size = "8x8", mines = 10 { "}" }]`
error-record-altered = has been altered: its checksum does not match
error-record-cut-short = is cut short: its last line is missing
error-not-a-record = is not a recorded game
    .remedy = a replay begins with `{ $title }`
error-record-line = `{ $line }` cannot be read
error-record-rules = holds more than { $most } rules
error-whole-copy = get a whole copy of it
error-unknown-kept = `{ $key }` is not known, so it is kept but not shown

## Errors: pictures

error-no-such-part = is { $width }x{ $height } pixels, and so has no part of { $wide }x{ $tall } at { $x },{ $y }
error-no-ids = is not an SVG, and so has no ids
    .remedy = give `at` and `size` in place of `id`
error-not-a-color = `{ $text }` is not a color
    .remedy = write it as "#rrggbb" or "#rrggbbaa"
error-undrawable = is damaged or incomplete (it cannot be drawn)
    .remedy = save it again
error-no-such-id = draws nothing with the id `{ $id }`
error-no-pixels = is damaged or incomplete (it has no pixels)
    .remedy = save it again
error-undecodable = is damaged or incomplete (it cannot be decoded)
    .remedy = save it again
error-no-frames = is damaged or incomplete (it has no frames)
    .remedy = save it again
error-picture-format = is not a PNG, BMP, GIF, JPEG or SVG image
    .remedy = export it as a PNG
error-png-unwritable = cannot be written as a PNG: { $error }
error-picture-too-large = is { $width }x{ $height } pixels, over the limit of { $max_side }x{ $max_side }
    .remedy = make it smaller
error-picture-damaged = is damaged or incomplete ({ $error })
    .remedy = save it again
error-too-many-frames = has more than { $most } frames of { $width }x{ $height }
    .remedy = make it shorter or smaller
error-sprite-rows = is damaged or incomplete (a sprite's rows start or end outside a word)
    .remedy = save it again
error-sprite-cut-short = is damaged or incomplete (a sprite runs past the end of its data)
    .remedy = save it again
error-screen-mode = screen mode { $number }
error-sprite-type-8 = packed 24-bit color (type 8)
error-sprite-type-9 = JPEG (type 9)
error-sprite-type-10 = 5:6:5 color (type 10)
error-sprite-type = type { $kind }
error-sprite-type-7 = CMYK (type 7)
error-not-riscos = is not a RISC OS sprite file
error-too-many-sprites = has more sprites than the limit of { $most }
error-sprite-unsupported = uses { $what }, which is not supported
    .remedy = convert it to a paletted or RGB sprite, or to a PNG
error-svg-far-larger = has a shape or a filter far larger than the picture
    .remedy = make it smaller, or export it as a PNG
error-svg-octaves = has noise of over { $most } octaves
    .remedy = make `numOctaves` smaller
error-inner-image = holds an image that { $cause }
error-svg-too-large = is over the limit of 8 MiB for an SVG
    .remedy = export it as a PNG
error-svg-too-deep = nests its elements over { $most } deep
    .remedy = simplify it, or export it as a PNG
error-svg-too-intricate = is too intricate to draw
    .remedy = simplify it, or export it as a PNG
error-font-uncut = cannot be cut into glyphs of at most { $most }x{ $most }
    .remedy = give the font's `size`, such as { "{" } 6, 13 { "}" }
error-font-line = is not a line of a BDF font of at most { $most }x{ $most }
    .remedy = export the font again
error-font-empty = is a font with no glyphs

## Errors: scripts

error-unknown-key = unknown key `{ $key }`
error-and-key = { $keys } (and `{ $key }`)
error-missing = `{ $key }` is missing
    .remedy = add it
error-a-string = a string
error-a-boolean = true or false
error-a-whole-number = a whole number
error-a-function = a function
error-a-table = a table
error-script-returns = the script returns { $other }
    .remedy = end it with `return { "{" } api = 1, name = "..." { "}" }`
error-other-api = the script is written for API { $api }
    .remedy = this version of Pennant has `api = { $ours }`
error-add-api = add `api = { $ours }`
error-name-empty = `name` is empty
error-wrong-value = `{ $key }` is { $value }
    .remedy = make it { $expected }
error-not-a-choice = `{ $key }` cannot be "{ $word }"
error-too-many-entries = `{ $key }` has more than { $most } entries
error-not-a-list = `{ $key }` is not a list
    .remedy = put each entry in braces of its own: { "{" } { "{" } ... { "}" }, { "{" } ... { "}" } { "}" }
error-cell-read-only = `{ $key }` of the cell cannot be set
    .remedy = act through `game:open` or `game:flag`, and keep notes in `game.data`
error-a-method = a method
error-without-colon = { $name } was called without its colon
    .remedy = write `:` in place of the `.` before its name
error-argument-of = argument { $number } of `{ $name }`
error-an-argument = an argument
error-argument-missing = { $which } is missing or nil
error-argument-range = { $which } is out of range
error-argument-type = { $which } cannot be this { $other }
error-pass-string = pass a string
error-pass-table = pass a table
error-pass-number = pass a whole number
error-withheld = `{ $name }` is not available to scripts
    .remedy = do without it
error-require-misplaced = `require` works only while a script loads
    .remedy = call it at the top of the file, and keep what it gives in a local
error-require-path = `{ $name }` is a path, and no name of a library
    .remedy = put the file in `scripts/lib`, and name it without a folder or `.lua`
error-no-library = there is no library `{ $name }`
    .remedy = put `{ $name }.lua` in `scripts/lib`
error-require-circle = the library `{ $name }` requires itself, perhaps through another
    .remedy = move what both need into a library of its own
error-too-many-libraries = a script may require at most { $most } libraries
error-not-plain = `{ $name }` holds { $value }
    .remedy = keep only numbers, strings, booleans and tables of those in it
error-plain-too-deep = `{ $name }` has tables more than { $most } deep, or one within itself
    .remedy = make it flatter
error-plain-too-large = `{ $name }` takes more than { $most } KiB
    .remedy = keep less in it
error-undefined = `{ $name }` is not defined
error-declare-it = check its spelling, or declare it with `local`
error-random-misplaced = only `place` and hooks may draw random numbers
    .remedy = to leave a label to chance, return `one_of(...)`
error-empty-range = there is no number from { $low } to { $high }
error-endless = the script ran too long and was stopped
    .remedy = look for an endless loop, or do less at a time
error-too-many-calls = the script is too complex: it ran too long over { $calls } calls
    .remedy = choose a smaller board, or make the function do less
error-out-of-memory = the script needs more than { $most } MiB of memory
    .remedy = look for a table or a string that grows without end
error-wrong-return = `{ $name }` returned { $value }
    .remedy = return { $expected }
error-in-named = in `{ $name }`
error-at-top-level = at the top level
error-in-function = in a function
error-script-too-large = is larger than the limit of 1 MiB
error-too-many-jumps = has over { $most } of `{ $jumps }` and `::`
    .remedy = put long lists of cases in a table
error-no-member = { $object } has no `{ $name }`
error-nothing = nothing
error-an-object = an object
error-a-value = a { $type_name }

## Errors: zips and folders

error-zip-locked = is locked with a password
    .remedy = zip it without one
error-zip-method = is packed by an unusual method
    .remedy = zip it again with the usual one, Deflate
error-zip-too-large = is over the limit for a zip of { $files } files or { $mib } MiB unpacked
    .remedy = leave some files out
error-zip-damaged = is a damaged or incomplete zip
    .remedy = download or pack it again
error-zip-twin-names = holds both `{ $first }` and `{ $second }`, which count as one name
    .remedy = rename one of them, and zip it again
error-zip-bad-name = holds `{ $written }`, which is no name for a file in a zip
    .remedy = do not use it unless you know who made it
error-dead-link = is a dead link
    .remedy = put the file itself in its place
error-cannot-watch = cannot watch for changed plugins: { $cause }
    .remedy = restart the game to see them
error-storage-refused = this browser lets the page store nothing, so settings, times and games last only until it closes
    .remedy = allow this site to store data, or save all as a zip under Game > Your files
error-storage-full = the browser's storage for this page is full, so the latest changes last only until it closes
    .remedy = free some space, or save all as a zip under Game > Your files
error-clipboard-refused = the browser keeps the clipboard from this page
    .remedy = allow it in the site's settings, or paste with Ctrl+V
error-full-screen-refused = the browser does not let this page fill the screen
    .remedy = install the game from the browser's menu
browser-loading = Loading…
browser-too-old = This browser cannot run Pennant. Update it, or try another.
browser-unloaded = Pennant could not be fetched. Check the connection, and load the page again.
browser-crashed = A fault has stopped Pennant. Load the page again to go on from the last save.
error-not-saved = could not be saved: { $error }
    .remedy = check the folder's permissions and free space

## Errors: keys, sounds and the window

error-not-a-command = `{ $action }` is not a command
error-key-first = put the key first: "{ $key }" = "{ $action }"
error-not-a-key = `{ $typed }` is not a key
    .remedy = name it as in x, f7, "ctrl+x", space, enter, esc, left or pageup
error-fault = a fault in Pennant stopped this
    .remedy = your game is unharmed; please report it
error-main-thread = only the main thread can open a window
error-window-input = the window will not report input
error-window-undrawable = the window cannot be drawn: { $error }
error-window-unopened = the window cannot be opened: { $error }
error-no-display = there is no display to open a window on: { $error }
    .remedy = run it on a desktop with X11 or XWayland, or use `pennant play`
error-display-input = the display will not report input: { $error }
error-sound-format = is not a sound in a known format
    .remedy = save it as WAV, Ogg Vorbis, FLAC, MP3, M4A or Psion WVE
error-sound-rate = has a rate of { $rate } Hz, over the limit of { $most }
    .remedy = resample it
error-sound-damaged = is damaged or incomplete, or holds no sound
    .remedy = save it again
error-no-such-color = there is no color `{ $name }`

## Errors: compiling a rule

error-hex-wrap = a hex board of { $size } cannot wrap
    .remedy = choose an even height
error-larger-board = choose a larger board
error-choose-up-to = choose from 1 to { $most }
error-both = { $first }, and { $cause }
error-mine-count = a board of { error-cells } cannot have { error-mines }
error-laws-too-large = the laws are too large for a board of { $size }
    .remedy = choose a smaller board, or give them smaller shapes
error-too-many-decisions = the function is too complex: it needs over { $most } decisions
    .remedy = read fewer cells one by one, or use `.mines`
error-calls = { $most } calls
error-decisions = { $most } decisions
error-group-members = { $most } cells in one group
error-with-reads = { $cause } (it reads { error-cells } one by one)
error-too-complex = the function is too complex to compile: it needs over { $limit }
    .remedy = read fewer cells one by one, or choose a smaller board if it reads rays, `.x` or `.y`
error-unsteady-function = the function acts differently when called again on the same cells
    .remedy = keep no state between calls, and draw no random numbers
error-no-label = the clue has no label to show
    .remedy = give `one_of` at least one
error-label-ruled-out = the label { $label } came after `at_least` had ruled it out
    .remedy = leave `at_least` out
error-too-many-labels = the clue has over { $most } different labels
error-too-many-cells = the board has over { $most } cells
error-too-many-ways = can go over { $most } ways
error-smaller-board = choose a smaller board
error-read-less = stop reading once the label is sure, call `around:at_least(n)` as the count grows, or read fewer cells
error-too-costly =
    `clue` is too costly to work out as needed: it reads { error-cells } one by one, up to { $distance } away, and { $limit }
error-tiling-empty = the tiling has no cell on a board of { $size }
    .remedy = return a list of corners for each cell
error-tiling-unequal = the tiling's cells are too unequal, or too far apart, to show
    .remedy = keep them close together, and of about one size
error-tiling-too-intricate = the tiling is too intricate on a board of { $size }
    .remedy = choose a smaller board, or give the cells fewer corners
error-cells-overlap = the cells at { $first } and { $second } overlap
    .remedy = let outlines meet only along their edges and at their corners
error-outline-crosses = crosses itself
    .remedy = list its corners in order around it
error-outline-flat = has no room inside
    .remedy = give it three corners or more that do not lie on one line
error-spread-not-far = only a clue that reads far may call `spread`
    .remedy = set `reads_far = true` beside its `clue`
error-spread-too-deep = over { $most } calls of `spread` are under way at once
    .remedy = let one end before the next
error-reads-own-cell = a clue cannot read its own cell
    .remedy = take it as safe, since only a safe cell shows a clue
error-reads-beyond = the cell at { $dx }, { $dy } is not among those this function may read
    .remedy = add it to the shape, or give a clue `reads_far = true`
error-shape-too-large = a shape of { $members } cells is too large for a board of { $size }
    .remedy = choose a smaller board
error-row = row { $y }
error-column = column { $x }
error-region = region { $number }
error-diagonal-right = the diagonal that goes down to the right through column { $x } of the top row
error-diagonal-left = the diagonal that goes down to the left through column { $x } of the top row
error-own-line = line { $number }
error-colored-region = the { $color } region
error-dark = dark { $color }
error-red = red
error-orange = orange
error-yellow = yellow
error-green = green
error-teal = teal
error-cyan = cyan
error-blue = blue
error-indigo = indigo
error-violet = violet
error-purple = purple
error-magenta = magenta
error-pink = pink
error-brown = brown
error-white = white
error-gray = gray
error-black = black
error-uncolored = uncolored
error-not-a-region-color = "{ $text }" is not a color that a region can have
error-totals-overlap = over { $most } totals speak of one cell
    .remedy = let fewer of them overlap
error-line-too-long = a line of { $cells } cells could have more runs than a label can show
    .remedy = choose a board whose lines have at most { $most } cells
error-runs-of-a-region = a region has no runs, as it is no line
    .remedy = read `.mines` instead, or use `rows`, `columns` or `diagonals`
error-not-a-total-label = `{ $word }` is not a label that the total of { $place } can show
    .remedy = write one of its labels with no spaces in it, or `.` for a total that does not show
error-no-cell-to-color = there is no cell { $point } to color
error-hexcells-version = this level begins with "{ $header }", and only version 1 can be read
error-hexcells-too-large = the level has over { $most } rows or columns
error-hexcells-slot = `{ $slot }` at column { $column } is not a slot of a Hexcells level
    .remedy = a slot is `..`, or one of `o O x X | \ /` followed by one of `. + c n`; download the level again
error-level-without-cells = the level has no cells
    .remedy = it may have been cut short; download it again
error-level-too-large = the level has over { $most } cells
error-too-many-groups = the level has over { $most } lines and colors
error-not-xml = the level's XML cannot be read: { $error }
    .remedy = it may have been cut short; download it again
error-tag-missing = this `{ $parent }` has no `{ $tag }`
error-not-a-number-in-tag = `{ $word }` is not a number that `{ $tag }` can hold
error-not-a-position = `{ $tag }` needs two numbers, with a comma between them
error-odd-coordinates = the corners have an odd count of numbers, but each needs two
error-cell-id-twice = two cells have the ID { $id }
error-no-such-cell-id = no cell has the ID { $id }

## Errors: boards, positions and moves

error-not-a-board-cell = `{ $cell }` is not a cell
    .remedy =
        write `*` for a mine, `.` for a safe cell, `o` for an open one, `~` for a clueless one, `-` for one that is both, `!` for a mine that shows, `x` and `+` for those two without their clue, `2` to `9` for a further kind of mine, and `_` for no cell
error-second-board = a second board begins after a blank line
    .remedy = keep one board in a file, with no blank line inside it
error-code-altered = this code is cut short or altered
    .remedy = copy the whole code again
error-link-altered = this link is cut short or altered
    .remedy = copy the whole link again
error-page-file-missing = a file of Pennant's site could not be fetched
    .remedy = go online, and try again
error-link-too-long = this link is too long, or has too many scripts
    .remedy = ask for the mod as a zip
error-link-name = this link calls a script `{ $name }`, which cannot be a name
    .remedy = ask its author to rename the script
error-link-campaign = this link needs the campaign `{ $name }`, which is not installed
    .remedy = put it in `scripts/campaigns` in your Pennant folder
error-link-library = the rule brings another library of this name, so nothing was installed
    .remedy = rename or remove yours, and install the rule again
error-code-newer = this code comes from a newer version of Pennant
    .remedy = update Pennant to play it
error-code-other-rule = this code was made under another version of the rule `{ $rule }`
    .remedy = ask its sender for their copy of the rule
error-message-row = this row has { $found } cells, but the first has { $width }
    .remedy = copy the whole message
error-message-rows = the board has { $height } rows, and the text { $found }
    .remedy = copy each of its messages once
error-mbf-half-pair = this MBF board ends in half a hex pair
    .remedy = get a whole copy of it
error-mbf-cut-short = this MBF board is cut short
    .remedy = get a whole copy of it
error-mbf-length = this MBF board has { $found } bytes, but with { error-mines } it needs { $needed }
    .remedy = get a whole copy of it
error-mbf-mine-outside = this MBF board has a mine at { $point }, outside its { $size }
    .remedy = get a whole copy of it
error-mbf-mine-twice = this MBF board has two mines at { $point }
    .remedy = get a whole copy of it
error-no-board-here = there is no board here
    .remedy =
        Pennant reads rows of `*` and `.`, its own codes, IDs and links of Tatham's Mines, puzz.link addresses, Discord spoiler boards, levels of Hexcells and Tametsi, and MBF as a file or as hex
error-cell-left-out = the board uses { $point }, which the rule leaves out
    .remedy = choose the rule that the board was made for
error-clue-wrong = the clue at { $point } is { $stated }, but its mines make { $right }
    .remedy = copy all rows of the board, and play it under the rule it was made for
error-kind-lacking = the mine at { $point } is of a kind that the rule lacks: it has { error-kinds } of mine
    .remedy = write `*` there, or choose a rule with `mine_kinds`, such as `double`
error-total-wrong = the total of { $place } is { $stated }, but its mines make { $right }
    .remedy = correct it, or remove the lines of totals
error-several-answers =
    this position has more than one answer: its clues leave { error-cells } undecided, starting at { $first }
    .remedy = `pennant solve` shows what they do prove
error-maybe-several-answers =
    this position may have more than one answer: its clues leave { error-cells } undecided, starting at { $first }
    .remedy = `pennant solve` shows what they do prove
error-id-without-layout = this Mines ID holds no layout
    .remedy = open a cell in Mines, then copy all of the ID under Game, Specific
error-id-without-click = this Mines ID has no first click on the board
    .remedy = open a cell in Mines, then copy all of the ID under Game, Specific
error-id-length = this Mines ID has { $found } digits, but { $size } takes { $needed }
    .remedy = open a cell in Mines, then copy all of the ID under Game, Specific
error-id-not-hex = this Mines ID has a digit that is not hex
    .remedy = open a cell in Mines, then copy all of the ID under Game, Specific
error-id-click-on-mine = this Mines ID is damaged: its first click is not clear of mines
    .remedy = open a cell in Mines, then copy all of the ID under Game, Specific
error-id-mine-count = this Mines ID is damaged: its layout does not have the mine count that it states
    .remedy = open a cell in Mines, then copy all of the ID under Game, Specific
error-mine-on-safe-cell = puts a mine on { $point }, which must be kept safe
error-place-breaks-law = breaks the law "{ $law }"
error-breaks-law = the board breaks the law "{ $law }"
    .remedy = move its mines, or choose another rule
error-allow-edges = choose another mine count, or allow mines in corners and on edges
error-mines-do-not-fit = { error-mines } cannot fit in the { error-cells } left for mines
    .remedy = choose fewer mines
error-place-at-fault = the rule's `place` { $fault }
    .remedy = mend it, or choose another size or mine count
error-no-lawful-layout = found no layout of { error-mines } on { $size } that obeys the law "{ $law }"
    .remedy = choose another size or mine count
error-no-fair-board = found no board of { $size } with { error-mines } that needs no guess
    .remedy = choose a random deal, a smaller board or fewer mines
error-no-start-cell = the board has no cell at { $point }
    .remedy = start on another cell
error-puzzle-too-large = a puzzle cannot have more than { $most } cells
    .remedy = choose a smaller board, or the no-guess deal
error-no-puzzle = found no puzzle on this board that leaves the player something to prove
    .remedy = choose another size or mine count, or a rule whose clues tell more
error-not-a-measure = `{ $typed }` is not a measure
error-sweep-with-cell = `sweep` takes no cell
    .remedy = write it alone on its line
error-not-a-move = `{ $word }` is not a move
error-not-an-id = `{ $text }` cannot name a key or a button
    .remedy = use 1 to { $most } bytes of plain text
error-not-seconds = `{ $seconds }` is not a number of seconds
    .remedy = write it as in `wait 1.25`, from 0 to 1e12
error-not-a-pencil = `{ $color }` is not the color of a pencil
error-not-set-by-move = `{ $key }` cannot be set by a move
error-not-true-or-false = `{ $value }` is neither true nor false
    .remedy = write it as in `set { $key }=true`
error-not-a-place = `{ $text }` is not a place
    .remedy = write it in cells, as in `point 3.5,4.25`
error-not-a-cell = `{ $text }` is not a cell
    .remedy = write the column and the row, as in 3,4
error-board-size = a board cannot be { $width }x{ $height }
    .remedy = choose a size from 2x2 to 1000x1000
error-not-a-size = `{ $text }` is not a size
    .remedy = write it as in 30x16, from 2x2 to 1000x1000
error-address-without-size = this puzz.link address has no size
    .remedy = copy the whole address again
error-address-too-long = this puzz.link address has more cells than fit in { $size }
    .remedy = copy the whole address again
error-address-clue = this puzz.link address has a clue above 8
    .remedy = copy the whole address again
error-address-cell = this puzz.link address has a `{ $character }` among its cells
    .remedy = copy the whole address again
error-address-cut-short = this puzz.link address is cut short
    .remedy = copy the whole address again
error-stray-totals = some totals belong to no board
    .remedy = put them right above or below its rows, with no blank line between
error-board-too-large = the board is larger than the limit of 1000x1000
error-uneven-row = this row has { $found } cells, but the first has { $width }
    .remedy = make the rows equal, with `_` where there is no cell
error-totals-twice = the totals of the { $heading } are stated twice
    .remedy = keep one line of them
error-kinds-sum = the kinds do not add up to { error-mines }
    .remedy = give the count of each kind
error-no-such-totals = this rule has no totals of { $heading }
    .remedy = choose a rule that has them, or remove the line
error-totals-count = the line has { error-totals } for { $wanted } { $heading }
    .remedy = put spaces between them, and write `.` for one that does not show
error-not-a-mine-count = `{ $word }` is not a number of mines
    .remedy = write a whole number, or `.` for a total that does not show
error-seen-left-out = `{ $text }` at { $point } is on a cell that the rule leaves out
    .remedy = write `_` there
error-no-tag = `{ $text }` at { $point } has no tag
    .remedy = write its tag after a colon, as in `2:K`
error-not-a-label = `{ $text }` at { $point } is not a label of this rule
    .remedy = check the rule; write `.` for a covered cell and `F` for a flag
error-clue-at = the clue at { $points }
error-clues-at = the clues at { $points }
error-many-clues-at = the clues at { $points } (with { $more } more)
error-total-of = the total of { $place }
error-more = { $more } more
error-the-law = the law "{ $law }"
error-total-by-kind = a mine total of { $mines }, kind by kind
error-mine-total = a mine total of { $mines }
error-and = { $first } and { $second }
error-or = { $first } or { $second }
error-impossible = the position is impossible: no layout fits { $facts }
    .remedy = check the labels, the rule and the number of mines

## Errors: rules

error-clues-without-tag = two kinds of clue have no `tag`
error-clues-same-tag = two kinds of clue have the tag "{ $mark }"
error-not-a-tag = "{ $mark }" cannot be a tag
    .remedy = use one or two characters, with no space and no colon
error-own-tag = give each a tag of its own
error-clues-empty = `clues` is empty
    .remedy = list the kinds of clue, or leave the key out
error-below-floor = `clue` returned { $number } after `at_least({ $floor })`
    .remedy = promise no more than is sure
error-does-not-rise = `clue` does not keep the promise of `rises_with`
    .remedy = return only numbers from 0 up that one more such cell never lowers, or leave the key out
error-at-least-misplaced = only `clue` may call `at_least`
error-does-not-fit = { $name } cannot be played on { $size } with { error-mines }
error-true-or-reason = true, or the reason as a string
error-because = { $refusal }: { $why }
error-another-board = choose another board, or one of its levels
error-own-clues = each brings its own kinds of clue
error-both-set = both set `{ $key }`
error-mix-them = mix them with a comma, as in `{ $first },{ $second }`
error-leave-one-out = leave one of them out
error-mixed-tag = two of the mixed rules have the tag "{ $mark }"
    .remedy = leave one out
error-cannot-combine = `{ $first }` and `{ $second }` cannot be combined: { $reason }
error-dyes-differ = `{ $first }` and `{ $second }` cannot be mixed: their dyes differ
    .remedy = leave one of them out
error-the-game = the game
error-the-cell = the cell
error-second-spent = `on.{ $hook }` has done all that it may in one game
    .remedy = do less each second, and more in the other hooks
error-too-many-timers = more than { $most } timers are waiting
    .remedy = let one timer set the next
error-too-many-odds = one hook has had the odds worked out more than { $most } times
    .remedy = read all the odds that you need before you change the board, or go on in a timer
error-too-much-shown = `game:show` covers more than { $most } cells
error-too-many-boards = a run cannot have more than { $most } boards
    .remedy = end it with `game:win`
error-boards-without-end = `game:next` is called for one board after another, with no move between them
    .remedy = call it in `on.ready` only on some condition
error-no-choices = a card has no choices, so the game could never go on
    .remedy = give `game:ask` at least one
error-no-such-kind = { $kind } is no kind of mine
    .remedy = give a kind's name, or its number from 1 to { $kinds }, or nil
error-saved-damaged = what `{ $rule }` has saved cannot be read
    .remedy = remove its line from `saved.toml`
error-not-for-rules = a rule cannot set `{ $key }`
    .remedy = use `deal`, `difficulty`, or a setting from the pages Controls and Board
error-keys-not-a-list = `keys` is not a list
    .remedy = write it as in { "{" } "left", "right" { "}" }
error-autoplay-scripted = Pennant cannot play { $name }, whose scripts own the game
    .remedy = give `pennant play` a file of moves
error-a-sentence = a sentence
error-a-setting = a string, a number, true or false
error-a-number = a number
error-an-id = a string or a whole number
error-a-hud-item = a string, or a table with `sprite`, `bar` or `button`
error-loses-at-once = `on.{ $hook }` loses each game at once
    .remedy = call `game:lose`, or open a mine, only when the player has earned it
error-spare-misplaced = only `on.mine` may call `game:spare`
error-a-short-label = one to { $most } characters, with no space, and none of . F ? * ! X _ #
error-a-short-list = a list of at most { $most } whole numbers
error-a-label = a whole number, a short string, a list of whole numbers, or `one_of` these
error-relabel-too-many = `relabel` gives over { $most } different labels
error-law-nowhere = the law does not say where it holds
    .remedy = give it `every`, `around`, `connected` or `board`
error-stray-key = `{ $stray }` does not go with `{ $form }`
    .remedy = remove it, or make it a law of its own
error-above-zero = a whole number above 0
error-no-safe-cell = { $mines } mines leave no safe cell on { $size }
    .remedy = use fewer
error-place-no-cell = `place` put a mine at { $point }, where there is no cell
    .remedy = ask `board:has(x, y)` first
error-place-twice = `place` put a mine at { $point } twice
    .remedy = return each cell once
error-pairs-or-false = a list of `{ "{" } x, y { "}" }` pairs, or false
error-place-count = `place` returned { error-mines }, not { $wanted }
    .remedy = return as many as `board.mines`
error-place-not-a-pair = `place` returned { $pair } as a mine
    .remedy = give each as two whole numbers, `{ "{" } x, y { "}" }`
error-law-too-slow = found no layout in time that obeys the law "{ $law }"
    .remedy = make its function quicker, or add a `place`
error-a-few-words = a few words as a string, or nil
error-kind-unnamed = this kind of mine has no name of its own
    .remedy = give it one
error-a-weight = a whole number from -{ $most } to { $most }
error-a-share = a number from 0 to 1
error-mine-kinds-empty = `mine_kinds` is empty
    .remedy = list the kinds of mine, or leave the key out
error-shares-sum = the shares of the kinds after the first add up to more than 1
    .remedy = make them smaller
error-a-kind-count = a whole number from 0 to 999999
error-kind-without-amount = this kind of mine has neither a `share` nor a `count`
    .remedy = give it one of them
error-count-and-share = this kind of mine has both a `count` and a `share`
    .remedy = leave one of them out
error-too-many-rules = { $count } rules cannot be combined
    .remedy = choose from 1 to { $most }
error-a-group = a group of cells
error-a-board = a board
error-member-read-only = `{ $name }` of { $object } cannot be set
    .remedy = use a local, or in a hook `game.data`
error-keep-safe-misplaced = only `place` may call `board:keep_safe`
error-mine-misplaced = only a `board` law may call `board:mine`
error-kind-misplaced = only a `board` law may call `board:kind`
error-a-shape = a `shape`, `radius(n)`, `sides()`, `rays()` or a list of up to 4,096 offsets, each two whole numbers up to 10,000
error-a-centered-shape = { error-a-shape }; a shape needs its `@`
error-a-placement = a `shape`, a list of offsets, `lines(n)`, `rows()`, `columns()` or `diagonals()`
error-shape-count = `{ $name }` cannot be { $count }
    .remedy = choose from 1 to { $most }
error-shape-without-center = the shape of `{ $key }` has no `@`
    .remedy = put one where the cell itself is
error-too-many-shapes = `neighbors` gives over { $most } different shapes
    .remedy = choose a smaller board
error-shape-row = row { $row } of the shape differs in length
    .remedy = fill the rows up with `.`
error-shape-empty = the shape is empty
    .remedy = mark its cells with `#`
error-shape-side = the shape is over the limit of { $side }x{ $side }
error-second-center = the shape has a second `@`
    .remedy = keep one
error-shape-mark = the shape has a `{ $mark }` in it
    .remedy = use `#` for a member, `@` for the cell itself and `.` for the rest
error-a-tiling = "square", "hex" or a function
error-corners-or-nil = a list of corners, or nil
error-cell-at = the cell at { $at } { $cause }
error-repeating-width = choose a width after which its pattern repeats
error-repeating-height = choose a height after which its pattern repeats
error-a-wrap = true, false, "x" or "y"
error-polygons-too-many = a board of polygons cannot be { $size }
    .remedy = choose one of at most { $most } cells, such as 256x256
error-tiling-wrap = this tiling cannot wrap on a board of { $size }
error-tile-past-edge = let `tiling` go on past the edge, and give { $beyond } too
error-corner-count = has { error-corners }
    .remedy = give it from 3 to { $most }, each as `{ "{" } px, py { "}" }`
error-not-a-corner = has { $value } as corner { $place }
    .remedy = give each corner as two finite numbers, `{ "{" } px, py { "}" }`
error-a-divider = `rows()`, `columns()`, `diagonals()` or `regions(function(x, y) ... end)`
error-a-region = the region's whole number or the name of its color, or nil for no region
error-list-totals = make it a list, as in `totals = { "{" } rows(), columns() { "}" }`
error-too-many-totals = `totals` has more than { $most } entries

## Errors: themes

error-three-levels = red, green and blue, each from 0 to 255
error-seconds = a number of seconds
error-a-number-up-to = a number from 0 to { $most }
error-a-color = a color such as "#ffb000"
error-is-a-path = `{ $key }` is a path
    .remedy = give a name that `pennant list` shows
error-a-size = a width and a height, such as { "{" } 6, 13 { "}" }
error-a-whole-up-to = a whole number from 0 to { $most }
error-method-without-colon = `{ $name }` was called without its colon
error-wrong-arguments = `{ $name }` got wrong arguments
error-no-frames-to-loop = `{ $name }` has no frames to loop
    .remedy = add { $name }.1.png, { $name }.2.png and so on to the set, or make it an animated GIF
error-no-such-sprite = the theme's set has no sprite `{ $sprite }`
error-add-sprite = check its name, or add the picture to the set
error-call-it-as = call it as `screen:{ $name }({ $parameters })`
error-draws-too-much = the effect draws too much in one frame
    .remedy = draw fewer or smaller shapes
error-a-sprite = a sprite's name, or nil for the usual tile
error-a-tint = a color such as "#ffb000" as the tint
error-too-many-glances = `tile` looks at more than { $most } cells

## Errors: campaigns

error-campaign-too-large = has too many keys, values and comments
    .remedy = split it into several campaigns
error-begin-levels = begin each level with `[[levels]]`
error-level-count = has { $count } levels
    .remedy = give it from 1 to { $most }, each beginning with `[[levels]]`
error-collection-too-large = holds more than { $most } levels
    .remedy = split it into several folders
error-collection-empty = holds no level of Hexcells or Tametsi
    .remedy = put files that end in `.hexcells` or `.puz` into it
error-not-a-level-file = is no level of Hexcells or Tametsi
    .remedy = download it again, or take it out of the folder
error-campaign-key = `{ $key }` is not a key
error-not-text = `{ $key }` is not text
    .remedy = put it between quotes
error-campaign-switch = `{ $key }` is neither true nor false
    .remedy = write `true` or `false`, without quotes
error-not-points = `points` is not a list of cells
    .remedy = give a column and a row for each, as in `points = [[0, 0], [2, 1]]`
error-stray-point = `points` has [{ $x }, { $y }], where the board has no cell
    .remedy = give the column and then the row, and count both from 0 at the top left
error-campaign-theme = its theme `{ $name }` is not installed
    .remedy = install it, or name one that `pennant list` shows
error-campaign-changed = has changed since this list was made, and is left as it is
    .remedy = open the list again
error-text-too-long = `{ $key }` has { $length } characters
    .remedy = shorten it to { $longest }
error-level-without-board = has no board
    .remedy = add `board` or `code`
error-board-and-code = has both `board` and `code`
    .remedy = keep one of them
error-code-for-rule = its code is for the rule `{ $coded }`
    .remedy = leave out `rule`
error-guesses = `guesses` cannot be `{ $typed }`
error-in-level = level { $number } "{ $name }": { $cause }
error-campaign-full = this campaign is full
    .remedy = save into another
error-no-such-level = "{ $title }" has no level `{ $typed }`
    .remedy = it has { error-levels }, so give a name or a number from 1 to { $count }
error-no-board = has no board
error-editor-too-large = the editor takes no board above { $most }x{ $most }
error-editor-own-cells = this level has an outline of its own, which cannot be resized
    .remedy = keep its size, or begin a new, empty level
error-editor-design = the level's outline or colors do not fit its rows
error-level-changed = the file's level "{ $name }" is not the one that was opened
    .remedy = choose another name, to keep both
error-level-exists = this campaign has a level "{ $name }" already
    .remedy = choose another name

## Errors: graphics sets and sound packs

error-help-too-long = the help text is too long ({ $length } characters) and was cut
    .remedy = shorten it to { $most }
error-set-too-large = the set is over the limit of 4096 pictures or 32 million pixels
error-too-many-tiles = [tiles] has more than { $most } entries
error-no-pictures = has no pictures
    .remedy = put the tiles or a sheet in it
error-too-few-tiles = too few tiles have a picture
    .remedy = click those for the covered cell and the flag at least
error-mend-set = mend set.toml, or delete it
error-no-tiles-in-sheet = is { $width }x{ $height } pixels, and no tiles were found in it
    .remedy =
        put a sheet in graphics/ and cut it up with Import in the gallery; single tiles belong together in a folder
error-imported-not-boolean = `imported` must be true or false
error-add-tiles =
    add { $tile }.png and so on, or choose their pictures with Import in the gallery or under [tiles] in set.toml
error-tile-in-doubt = the tile { $tile } is in doubt: it may be { $files }
error-plain-tiles = plain tiles stand in for those missing: { $missing }
error-text-not-drawn = has text with `{ $sign }`, which is not drawn
    .remedy = convert its text to paths
error-not-tiles = these pictures are not named as tiles: { $listed }
error-tiles-missing = tiles are missing: { $missing }
error-choose-with-import = choose with Import in the gallery
error-tile-part = `{ $tile }` { $fault }
    .remedy =
        write { "{" } file = "sheet.png", at = [0, 16], size = [16, 16] { "}" } or { "{" } file = "theme.svg", id = "flag" { "}" }
error-part-key = has the unknown key `{ $key }`
error-part-pair = needs two whole numbers from { $least } to { $most } as `{ $name }`
error-part-empty-id = has an empty `id`
error-part-without-size = has `at` but no `size`
error-part-id-and-area = cannot have `id` with `at` or `size`
error-part-without-file = has no `file`
error-write-manifest = write each line as key = "text"
error-sounds-not-table = `sounds` must be a table
    .remedy = put [sounds] on a line of its own
error-frame-time = `frame_ms` must be a whole number from 1 to 10000
error-tiles-not-table = `tiles` must be a table
    .remedy = put [tiles] on a line of its own
error-must-be-text = `{ $key }` must be text
    .remedy = put it in quotes
error-sound-too-long = is longer than the limit of 10 minutes
    .remedy = trim it
error-pack-not-folder = is not a folder
    .remedy = a pack is a folder of samples
error-inherits-itself = `{ $id }` would inherit from itself
    .remedy = remove `inherits` from one of the packs
error-no-pack-to-inherit = there is no pack `{ $id }` to inherit from
error-not-a-game-sound = the game has no sound `{ $sound }`
error-not-in-pack = the pack has no file `{ $name }`
    .remedy = put it in the pack's folder
error-in-sprite = sprite `{ $name }` { $cause }
error-outside-set = `{ $name }` is outside the set's folder
    .remedy = copy it into the folder
error-not-in-set = the set has no file or sprite `{ $name }`
error-ending-not-read = is passed over: .{ $ending } files are not read
    .remedy = export it as a PNG
error-in-font = `{ $name }` { $cause }
error-border-too-wide = a picture of { $width }x{ $height } has no room for a border of { $border }
    .remedy = make the border less than half of each side
error-set-lacks = the set has no `{ $name }`

## Errors: plugins and translations

error-message-too-long = the message is over the limit of { $most } bytes
    .remedy = make it shorter
error-message-too-deep = the message nests its brackets over { $most } deep
    .remedy = make it simpler
error-broken-escape = `\u` needs four hexadecimal digits, and `\U` six
    .remedy = type the character itself
error-fraction-digits = `{ $option }` is over the limit of { $most }
    .remedy = make it smaller
error-outside = { $error }
error-at-line = line { $line }: { $cause }
error-shown-too-long = it or one of its numbers is too long
error-shown-in-english = `{ $key }` will be shown in English: { $cause }
error-not-messages = cannot be read as messages
error-write-messages = write each message as `key = text`
error-kind-set = graphics set
error-kind-pack = sound pack
error-kind-rule = rule
error-kind-theme = theme
error-kind-profile = profile
error-kind-language = language
error-kind-campaign = campaign
error-name-a-rule = name a rule, or join several as in `knight+liar` or `knight,liar`
error-not-of-kind = is not a { $kind }
error-no-such-plugin = there is no { $kind } `{ $name }`
error-plugin-name = `{ $name }` cannot be a plugin's name
    .remedy = use up to { $most } letters, digits, spaces, `-` and `_`, starting with a letter or digit
error-mod-empty = holds no plugin
    .remedy = put each in its folder, such as scripts/rules, as `pennant pack` does
error-no-such-music = there is no music `{ $name }`
    .remedy = name a sound file in the theme's pack or set, or a pack that has music

## Errors: the game

error-editor-size = the editor cannot take this size
    .remedy = use 2 to { $most }
error-nothing-chosen = nothing is chosen
    .remedy = click a name, or type one
error-check-permissions = check its permissions
error-none-unfinished = no game is unfinished
error-campaign-not-own = the campaign `{ $title }` is not one of your own
    .remedy = choose another name
error-rule-not-installed = this board needs the rule `{ $missing }`, which is not installed
    .remedy = put its script in `scripts/rules` in your Pennant folder
error-cannot-open = cannot be opened: { $error }
    .remedy = open it in a file manager
error-game-open-already = this game is open already
    .remedy = go back to it with undo, or close the other window

## Errors: the command line

error-no-gif = cannot be made into a GIF: { $error }
error-and-more = { $points } and { $more } more
error-nothing-open = needs a guess, since no cell is open at the start
    .remedy = open more cells with `o`, or let the editor's Make fair do it
error-sticks = needs a guess: it sticks at { $sticks }
    .remedy = open more cells with `o`, or let the editor's Make fair do it
error-may-stick = may need a guess: the solver gave up at { $sticks }
    .remedy = open more cells with `o`, or let the editor's Make fair do it
error-some-failed = { $failed } of { $checked } failed the check
error-check-failed = the check failed, so { $outcome }
error-no-contact-sheet = only a graphics set has a contact sheet
    .remedy = leave out --sheet
error-no-messages = has none of the game's messages
    .remedy = start from `pennant new language NAME`
error-at-level = at level { $title }: { $cause }
error-at-puzzle-level = at puzzle level { $title }: { $cause }
error-no-such-sound = no sound pack has `{ $sound }`
    .remedy = add a file of that name to a pack, or play one of the game's sounds
error-pack-without-sounds = the pack has no sound
    .remedy = add files such as bomb.wav
error-neither-file-nor-plugin = is neither a file nor an installed plugin
error-other-kind = is not a plugin of that kind
error-no-plugin = holds no plugin
error-not-plugin-or-sample = is not a plugin or a sample
error-see-list = `pennant list` shows plugins and their folders
error-bare-manifest = has only the keys of a set's or a pack's manifest
    .remedy = name it set.toml or pack.toml, or say `--kind profile`
error-a-png = a PNG picture
error-a-gif = a GIF animation
error-a-zip = a zip
error-an-evf = an EVF replay
error-a-rawvf = a RAWVF replay
error-other-format = is not { $format }, so it is left as it is
    .remedy = choose another name, or remove that file first
error-not-a-file = is a folder, or something else that is no file
    .remedy = name a file
error-is-an-input = is an input of this command, and would be lost
    .remedy = choose another name
error-file-read-only = is read-only
    .remedy = choose another name
error-exists-unforced = exists already
    .remedy = choose another name, or add --force to replace it
error-picture-on-output = a picture cannot share standard output with the results
    .remedy = give it a file's name
error-destination-unwritable = cannot be written: { $error }
    .remedy = choose another place
error-unknown-ending = its ending names no format
    .remedy = end it in .evf, .rawvf or .gif
error-start-on-mine = this board has a mine at { $point }
    .remedy = start on a safe cell
error-start-off-board = this { $size } board has no cell at { $point }
    .remedy = give `--start` a column and a row, counted from 0
error-nothing-installed = nothing was installed
error-does-not-exist = does not exist
    .remedy = check the path
error-not-whole-plugin = is not one whole plugin
    .remedy = name a zip, a script, or the folder of one set or pack
error-no-built-in = there is no built-in { $kind } `{ $name }`
error-check-path-or-form = check the path. { error-no-board-here.remedy }
error-one-file-only = a window opens only one file
    .remedy = start Pennant once for each
error-file-and-options = cannot be opened together with options that choose a board
    .remedy = leave out the file or those options
error-set-without-value = `--set { $setting }` has no value
    .remedy = write it as in `--set zoom=2`
error-result-unwritable = cannot write the result: { $error }
error-nothing-packed = nothing was packed
error-hidden-files = has files that their names would hide
error-pack-unreadable = is not written, since the game would not read it: { $reason }
    .remedy = give the plugins' files short, plain names
error-zip-ending = the game would not know it for a zip
    .remedy = end its name in .zip
error-sound-in-no-pack = is played by a rule, but is in no pack
    .remedy = move it into a pack's folder
error-pack-whole-plugins = only whole plugins can be packed
    .remedy = name a set or a pack, and not a file of it
error-same-name = has the same name as { $other }
    .remedy = rename one of them
error-cannot-make = cannot be made: { $error }
    .remedy = set PENNANT_HOME to a folder that you can write to
error-exists = exists already
    .remedy = choose another name, or remove that one first
error-backup-name = has a name that would lead out of your folder
    .remedy = save the zip anew, or take that file out of it
error-backup-differs = differs from the one in the zip, and is kept as it is
    .remedy = to get the other, remove this one and take the zip in again
error-drop-unknown = is no plugin and no replay, and cannot be read as a board: { $cause }
error-drop-these = drop a zip, a folder of tiles or sounds, a Lua file, a campaign, a board or a replay
error-drop-unreadable = the browser could not read what was dropped
    .remedy = choose it under Game > Your files
error-no-position = there is no position here
    .remedy = give rows of labels, with `.` for a covered cell, or a puzz.link address
error-on-or-off = use ON or OFF
error-give-levels = give red, green and blue from 0 to 255, as in "255 128 0"
error-mines-set-twice = PERCENTAGE and NUMBER both set the mines
    .remedy = give only one
error-tool-type-value = { $name } cannot be `{ $value }`
error-command-first = a command comes first
    .remedy = put the options after it
error-unknown-tool-type = it is neither a command nor one of MineClone's tool types

## Reports: checking plugins

report-warning = warning: { $warning }
report-set = graphics set "{ $name }" ({ $id }), { $width }x{ $height } tiles
report-tile-from = { $tile } from { $base }
report-derived = missing, so derived
report-alternates = alternates
report-frames = frames
report-tile = one { $width }x{ $height } tile; check its folder to check a whole set
report-sheet-tiles = tiles
report-sheet-alternates = alternate tiles
report-sheet-colors = { $colors } colors
report-sheet-dyed = dyed
report-sheet-others = all other pictures
report-theme = theme "{ $name }"
report-profile = profile "{ $name }"
report-language = language "{ $name }"
report-lacking-characters = warning: the fonts lack these, so the window shows `?`
report-untranslated = left in English
report-settings = settings
report-changed = changed
report-sample = sample, { $seconds } s
report-serves-as = serves as
report-pack = sound pack "{ $name }"
report-inherited = inherited
report-silent = silent
report-fill-silent = to fill those, put `inherits = "classic"` in pack.toml
report-file-sounds = { $sounds } ({ $seconds } s)
report-file-by-name = serves as nothing, unless a script asks for "{ $name }" ({ $seconds } s); map it under [sounds] in pack.toml
report-file-hidden = serves as nothing, since another file has its name
report-sounds-from = plays sounds from
report-campaign = campaign "{ $name }", { error-levels }
report-level = { $number }. { $name }: { $rating } ({ $rule }, { $size }, { error-mines })
report-needs-guess = warning: it needs a guess
report-may-need-guess = warning: it may need a guess
report-all-open = depth 0, 0 stalls; warning: every safe cell is open at the start
report-unmeasured = fair, but too hard to measure
report-rating = depth { $depth }, { $stalls } { $stalls ->
        [one] stall
       *[other] stalls
    }, { $grade }
report-or-more = { $depth } or more
report-points-unexplained = { $rating }; warning: it has `points`, but `says` nothing
report-rule = rule "{ $name }"
report-rule-level = { $name } ({ $size }, { error-mines })
report-unsuited = { $refusal }; give the rule `levels` that suit it
report-puzzle = puzzle { $title }: { $outcome }
report-puzzle-dealt = { $givens } { $givens ->
        [one] given
       *[other] givens
    }; dealt in { $millis } ms
report-random-moves = played with { $moves } random { $moves ->
        [one] move
       *[other] moves
    }
report-some-veiled = its hooks veil clues, so a game may need a guess or a good memory; with every clue shown, { $quality }
report-all-veiled = its hooks veil every clue, so a game is all guessing
report-level-dealt = { $quality }; compiled in { $compiled } ms, dealt in { $dealt } ms
report-law-uncompiled = warning: the law "{ $law }" is too complex to compile, so the solver does not reason from it
report-lacking-character = warning: the fonts lack `{ $lacking }`, so the window shows `?` in its place
report-only-guesses = found no board without guesses
report-quality = { $proved } of { $boards } boards need no guess, difficulty { $grade }, { $givens } givens ({ $share }% of safe cells)

## Reports: making, installing and listing plugins

report-no-stubs = the stubs for your editor cannot be written: { $error }
report-hides-built-in = yours now takes the place of the built-in { $kind } `{ $name }`
report-adds = adds the { $kind } `{ $id }`
report-adds-hidden = { $adds }, but your own hides it: { $path }
report-adds-too = { $adds }, as { $path } does; the mod whose name sorts first is used
report-adds-over-mod = { $adds } in place of the mod's one
report-adds-over-built-in = { $adds } in place of the built-in one
report-plugins-not-taken = the plugins in that folder are not taken; install each that you want
report-merged = merged { $added }
report-merged-nothing = nothing new to merge
report-merged-times = { $count } { $count ->
        [one] best time
       *[other] best times
    }
report-merged-games = { $count } { $count ->
        [one] logged game
       *[other] logged games
    }
report-merged-replays = { $count } { $count ->
        [one] replay
       *[other] replays
    }
report-merged-settings = { $count } { $count ->
        [one] setting
       *[other] settings
    }
report-merged-plugins = { $count } { $count ->
        [one] plugin
       *[other] plugins
    }
report-merged-saves = { $count } { $count ->
        [one] save
       *[other] saves
    }
report-merged-counts = the counts of games played
report-merged-levels = solved levels
report-broken = BROKEN: { $problem }
report-broken-mod = BROKEN MOD: { $problem }
report-folders = Folders searched, before the embedded plugins:

## Reports: times and games

report-no-games = no game has been finished yet
report-sure-opening = sure opening
report-safe-edges = safe edges
report-guesses = { $guesses } guesses
report-statistics = played { $played }, won { $won }, streak { $streak } (best { $best_streak })
report-mean-time = mean time { $time }
report-score-in = { $score } in { $time }
report-hints = (with { $hints } { $hints ->
        [one] hint
       *[other] hints
    })
report-no-marks = this game has no guess, no long pause and no wasted click
report-unfinished = { $games } { $games ->
        [one] game
       *[other] games
    } could not be finished: no move would go on
report-won = won { $won } of { $games } { $games ->
        [one] game
       *[other] games
    }
report-share-won = { report-won }: { $percent }%, with a standard error of { $error }
report-left-to-luck = the mines could not be moved for a guess, so luck decided it
report-off-grade = this board is not { $difficulty }: the nearest that was found is played
report-no-such-key = `key { $key }` does nothing: the rule has no such key
report-no-such-button = `press { $id }` does nothing: no such button can be pressed now
report-give-screen = give a width and a height from { $least } to { $most }, such as 1920x1080
report-state = { $status }, { $clock } s, { error-mines } left
report-mistakes = { $level }, { $mistakes } { $mistakes ->
        [one] mistake
       *[other] mistakes
    }
report-score = score { $score }
report-asks = asks: { $question }
report-start-ignored = `--start` is passed over: a puzzle has no first click
report-rule-ignored = `--rule` is passed over: this board has its own, `{ $rule }`
report-some-off-grade = { $boards } of { $count } boards are not { $difficulty }: the nearest that was found is given
report-some-unproved = { $boards } of { $count } boards have no depth: the solver's budget left it unproved
report-hides-clues = this rule hides clues in play, and the difficulty takes them all as seen
report-amiga-only = { $name } concerns the Amiga's own system, and has no effect here
report-standard-input = standard input
report-output-dropped = (further output is dropped)
report-crashed = Pennant has crashed. Started from a terminal, it prints why.

## Reports: solving

report-none = none
report-safe = Safe: { $cells }
report-mines = Mines: { $cells }
report-safe-at = safe at { $cells }
report-mine-at = mine at { $cells }
report-from = { $verdict }, from { $sources }
report-more-may-follow = The solver ran out of steps, so more may follow.
report-out-of-steps = The solver ran out of steps.
report-nothing-proved = Nothing more can be proved.
report-exact-odds = Exact odds of a mine, in percent:
report-estimated-odds = Estimated odds of a mine, in percent:
