return {
  api = 1,
  name = "Mosaic",
  about = "Every number shows from the start, and counts the mines in its own cell and those around it.",
  shows = "start",
  counts_self = true,
  levels = { { "beginner", 7, 7, 22 }, { "intermediate", 12, 12, 66 }, { "expert", 30, 16, 220 } },
  puzzle_levels = { { "beginner", 6, 6, 16 }, { "intermediate", 8, 8, 29 }, { "expert", 10, 10, 46 } },
}
