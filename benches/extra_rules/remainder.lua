-- A clue that tells less than a count.
return {
  api = 1,
  name = "Remainder",
  about = "A number is what is left of the count of mines after dividing by three.",
  clue = function(around) return around.mines % 3 end,
}
