"""How a game of Xonix is drawn. The menu loads `looks` for its poster, so that stays light."""
