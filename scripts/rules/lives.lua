---@param game pennant.Game
---@param lives integer
local function set_lives(game, lives)
  game.data.lives = lives
  game:status("Lives: " .. lives)
end

return {
  api = 1,
  name = "Lives",
  about = "You have three lives: only the third mine ends the game.",
  on = {
    start = function(game) set_lives(game, 3) end,
    mine = function(game)
      set_lives(game, game.data.lives - 1)
      if game.data.lives > 0 then game:spare() end
    end,
  },
}
