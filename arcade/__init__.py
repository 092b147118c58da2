"""Games for any terminal. The command line is the interface; these modules are internal."""

__version__ = "3.0.0"
