"""The game field: it draws a scene as the configuration lays it out, moves it along, and says what was clicked."""

from playshelf_tabletop.screen.field.field import Field
from playshelf_tabletop.screen.field.players import PlayerInfo

__all__ = ["Field", "PlayerInfo"]
