"""One file of a set while it is read: what is wrong with it, and the pictures and sounds that it names."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field

from playshelf import ContentError, Problem, Translator
from playshelf.media import PICTURE_FOLDER, Source, is_sound

_ = Translator(__name__)


@dataclass(frozen=True)
class Reading:
    file: Source
    problems: list[Problem]
    _surveys: dict[Source, tuple[set[Source], dict[str, str]]] = field(default_factory=dict, init=False)

    def warn(self, line: int | None, message: str) -> None:
        self.problems.append(Problem(severity="warning", file=str(self.file), line=line, message=message))

    def picture(self, name: str, line: int) -> Source | None:
        """The picture that is named, if its header is sound. Otherwise there is a warning."""
        file = self._member(name, line)
        if file is None:
            return None
        # The host checks headers a folder at a time.
        if file.parent not in self._surveys:
            faults: list[Problem] = []
            good = set(pictures_in(file.parent, faults))
            self._surveys[file.parent] = good, {fault.file: fault.message for fault in faults}
        good, why = self._surveys[file.parent]
        if file in good:
            return file
        cause = why.get(str(file)) or _("This is not a picture that Playshelf can read. Save it as PNG or JPEG.")
        self.warn(line, _("“{name}”: {cause}").format(name=name, cause=cause))
        return None

    def sound(self, name: str, line: int) -> Source | None:
        file = self._member(name, line)
        if file is None or is_sound(file):
            return file
        text = _("“{name}” is not a sound that Playshelf can read. Save it as WAV, Ogg, MP3 or FLAC.")
        self.warn(line, text.format(name=name))
        return None

    def _member(self, name: str, line: int) -> Source | None:
        try:
            return self.file.parent.member(name) if name else None
        except ContentError as error:
            self.warn(line, error.problem().message)
            return None


def pictures_in(folder: Source, problems: list[Problem]) -> list[Source]:
    """The pictures directly in the folder whose headers are sound. No pixels are decoded."""
    with suppress(ContentError):
        return PICTURE_FOLDER.read(folder, problems)
    return []


def file_in(folder: Source, *names: str) -> Source | None:
    """The first of these files that it holds."""
    return next((file for name in names if (file := folder.find(name)) and not file.is_folder), None)


def too_few(source: Source) -> ContentError:
    cause = _("A game needs at least two different cards or pairs, and fewer can be used here.")
    return ContentError(str(source), cause, _("Add more, or mend those that were left out."))
