"""Why something was refused. Only the word travels, and each computer says it in its own language."""

from __future__ import annotations

from enum import Enum

from playshelf.translation import N_, _


class Refusal(Enum):
    CODE = "code", N_("Those are not the right pictures. Look at your friend's screen and try again.")
    TRIES = "tries", N_("That was too many tries. Ask your friend to press New pictures.")
    GAME = "game", N_("Your friend is playing another game. Open the same one on both computers.")
    VERSION = "version", N_("The two computers have different versions of this game. Install the same one on both.")
    OUTDATED = (
        "outdated",
        N_("Your friend's computer has another version of Playshelf. Ask a grown-up to update it on both."),
    )
    NAME = "name", N_("That name is taken. Choose another!")
    FULL = "full", N_("There is no seat left in this game.")
    STARTED = "started", N_("This game has begun without you. Ask your friend to invite again.")
    DECLINED = "declined", N_("Your friend did not let you in this time.")
    REPLACED = "replaced", N_("You have joined this game from another window.")
    TURN = "turn", N_("It is not your turn yet.")
    MOVE = "move", N_("That move is not allowed.")
    JUNK = "junk", N_("The two computers did not understand each other.")
    OVERSIZED = "oversized", N_("A message between the computers was too large.")
    FLOOD = "flood", N_("This computer sent too many messages at once.")
    CLOSED = "closed", N_("Your friend has stopped playing together.")
    UNREACHABLE = (
        "unreachable",
        N_("Nobody is inviting at that address. Check it, and that both computers share a network."),
    )
    LOST = "lost", N_("The connection to your friend's computer was lost.")
    FILES = "files", N_("Your friend's game could not be opened on this computer.")

    _text: str

    def __new__(cls, word: str, text: str = "") -> Refusal:
        refusal = object.__new__(cls)
        refusal._value_, refusal._text = word, text
        return refusal

    @property
    def text(self) -> str:
        return _(self._text)
