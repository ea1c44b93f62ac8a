-- The smallest useful theme: a set, and colors for the chrome.
return {
  api = 1,
  name = "Gray",
  about = "The gray desktop on which the records were set. Nothing moves but the clock.",
  graphics = "gray",
  colors = {
    window = "#c0c0c0",
    panel = "#c0c0c0",
    text = "#000000",
    accent = "#000080",
    light = "#ffffff",
    shadow = "#808080",
    dim = "#606060",
    field = "#ffffff",
    counter = "#ff3820",
    counter_back = "#000000",
    dye = "#9020d0",
    warning = "#a00000",
  },
}
