return {
  api = 1,
  name = "Liar",
  about = "Every number is one too many or one too few.",
  clue = function(around)
    if around.mines == 0 then return 1 end
    -- Offer both and let the engine pick, so that the solver knows no more than the player.
    return one_of(around.mines - 1, around.mines + 1)
  end,
  levels = {
    { name = "beginner", width = 7, height = 7, mines = 8 },
    { name = "intermediate", width = 12, height = 12, mines = 26 },
    { name = "expert", width = 30, height = 16, mines = 90 },
  },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
