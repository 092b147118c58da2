"""A player's file as rows and columns, for every game that reads one."""
