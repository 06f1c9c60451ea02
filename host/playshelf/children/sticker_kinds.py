"""The scenes of the sticker book, and the stickers that suit each. All are things of the picture dictionary."""

from __future__ import annotations

from typing import NamedTuple

from playshelf.translation import N_


class Scene(NamedTuple):
    id: str
    title: str
    kinds: tuple[str, ...]


def _scene(id: str, title: str, kinds: str) -> Scene:
    return Scene(id, title, tuple(kinds.split()))


SCENES = (
    _scene("meadow", N_("Meadow"), "🐰 🦋 🐞 🐝 🐑 🐮 🐷 🐴 🐐 🐓 🐥 🦆 🐸 🦔 🐌 🐛 🐿️ 🐦 🌻 🌷 🍄 🌳 🚜 🪁 🌈 ☀️ 🐭 🦢"),
    _scene("sea", N_("Sea"), "🐳 🐬 🐟 🐙 🦀 🐢 🦈 🦞 🦐 🪼 🐚 ⛵ 🧜‍♀️ ⚓ 🚢 🛟 🤿 🏝️ 🫧 🛶"),
    _scene("space", N_("Space"), "🚀 🧑‍🚀 👽 🛸 🪐 🌍 🌙 ⭐ 🤖 🔭 ⚡ 💎"),
    _scene("town", N_("Town"), "🚒 🚌 🚗 🚕 🚓 🚑 🚛 🏎️ 🚲 🛴 🚂 🚋 ✈️ 🚁 🚦 🏠 🐶 🐱 ⚽ 🛹 🧑‍🚒 👷"),
    _scene("jungle", N_("Jungle"), "🦁 🐯 🐘 🦒 🦓 🐵 🦍 🐼 🐨 🦛 🦏 🦘 🐆 🐊 🐍 🦎 🦜 🦩 🦚 🦥 🦕 🍌 🍍 🌋"),
    _scene("snow", N_("Snow"), "⛄ 🐧 🐻‍❄️ 🦭 🦌 🦊 🐺 🦉 🐻 ❄️ 🛷 🎿 ⛸️ 🌲 🧣 🧤 🚡 ⛺"),
    _scene("castle", N_("Castle"), "🦄 🐉 👸 🧚‍♀️ 🧙‍♂️ 🧞 🦸 👻 👑 🪄 🦇 🎃 🌹 🔑 🗺️ 🏆 🍀 🦅"),
    _scene("party", N_("Party"), "🎂 🎈 🎁 🧸 🧁 🍦 🍩 🍭 🍿 🍕 🍓 🍉 🍒 🥁 🎸 🎺 🪇 💃 🎠 🎡 🎪 ❤️"),
)
SCENE_OF = {kind: scene for scene in SCENES for kind in scene.kinds}
