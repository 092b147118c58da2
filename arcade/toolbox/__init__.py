"""Small tools that work as shell commands and as screens."""
