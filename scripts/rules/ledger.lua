return {
  api = 1,
  name = "Ledger",
  about = "The numbers beside the board count the mines in each row and column.",
  totals = { rows(), columns() },
  -- The totals tell so much that the boards can be denser than usual.
  levels = { { "beginner", 9, 9, 18 }, { "intermediate", 16, 16, 60 }, { "expert", 30, 16, 120 } },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
