return {
  api = 1,
  name = "Torus",
  about = "Opposite edges join: a number at the edge also counts the far side.",
  wrap = true,
}
