return {
  api = 1,
  name = "Connected",
  about = "All mines form one group, touching by sides or corners.",
  laws = {
    { says = "all mines form one group", connected = "mines", through = radius(1) },
  },
  levels = {
    { name = "beginner", width = 6, height = 6, mines = 10 },
    { name = "intermediate", width = 8, height = 8, mines = 20 },
    { name = "expert", width = 10, height = 10, mines = 32 },
  },
  puzzle_levels = { { "beginner", 6, 6, 14 }, { "intermediate", 8, 8, 26 }, { "expert", 10, 10, 40 } },
}
