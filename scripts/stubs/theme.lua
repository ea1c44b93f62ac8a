---@meta
-- What a theme may use, for editors that run the Lua language server.
-- Put `---@type Theme` above a theme's `return` to have it checked.

---"#rrggbb", or "#rrggbbaa" with alpha.
---@alias Color string

---@class Theme
---@field api 1
---@field name string Shown in the Theme menu.
---@field about? string The menu's line of help.
---@field graphics? string A set to use unless the player has chosen one.
---@field sounds? string A pack to use unless the player has chosen one.
---@field colors? ThemeColors
---@field recolor? fun(r: integer, g: integer, b: integer): number, number, number Swaps each color of the set.
---@field tile? fun(cell: ThemeCell): string?, Color? A sprite and a tint for one cell.
---@field reveal_delay? fun(distance: number): number Seconds until a cell this far from the click appears.
---@field scanlines? number From 0 to 1.
---@field effects? Effects

---Any that are left out follow from the others.
---@class ThemeColors
---@field window? Color Behind everything.
---@field panel? Color Bars, menus, dialogs and buttons.
---@field text? Color
---@field accent? Color Whatever is selected or pointed out.
---@field light? Color The lit edge of a bevel.
---@field shadow? Color The dark edge of a bevel.
---@field dim? Color Disabled text.
---@field field? Color Behind transparent tiles and typed text.
---@field counter? Color Counter digits, for a set without its own.
---@field counter_back? Color
---@field dye? Color Cells that a rule dyes.
---@field warning? Color

---@class ThemeCell
---@field x integer
---@field y integer
---@field tile string b, i, f, u, w, m, n, x or r, or an open cell's label.
---@field label? integer|string Only an open cell has one.
---@field dyed boolean
---@field tile_at fun(self: ThemeCell, dx: integer, dy: integer): string? Nil where there is no cell.

---@class Effects
---@field open? Effect
---@field flag? Effect
---@field mine? Effect
---@field win? Effect
---@field start? Effect

---@class Effect
---@field seconds number At most 30.
---@field draw fun(screen: Screen, t: number, at: At) Runs each frame, as t goes from 0 to 1.

---The middle of the cell that was played.
---@class At
---@field x integer
---@field y integer
---@field seed integer The same in every frame of one effect.

---The part of the board that is in view, in pixels at zoom 1.
---@class Screen
---@field width integer
---@field height integer
---@field tile_width integer
---@field tile_height integer
---@field sprite fun(self: Screen, name: string, x: number, y: number, tint?: Color)
---@field rect fun(self: Screen, x: number, y: number, width: number, height: number, color: Color)
---@field line fun(self: Screen, x1: number, y1: number, x2: number, y2: number, color: Color)
---@field circle fun(self: Screen, x: number, y: number, radius: number, color: Color, filled?: boolean)
---@field text fun(self: Screen, text: string, x: number, y: number, color: Color, scale?: integer)
---@field shake fun(self: Screen, pixels: number)
