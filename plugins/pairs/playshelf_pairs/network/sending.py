"""What a guest is sent of a game: its cards and scenery, made anew so that no tag or file name goes along."""

from __future__ import annotations

import io
import json
import wave
from array import array
from dataclasses import asdict
from typing import Any

from PIL import Image

from playshelf import ContentError, SharedGame, Translator, in_language
from playshelf.media import Source, load_sound
from playshelf_pairs.card_pictures import Face
from playshelf_pairs.dealing import Deal
from playshelf_pairs.preparation import PreparedGame
from playshelf_pairs.scenery import LoadedBackdrop

_ = Translator(__name__)

CARD_PIXELS = 640
_BACKDROP_PIXELS = 1400
_LONGEST_SOUND = 30
_HIGHEST_RATE = 32_000
_SOUND_BYTES = 64 * 1024**2
"""For all of a game's sounds."""
_TEXT_BYTES = 512 * 1024


def pack(prepared: PreparedGame) -> SharedGame:
    """Cards go group by group. Their places are in the match, which this never looks into."""
    deal, scenery, cards, scenario = prepared.deal, prepared.scenery, prepared.deal.set, prepared.deal.scenario
    packer, faces, end = _Packer(deal), list(dict.fromkeys(deal.faces)), cards.end_screen
    font = scenario.font or cards.font
    terms = {
        "title": dict(cards.title),
        "size": deal.size,
        "sides_apart": cards.sides_apart,
        "different": scenario.different,
        "language": scenario.language,
        "game": {"number": scenario.number, "title": dict(scenario.title), "begin_text": dict(scenario.begin_text)},
        "faces": [packer.face(face) for face in faces],
        "cards": [faces.index(face) for face in deal.faces],
        "back": packer.picture(scenery.back, CARD_PIXELS),
        "backdrop": packer.backdrop(scenery.table),
        "end_screen": end and {**vars(end), "backdrop": packer.backdrop(scenery.ending)},
        "font": font and asdict(font),
        "game_panel": asdict(scenario.game_panel or cards.game_panel),
        "end_panel": asdict(scenario.end_panel or cards.end_panel),
        "right_sound": packer.sound(cards.right_sound),
        "wrong_sound": packer.sound(cards.wrong_sound),
        "end_sound": packer.sound(cards.end_sound),
    }
    if len(json.dumps(terms)) > _TEXT_BYTES:
        cause = _("Its cards have too much text to send to another computer.")
        raise ContentError(in_language(cards.title), cause, _("Play with fewer cards."))
    return SharedGame(match=prepared.match, terms=terms, files=packer.files)


class _Packer:
    """Encodes pictures and sounds into `files`, which are named by number."""

    def __init__(self, deal: Deal) -> None:
        self.files: dict[str, bytes] = {}
        self._names_shown = deal.set.names_shown
        self._sound_bytes = _SOUND_BYTES // (len({face.card for face in deal.faces if face.card.sound}) + 3)

    def _add(self, data: bytes, suffix: str) -> str:
        self.files[name := f"{len(self.files)}.{suffix}"] = data
        return name

    def face(self, face: Face) -> dict[str, Any]:
        card = face.card
        named_by_file = isinstance(card.picture, Source) and card.picture.title in card.name.values()
        kept_back = not self._names_shown or (named_by_file and set(card.name) == {""})
        return {
            "picture": self.picture(face.picture, CARD_PIXELS, photo=face.is_photo),
            "count": card.count,
            "sound": self.sound(card.sound),
            "text": dict(card.text),
            "name": {} if kept_back else dict(card.name),
            "game_text": dict(card.game_text),
            "end_text": dict(card.end_text),
        }

    def picture(self, picture: object, largest: int, *, photo: bool | None = None) -> str | dict[str, Any] | None:
        """An emoji goes as it is. Unless `photo` says otherwise, a large opaque picture is taken for one."""
        if not isinstance(picture, Image.Image):
            return picture if isinstance(picture, str) else None
        small, saved = picture.convert("RGBA"), io.BytesIO()
        small.thumbnail((largest, largest), Image.Resampling.LANCZOS)
        small.info = {}
        if photo is None:
            photo = max(small.size) == largest and min(small.getchannel("A").tobytes()) == 255
        if photo:
            small.convert("RGB").save(saved, "JPEG", quality=88)
        else:
            small.save(saved, "PNG", compress_level=3)
        width, height = picture.info.get("original_size", picture.size)
        file = self._add(saved.getvalue(), "jpg" if photo else "png")
        return {"file": file, "width": width, "height": height, "aspect": picture.info.get("aspect", 1)}

    def backdrop(self, painted: LoadedBackdrop | None) -> dict[str, Any] | None:
        if painted is None:
            return None
        return {**vars(painted.backdrop), "picture": self.picture(painted.image, _BACKDROP_PIXELS)}

    def sound(self, source: Source | None) -> str | None:
        """Packs a sound in one channel, good enough for speech. A broken sound is left out."""
        try:
            sound = load_sound(source) if source else None
        except ContentError:
            return None
        if sound is None:
            return None
        rate, saved = sound.rate, io.BytesIO()
        samples = array("h", sound.pcm[: _LONGEST_SOUND * rate * sound.channels * 2])
        if sound.channels == 2:
            samples = _halved(samples)
        while rate > _HIGHEST_RATE:
            samples, rate = _halved(samples), rate // 2
        with wave.open(saved, "wb") as file:
            file.setparams((1, 2, rate, 0, "NONE", ""))
            file.writeframes(samples[: self._sound_bytes // 2].tobytes())
        return self._add(saved.getvalue(), "wav")


def _halved(samples: array[int]) -> array[int]:
    return array("h", [(a + b) >> 1 for a, b in zip(samples[::2], samples[1::2], strict=False)])
