"""What the pet can wear: the hats in its drawer, and the costumes that its shows have won."""

from __future__ import annotations

from playshelf import Host

_MEMORY = "costumes"
_HATS = ("", "🎩", "👑", "🎀", "🧢", "🌸")
COSTUMES = {
    "👒": ("#FF6FA8", "🌻"),
    "🐥": ("#FFD23F", "🥚"),
    "🍓": ("#F2495C", "🍦"),
    "⛑️": ("#FF8A3D", "🧯"),
    "🦋": ("#58B7FF", "🌷"),
    "🧁": ("#F79BE0", "🍭"),
    "🍄": ("#6CCB6A", "🐌"),
    "🐞": ("#E83B3B", "🍀"),
    "🍍": ("#3FD0B8", "🎸"),
    "⭐": ("#9A6BFF", "🔮"),
    "🦜": ("#D9453B", "💰"),
    "🏆": ("#FFC233", "🎺"),
}
"""By its hat: the colour of its cape, and its prop."""
_PRIZES = tuple(COSTUMES)


class Wardrobe:
    def __init__(self, host: Host) -> None:
        self._host, stored = host, host.storage.load(_MEMORY).get("won")
        self.won = [prize for prize in _PRIZES if isinstance(stored, list) and prize in stored]

    @property
    def hats(self) -> list[str]:
        """The first is none at all."""
        return [*_HATS, *self.won]

    @property
    def prize(self) -> str:
        """What the next show wins. Empty once she has them all."""
        return next((prize for prize in _PRIZES if prize not in self.won), "")

    def win(self) -> str:
        if prize := self.prize:
            self.won.append(prize)
            self._host.storage.save(_MEMORY, {"won": list(self.won)})
        return prize

    def after(self, hat: str) -> str:
        """Backwards through the prizes, so that the newest comes first."""
        hats = ["", *reversed(self.won), *_HATS[1:]]
        return hats[(hats.index(hat) + 1) % len(hats)]
