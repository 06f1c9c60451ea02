"""The page for the pet as a whole: its name, its other pictures, and how it answers a child."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from playshelf import Translator, languages
from playshelf.media import PICTURE, PictureKind, Source, load_picture
from playshelf.ui import Chip, Dialog, Drawable, Line, LiveNumber, LiveSwitch, LiveText, Row, Tile, Widget
from playshelf_screenmate.editor.converting import cursor_file, title_file
from playshelf_screenmate.editor.draft import ANIMATION, EXTRAS
from playshelf_screenmate.editor.parts import LINE, Form, LiveChip, Strip, heading
from playshelf_screenmate.formats.writing import plain

_ = Translator(__name__)

_TREATS = "🍪🐟🥕🍎🍌🧀🦴🐛🍓🥛🌰🍃"
_CURSOR_MARK = b"\0\0\2\0"


class _Cursors(PictureKind):
    def claims(self, source: Source) -> bool:
        return source.suffix == ".cur" or super().claims(source)


class PetPage(Form):
    def rows(self) -> Iterator[tuple[str, Widget]]:
        state = self.state
        yield self._words(ANIMATION, "Application Name", _("Name"), "🏷️")
        for code, name in list(languages().items())[1:]:  # The plain name serves for the first, English.
            yield self._words(EXTRAS, f"Name {code}", _("Name ({language})").format(language=name), "💬")
        yield self._action(ANIMATION, "Start Action", _("First action"), "play")
        walks = LiveSwitch(
            lambda: state.draft.script.walks, lambda on: state.put(EXTRAS, "Walks", "yes" if on else "no")
        )
        yield "walks", Line(_("Keeps to the ground"), walks, "🐾")
        caption, write = _("Milliseconds for a frame"), partial(state.put, EXTRAS, "Frame Time")
        time = LiveNumber(caption, lambda: state.draft.number("Frame Time", 150), write, 20, 2000, 10)
        yield "frame time", Line(caption, time, "⏱️")
        caption = _("Size on the screen, in %")
        scale = LiveNumber(
            caption, self._scale, lambda share: state.put(EXTRAS, "Scale", f"{share / 100:g}"), 10, 400, 10
        )
        yield "scale", Line(caption, scale, "🔍")
        treat = LiveChip(lambda: (_("Change the treat"), state.draft.script.treat), self._ask_for_treat)
        yield "treat", Line(_("Treat"), treat, "😋")
        classic = LiveSwitch(lambda: state.draft.classic, lambda on: state.change(replace(state.draft, classic=on)))
        yield "", Line(_("Save with a BMP and a mask, for MyPet"), classic, "💾")
        yield "", heading(_("What it does when it is…"))
        yield self._action(EXTRAS, "Stroke", _("Stroked"), "❤️")
        yield self._action(EXTRAS, "Carry", _("Carried"), "✋")
        yield self._action(EXTRAS, "Fall", _("Falling"), "down")
        yield self._action(EXTRAS, "Land", _("Landing"), "🐾")
        yield self._action(EXTRAS, "Chase", _("Chasing a treat"), "💨")
        yield self._action(EXTRAS, "Eat", _("Eating"), "😋")
        yield "", heading(_("Other pictures"))
        yield self._file("Bitmap Title", _("Title picture"), "🖼️")
        yield self._file("Cursor", _("Pointer over the pet"), "👆")
        yield self._file("Hold Cursor", _("Pointer that holds it"), "✊")

    def _scale(self) -> int:
        return round(self.state.draft.script.scale * 100)

    def _words(self, section: str, key: str, caption: str, icon: str) -> tuple[str, Widget]:
        def write(typed: str) -> None:
            self.state.put(section, key, typed if typed.strip() or section == ANIMATION else None)

        return plain(key), Line(caption, LiveText(lambda: self.state.draft.get(key), write), icon)

    def _action(self, section: str, key: str, caption: str, icon: str) -> tuple[str, Widget]:
        state = self.state

        def face() -> tuple[str, Drawable]:
            number = state.draft.number(key)
            return (state.title(number), state.picture(number)) if number else (_("Choose an action"), "add")

        def chosen(number: int) -> None:
            state.change(state.draft.put(section, key, number or None))

        chip = LiveChip(face, partial(state.ask_for_action, chosen, none=section == EXTRAS))
        return plain(key), Line(caption, chip, icon)

    def _file(self, key: str, caption: str, icon: str) -> tuple[str, Widget]:
        state = self.state

        def face() -> tuple[str, Drawable]:
            name = state.draft.get(key)
            remove.enabled = bool(name)
            return (name, state.artwork.others.get(key, "❓")) if name else (_("Choose a picture"), "add")

        remove = Chip(_("Remove"), "🗑️", lambda: state.change(state.draft.put(ANIMATION, key, None)))
        kind = _Cursors() if "Cursor" in key else PICTURE
        choose = LiveChip(face, lambda: state.host.requester.browse(lambda found: self.take(key, found[0]), kind))
        return plain(key), Line(caption, Strip((choose, 0), (remove, LINE)), icon)

    def take(self, key: str, source: Source) -> None:
        """Makes a file the title picture or one of the cursors."""

        def convert() -> tuple[str, bytes]:
            if "Cursor" not in key:
                return "title.bmp", title_file(load_picture(source, 400))
            data = source.read_bytes() if source.head(4) == _CURSOR_MARK else cursor_file(load_picture(source, 32))
            return plain(key).replace(" ", "-") + ".cur", data

        self.state.work(convert, lambda file: self.state.change(self.state.draft.with_file(key, *file)))

    def _ask_for_treat(self) -> None:
        def choose(treat: str) -> None:
            dialog.close()
            self.state.change(self.state.draft.put(EXTRAS, "Treat", treat))

        tiles = Row(*(Tile("", treat, partial(choose, treat)) for treat in _TREATS), width=96, height=96, gap=12)
        dialog = Dialog(_("Treat"), "😋", tiles)
        dialog.button(_("Cancel"), "no", default=True)
        self.state.host.open(dialog)
