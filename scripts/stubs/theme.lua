---@meta
-- What a theme may use, for editors that run the Lua language server.
-- Put `---@type pennant.Theme` above a theme's `return` to have it checked.

---"#rrggbb", or "#rrggbbaa" with alpha.
---@alias pennant.Color string

---@class pennant.Theme
---@field api 1
---@field name string Shown in the gallery.
---@field about? string Its line of help there.
---@field graphics? string A set to use unless the player has chosen one.
---@field sounds? string A pack to use unless the player has chosen one.
---@field music? string A file of its pack or set, or a pack that has music.
---@field colors? pennant.Colors
---@field background? string|pennant.Background A picture of the set, behind the board.
---@field frame? string|pennant.Frame A nine-slice picture of the set, around the board.
---@field font? string|pennant.Font A BDF file or a sheet of glyphs in the set.
---@field recolor? fun(r: integer, g: integer, b: integer): number, number, number Swaps each color of the set.
---@field tile? fun(cell: pennant.Cell): string?, pennant.Color? A sprite and a tint for one cell.
---@field loops? string[] The pictures of the set whose frames play over and over.
---@field reveal_delay? fun(distance: number): number Seconds until a cell this far from the click appears.
---@field scanlines? number From 0 to 1.
---@field effects? pennant.Effects

---@class pennant.Background
---@field picture string
---@field fit? "tile"|"stretch"|"cover" Tiled if left out.
---@field margin? integer The pixels of it to show on each side of the board; 16 if left out.

---@class pennant.Frame
---@field picture string
---@field border? integer Its thickness; a third of the picture if left out.

---@class pennant.Font
---@field picture string
---@field size? integer[] The width and height of a glyph in a sheet.
---@field characters? string Those of a sheet, in their order.

---Any that are left out follow from the others.
---@class pennant.Colors
---@field window? pennant.Color Behind everything.
---@field panel? pennant.Color Bars, menus, dialogs and buttons.
---@field text? pennant.Color
---@field accent? pennant.Color Whatever is selected or pointed out.
---@field light? pennant.Color The lit edge of a bevel.
---@field shadow? pennant.Color The dark edge of a bevel.
---@field dim? pennant.Color Disabled text.
---@field field? pennant.Color Behind transparent tiles and typed text.
---@field counter? pennant.Color Counter digits, for a set without its own.
---@field counter_back? pennant.Color
---@field dye? pennant.Color Cells that a rule dyes.
---@field warning? pennant.Color
---@field safe? pennant.Color The disc that marks a safe cell.
---@field mine? pennant.Color The diamond that marks a mine.

---@class pennant.Cell
---@field x integer
---@field y integer
---@field tile string b, i, f, u, w, m, n, x or r, or an open cell's label.
---@field label? integer|string Only an open cell has one.
---@field dyed boolean
---@field kind? integer The kind of a mine that shows, from 1.
---@field tile_at fun(self: pennant.Cell, dx: integer, dy: integer): string? Nil where there is no cell.

---Any further name is for `game:effect` in a rule.
---@class pennant.Effects
---@field open? pennant.Effect
---@field flag? pennant.Effect
---@field mine? pennant.Effect
---@field win? pennant.Effect
---@field start? pennant.Effect
---@field idle? pennant.Effect Plays over and over, while the window is in use.

---@class pennant.Effect
---@field seconds number At most 30.
---@field draw fun(screen: pennant.Screen, t: number, at: pennant.At) Runs each frame, as t goes from 0 to 1.
---@field window? boolean Draws over the whole window, and not only the board.

---The middle of the cell that was played.
---@class pennant.At
---@field x integer
---@field y integer
---@field seed integer The same in every frame of one effect.

---The part of the board that is in view, in pixels at zoom 1.
---@class pennant.Screen
---@field width integer
---@field height integer
---@field tile_width integer
---@field tile_height integer
---@field sprite fun(self: pennant.Screen, name: string, x: number, y: number, tint?: pennant.Color)
---@field rect fun(self: pennant.Screen, x: number, y: number, width: number, height: number, color: pennant.Color)
---@field line fun(self: pennant.Screen, x1: number, y1: number, x2: number, y2: number, color: pennant.Color)
---@field circle fun(self: pennant.Screen, x: number, y: number, radius: number, color: pennant.Color, filled?: boolean)
---@field text fun(self: pennant.Screen, text: string, x: number, y: number, color: pennant.Color, scale?: integer)
---@field shake fun(self: pennant.Screen, pixels: number)
