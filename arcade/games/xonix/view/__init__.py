"""How a game of Xonix is drawn. The menu loads `posters`, so all that it needs stays light."""
