return {
  api = 1,
  name = "Cylinder",
  about = "The left edge joins the right: a number at either also counts the far side.",
  wrap = "x",
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
