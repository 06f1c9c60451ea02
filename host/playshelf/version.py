"""The version of Playshelf."""

__version__ = "0.1.0"
