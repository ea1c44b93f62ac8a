-- Choose this theme in the game's gallery, then edit it: each save shows at once.
-- Only `api` and `name` are needed, so delete whatever you like.
---@type pennant.Theme
return {
  api = 1,
  name = "My theme",
  about = "Dusk colors, a checkered field and a ring around each mine.",

  -- Used unless the player has chosen others. `pennant list` shows what there is.
  graphics = "classic",
  sounds = "classic",

  -- The rest (light, shadow, dim, field, counter, counter_back, dye, warning, safe, mine) may be left out.
  colors = { window = "#1d1b33", panel = "#35305a", text = "#f2ecff", accent = "#ff9d5c" },

  -- Runs once for each color of the tiles.
  recolor = function(r, g, b)
    return r, g * 7 // 8, b
  end,

  -- Returns the sprite for a cell, and a tint if you like.
  tile = function(cell)
    if cell.tile == "b" and (cell.x + cell.y) % 2 == 0 then
      return "b", "#e0d8ff"
    end
    return cell.tile
  end,

  -- Makes an opening spread outward.
  reveal_delay = function(distance)
    return distance * 0.015
  end,

  -- For open, flag, mine, win or start. `t` goes from 0 to 1.
  effects = {
    mine = {
      seconds = 0.6,
      draw = function(screen, t, at)
        screen:circle(at.x, at.y, 90 * t, "#ff9d5c")
        screen:shake(3 * (1 - t))
      end,
    },
  },
}
