"""FreeCell: every card in view, and four cells to park them in."""
