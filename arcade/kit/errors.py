"""The two ways to say no to a player. Each carries one line that is shown as it is."""


class BadInput(Exception):
    """A flag, a file or a terminal that cannot be used. Name the cause and the cure."""


class Refused(Exception):
    """A move that the rules do not allow now. Say why."""
