-- Every key has a default, and together the defaults are the game that everyone knows.
return {
  api = 1,
  name = "Classic",
  about = "A number counts the mines that touch it.",
}
