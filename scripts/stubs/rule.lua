---@meta
-- The rule API, for editors that use the Lua language server. The game never runs this file.

---@class pennant.Rule
---@field api 1
---@field name string
---@field about? string The rule in a sentence, shown during play.
---@field tiling? "square"|"hex"|pennant.Tiling
---@field wrap? boolean|"x"|"y" Which opposite edges join: all, left and right, or top and bottom.
---@field mask? fun(x: integer, y: integer, width: integer, height: integer): boolean Whether a cell exists.
---@field dye? fun(x: integer, y: integer): boolean Whether a cell is dyed.
---@field neighbors? pennant.Neighbors The cells that a clue sees.
---@field clue? pennant.Labeler|false With false, safe cells show no label.
---@field shows? "open"|"flag"|"start" When a clue shows: on an open cell, on a flagged mine, or on any cell from the start.
---@field counts_self? boolean Whether the clue's own cell is a member.
---@field reads_far? boolean Whether `clue` may read any cell, and not only its neighbors.
---@field rises_with? "mines"|"safe" Promises that one more such cell never lowers the number of a far `clue`.
---@field relabel? pennant.Relabel Replaces each label that `clue` or an earlier `relabel` gives.
---@field means? fun(label: pennant.Label): string? What a label means, in a few words for Explain.
---@field clues? pennant.Kind[] Kinds of clue, of which the dealer picks one for each cell.
---@field mine_kinds? pennant.MineKind[] Up to 32 kinds of mine.
---@field laws? pennant.Law[]
---@field totals? (pennant.Lines|pennant.Regions)[] Groups whose clues show from the start.
---@field fits? fun(width: integer, height: integer, mines: integer): true|string True, or why not.
---@field place? fun(board: pennant.Board, random: fun(n: integer): integer): integer[][]|false
---@field levels? pennant.Level[]
---@field puzzle_levels? pennant.Level[] The levels of the puzzle deal, which are smaller and denser.
---@field on? pennant.Hooks
---@field goal? string What the player is to do. With it, only the script ends the game.
---@field keys? string[] The keys that go to `on.key`, such as "left", "space" or "a".
---@field settings? table<string, boolean|number|string> Settings of the board and the controls that hold under this rule.
---@field theme? string The theme that it suggests, whose set and pack have its sprites and sounds.

---@class pennant.Kind
---@field tag? string One or two characters, shown beside the label.
---@field about? string Shown when the player points at the cell.
---@field neighbors? pennant.Neighbors
---@field clue? pennant.Labeler|false With false, safe cells show no label.
---@field shows? "open"|"flag"|"start" When a clue shows: on an open cell, on a flagged mine, or on any cell from the start.
---@field counts_self? boolean Whether the clue's own cell is a member.
---@field reads_far? boolean
---@field rises_with? "mines"|"safe"
---@field relabel? pennant.Relabel
---@field means? fun(label: pennant.Label): string?

---@class pennant.MineKind
---@field name string
---@field weight? integer What it adds to `around.weight`; 1 unless given.
---@field share? number Its part of the mines, from 0 to 1. The first kind gets the rest.
---@field count? integer How many mines are of this kind, in place of `share`.
---@field sprite? string Its picture in the graphics set.

---@class pennant.Law
---@field says string What hints and errors quote.
---@field every? pennant.Shape|pennant.Lines Groups all over the board; needs `holds`.
---@field around? pennant.Shape A group at each cell; needs `holds`.
---@field holds? fun(group: pennant.Group): boolean
---@field connected? "mines"|"safe" These cells form one group.
---@field through? pennant.Shape The steps that connect them.
---@field to_edge? boolean There may be many groups, if each touches the rim.
---@field acyclic? boolean No group has a loop.
---@field board? fun(board: pennant.Board): boolean Judges the whole layout.

---@class pennant.Level
---@field name string
---@field width integer
---@field height integer
---@field mines integer

---@class pennant.Hooks
---@field start? fun(game: pennant.Game) Just before the first cell opens.
---@field open? fun(game: pennant.Game, x: integer, y: integer, count: integer)
---@field flag? fun(game: pennant.Game, x: integer, y: integer) A mark was set or lifted.
---@field mine? fun(game: pennant.Game, x: integer, y: integer) A mine is about to go off.
---@field second? fun(game: pennant.Game)
---@field finish? fun(game: pennant.Game) The game is won or lost.
---@field ready? fun(game: pennant.Game) A board has appeared.
---@field click? fun(game: pennant.Game, x: integer, y: integer, button: "left"|"right"|"middle"): boolean? True takes the click.
---@field key? fun(game: pennant.Game, key: string, x: integer?, y: integer?) With the cell that is pointed at.
---@field press? fun(game: pennant.Game, id: pennant.Id) A button of the HUD, or a choice on a card.
---@field timer? fun(game: pennant.Game, id: pennant.Id?) A time that `game:after` has set has passed.

---@class pennant.Group
---@field mines integer
---@field dyed_mines integer
---@field weight integer The sum of the weights of its mines.
---@field size integer How many of its cells are on the board.
---@field x integer
---@field y integer
---@field board pennant.Board
---@field is_mine boolean In an `around` law, the cell itself.
---@field mine fun(self: pennant.Group, dx: integer, dy: integer): boolean
---@field kind fun(self: pennant.Group, dx: integer, dy: integer): integer? The kind of a mine, from 1.
---@field has fun(self: pennant.Group, dx: integer, dy: integer): boolean
---@field runs fun(self: pennant.Group): integer[] The lengths of the runs of mines, around the cell or along the line.
---@field spread fun(self: pennant.Group, visit: pennant.Visit) Walks outward, nearest first. Needs `reads_far`.
---@field at_least fun(self: pennant.Group, n: integer) Promises that `clue` will return no number below n.

--- Returns true to go on to the neighbors of this cell.
---@alias pennant.Visit fun(dx: integer, dy: integer, steps: integer): boolean?

---@class pennant.Board
---@field width integer
---@field height integer
---@field mines integer
---@field has fun(self: pennant.Board, x: integer, y: integer): boolean
---@field keep_safe fun(self: pennant.Board, x: integer, y: integer): boolean Only in `place`.
---@field mine fun(self: pennant.Board, x: integer, y: integer): boolean Only in a `board` law.
---@field kind fun(self: pennant.Board, x: integer, y: integer): integer? Only in a `board` law.

---@class pennant.Game
---@field seconds number
---@field opened integer
---@field width integer
---@field height integer
---@field mines integer
---@field data table This script's own, and empty at the start of each game.
---@field cell fun(self: pennant.Game, x: integer, y: integer): pennant.GameCell?
---@field open fun(self: pennant.Game, x: integer, y: integer)
---@field flag fun(self: pennant.Game, x: integer, y: integer, kind?: integer|string|false) False lifts the mark.
---@field veil fun(self: pennant.Game, x: integer, y: integer, hidden: boolean)
---@field spare fun(self: pennant.Game, x?: integer, y?: integer) Without a cell, only in `on.mine`.
---@field win fun(self: pennant.Game)
---@field lose fun(self: pennant.Game, reason?: string)
---@field status fun(self: pennant.Game, text?: string)
---@field say fun(self: pennant.Game, text: string)
---@field sound fun(self: pennant.Game, name: string)
---@field random fun(self: pennant.Game, n: integer, last?: integer): integer From 1 to n, or from n to last.
---@field won boolean
---@field saved table Plain data that outlives the game.
---@field show fun(self: pennant.Game, x: integer, y: integer, overlay: pennant.Overlay?)
---@field hud fun(self: pennant.Game, items: (string|pennant.Sprites|pennant.Bar|pennant.Button|false)[]?)
---@field ask fun(self: pennant.Game, text: string, choices: (pennant.Button|false)[])
---@field set fun(self: pennant.Game, x: integer, y: integer, kind: integer|string|nil)
---@field odds fun(self: pennant.Game, x: integer, y: integer): number? The chance of a mine, from what the player sees.
---@field after fun(self: pennant.Game, seconds: number, id: pennant.Id?)
---@field effect fun(self: pennant.Game, name: string, x?: integer, y?: integer)
---@field next fun(self: pennant.Game, board: pennant.NextBoard?)
---@field score fun(self: pennant.Game, score: integer)

---@alias pennant.Id string|integer

---@class pennant.Overlay
---@field sprite? string
---@field text? string|number
---@field tint? string A color, such as "#ff000060".

---@class pennant.Sprites
---@field sprite string
---@field times? integer
---@field text? string|number

---@class pennant.Bar
---@field bar number
---@field of number
---@field text? string

---@class pennant.Button
---@field button pennant.Id
---@field text? string
---@field sprite? string

--- What is left out stays as it was.
---@class pennant.NextBoard
---@field width? integer
---@field height? integer
---@field mines? integer

--- To write to it is an error.
---@class pennant.GameCell
---@field open boolean
---@field mark? "flag"|"unsure"
---@field label? integer|string Set once its clue shows.
---@field tag? string The tag of that label.
---@field mine boolean
---@field kind? integer The kind of its mine, from 1.
---@field weight? integer The weight of its mine.
---@field marked? integer The kind that its flag stands for.

---@alias pennant.Label integer|string|integer[]
---@alias pennant.Labeler fun(group: pennant.Group): pennant.Label|pennant.Choice
---@alias pennant.Relabel fun(label: pennant.Label, around: pennant.Group): pennant.Label|pennant.Choice
---@alias pennant.Neighbors pennant.Shape|fun(x: integer, y: integer, width: integer, height: integer): pennant.Shape
--- A cell's corners `{ px, py }`, in order around it, or nil where there is no cell.
---@alias pennant.Tiling fun(x: integer, y: integer, width: integer, height: integer): number[][]?
---@class pennant.Choice
--- A list of offsets `{ dx, dy }` is a shape too.
---@alias pennant.Shape pennant.MadeShape|integer[][]
---@class pennant.MadeShape
---@class pennant.Lines
---@class pennant.Regions

--- Cells drawn as text: `#` is a member, `@` the cell itself and `.` neither.
---@param picture string
---@return pennant.Shape
function shape(picture) end

--- Every cell within `steps` steps.
---@param steps integer
---@return pennant.Shape
function radius(steps) end

--- The cells that share a stretch of edge with the cell.
---@return pennant.Shape
function sides() end

--- The cell's row and column.
---@return pennant.Shape
function rays() end

--- Each straight run of `length` cells, diagonals too.
---@param length integer
---@return pennant.Lines
function lines(length) end

---@param label? pennant.Labeler In `totals`, it gives each row's label.
---@return pennant.Lines
function rows(label) end

---@param label? pennant.Labeler In `totals`, it gives each column's label.
---@return pennant.Lines
function columns(label) end

--- The diagonals of both slants.
---@param label? pennant.Labeler In `totals`, it gives each diagonal's label.
---@return pennant.Lines
function diagonals(label) end

--- Regions for `totals`. `where` gives the number or the color of a cell's region, or nil if the cell is in none.
---@param where fun(x: integer, y: integer, width: integer, height: integer): integer|string|nil
---@param label? pennant.Labeler It gives each region's label.
---@return pennant.Regions
function regions(where, label) end

--- Labels among which the dealer picks.
---@param ... pennant.Label
---@return pennant.Choice
function one_of(...) end
