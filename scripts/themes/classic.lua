-- The smallest useful theme: colors for the chrome, and the tiles left as they are.
return {
  api = 1,
  name = "Classic",
  about = "Quiet blue-gray chrome, the tiles exactly as drawn, and no effects.",
  colors = {
    window = "#c3d0e2",
    panel = "#e1e8f2",
    text = "#1c2340",
    accent = "#2b5fc0",
    light = "#fbfdff",
    shadow = "#6f84a8",
    dim = "#78849c",
    field = "#fbf8ef",
    counter = "#ffc94a",
    counter_back = "#141a30",
    dye = "#a24fe0",
    warning = "#c01822",
  },
}
