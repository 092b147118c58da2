"""The rules, for the help screen."""

HELP = """
Roll five dice up to three times a turn, keeping those you like, then score them in an open box.
A box that they do not fit takes a 0. Thirteen turns fill the card.

# The boxes
  A-F Ones to Sixes    the dice of that face
  G   Three of a kind  all five dice added up
  H   Four of a kind   all five dice added up
  I   Full house       25: three and two alike
  J   Small straight   30: four faces in a row
  K   Large straight   40: five faces in a row
  L   Yahtzee          50: five alike
  M   Chance           any dice, added up

63 points in the upper section, or three dice of each face, earn a bonus of 35.

# Another Yahtzee
Once box L is filled, five alike are a joker, and earn 100 more if L holds 50. A joker must go in
the upper box of its face. If that is filled, it takes any open lower box at full value; failing
that, an upper box for 0. Simple rules have neither the 100 nor the joker.

# Keys
R rolls, and 1 to 5 move a die between Roll and Keep. A letter scores its box; so do the arrows
and Enter. U takes a score back until the next roll. X leaves with the game saved.

With several players, V shows the next card. Enter hurries the computer.

# The coach
Tab lists the best moves, each with the final score that it leads to on average, and what your
selection gives away. The figures are exact. They aim at the most points, whatever the other
players have. A coached game is kept, but does not rank.

After every game a review tells your choices from your luck.
"""
