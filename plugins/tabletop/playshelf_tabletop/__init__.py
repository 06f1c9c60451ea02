"""Plays card and board games from a rules class and a tjger.xml: Crazy Eights, Ludo, and other plugins' games."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from playshelf import ActivitySpec, ContentPack, hookimpl
from playshelf_tabletop.spec import OPENING, table_spec
from playshelf_tabletop.steps import EIGHTS_STEPS, LUDO_STEPS

if TYPE_CHECKING:
    from playshelf_tabletop.formats.kind import TableGame
    from playshelf_tabletop.rules import Item, Refusal, Scene, Spot, TableRules, Trail

__all__ = ["Item", "Refusal", "Scene", "Spot", "TableGame", "TableRules", "Trail", "table_spec"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """A hook needs only `table_spec`, and should not pay for the rest."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}", name=name)
        return getattr(import_module(f"{__name__}.{'formats.kind' if name == 'TableGame' else 'rules'}"), name)


@hookimpl
def playshelf_activities() -> list[ActivitySpec]:
    return [
        table_spec(
            id="eights",
            title="Crazy Eights",
            icon="eights/icon.svg",
            colour="#FFBD73",
            category="friends",
            order=90,
            game="playshelf_tabletop.eights:EIGHTS",
            about="Play a card that fits. Can you play all your cards first?",
            help="Tap a card of the same colour or the same number as the one in the middle. "
            "An eight goes on anything, and lets you pick the colour. If nothing fits, take a card.",
            levels=["Up to 8, one round", "Up to 10, three rounds", "All the cards, five rounds"],
            steps=EIGHTS_STEPS,
            settings=[OPENING],
        ),
        table_spec(
            id="ludo",
            title="Ludo",
            icon="ludo/icon.svg",
            colour="#A8B8FF",
            category="friends",
            order=100,
            game="playshelf_tabletop.ludo:LUDO",
            about="Throw the die, and race your pieces home.",
            help="Tap the die, and then tap a piece. Land on another player's piece to send it back. "
            "Bring all your pieces home to win.",
            levels=["Two pieces, a short game", "Three pieces, a six to come out", "Four pieces, the classic game"],
            steps=LUDO_STEPS,
            settings=[OPENING],
        ),
    ]


@hookimpl
def playshelf_content() -> list[ContentPack]:
    return [ContentPack(activity=game, folder=Path(__file__).parent / game / "content") for game in ("eights", "ludo")]
