"""The real terminal. Nothing outside this folder imports curses."""
