"""Tells the formats of card sets apart, and hands each to its reader."""

from __future__ import annotations

from contextlib import suppress

from PIL.Image import Image

from playshelf import ContentError, ContentKind, Problem, Translator, in_language, language
from playshelf.media import ListReading, Source, emoji_picture, render_picture
from playshelf_pairs.cards import CardSet, Setup
from playshelf_pairs.formats import bare, deck, ini, listed, memorize, word_list
from playshelf_pairs.formats.description import describe_set, describe_setup
from playshelf_pairs.formats.folder import folder_title, read_folder
from playshelf_pairs.formats.keys import DESCRIPTORS, spelling
from playshelf_pairs.formats.reading import file_in, too_few
from playshelf_pairs.questions import question_of

_ = Translator(__name__)
_SKINS = ("z_dos", "z_background")


class CardSets(ContentKind[CardSet | Setup]):
    name = "card-sets"
    caption = "Cards"
    icon = "🃏"
    shares_with = "word-lists"

    def claims(self, source: Source) -> bool:
        return _is_set(source) or word_list.claims(source)

    def owns(self, source: Source) -> bool:
        """A skin picture is owned but not claimed, so that it becomes no puzzle or page."""
        with suppress(ContentError):
            return _is_in_own_format(source) or _is_skin(source) or (source.is_folder and self.is_shared(source))
        return False

    def is_shared(self, source: Source) -> bool:
        return word_list.is_word_list(source)

    def volunteers(self, source: Source) -> bool:
        """Kids Only's folders of drawings belong to other games."""
        if word_list.is_list_file(source):
            with suppress(ContentError):
                return self.is_shared(source) or word_list.is_meant_as_pairs(source)
            return False
        return not source.stem.lower().startswith(("colourpadfiles", "dot2dotfiles", "ispyfiles"))

    def list_readings(self, source: Source) -> list[ListReading]:
        return word_list.readings_of(source)

    def read(self, source: Source, problems: list[Problem]) -> CardSet | Setup:
        found: list[Problem] = []
        try:
            return self._read(_whole(source), found)
        finally:
            problems += sorted(dict.fromkeys(found), key=lambda problem: (problem.file, problem.line or 0))

    def title(self, source: Source) -> str:
        source = _whole(source)
        with suppress(ContentError):
            if word_list.list_of(source):
                return word_list.title(source)
            if source.is_folder:
                game = memorize.game_file(source)
                titles = memorize.memorize_title(game) if game else folder_title(source)
                return in_language(titles) or source.title
            if listed.claims(source):
                return listed.title(source)
        return source.title

    def answer_items(self, content: CardSet | Setup) -> list[str]:
        if isinstance(content, Setup):
            return []
        scenario = next((each for each in content.scenarios if each.language in ("", language())), content.scenarios[0])
        questions = (question_of(group, content, scenario) for group in scenario.groups)
        return [question.item for question in questions if not question.picture]

    def sidecars(self, source: Source) -> list[Source]:
        with suppress(ContentError):
            if source.suffix == ".ini":
                return ini.skin_pictures(source)
            if source.suffix == ".deck" and (icon := deck.icon_of(source)):
                return [icon]
            if listed.claims(source) or (word_list.is_list_file(source) and word_list.names_files(source)):
                cards = (listed.read_listed if listed.claims(source) else word_list.read_word_list)(source, [])
                files = [cards.back, *(part for card in cards.cards for part in (card.picture, card.sound))]
                return list(dict.fromkeys(file for file in files if isinstance(file, Source)))
        return []

    def thumbnail(self, source: Source, size: int) -> Image:
        from playshelf_pairs.formats.thumbnail import draw_set

        content = self.read(source, [])
        if isinstance(content, Setup):
            return emoji_picture("🛠️", size)
        for icon in self.sidecars(source) if source.suffix == ".deck" else ():
            with suppress(ContentError):
                return render_picture(icon, size, size)
        if picture := draw_set(content, size):
            return picture
        raise too_few(source)

    def describe(self, content: CardSet | Setup) -> dict[str, object]:
        return describe_setup(content) if isinstance(content, Setup) else describe_set(content)

    def _read(self, source: Source, problems: list[Problem]) -> CardSet | Setup:
        if source.is_folder:
            source.children()  # A zip that cannot be opened says why.
            if word_list.list_of(source):
                return word_list.read_word_list(source, problems)
            game = memorize.game_file(source)
            return memorize.read_memorize(game, problems) if game else read_folder(source, problems)
        if source.suffix == ".deck":
            return deck.read_deck(source)
        if source.suffix == ".ini":
            return ini.read_setup(source, problems, lambda other: other.suffix != ".ini" and _is_set(other))
        if source.suffix == ".toml":
            return listed.read_listed(source, problems)
        if word_list.is_list_file(source):
            return word_list.read_word_list(source, problems)
        mend = _("Choose a folder or zip of pictures, a list of pairs, an Easy MEMO set, a .deck or a Memorize game.")
        raise ContentError(str(source), _("This is not a set of cards."), mend)


def _is_set(source: Source) -> bool:
    with suppress(ContentError):
        return _is_in_own_format(source) or (source.is_folder and bare.is_bare_set(source))
    return False


def _is_in_own_format(source: Source) -> bool:
    """A Cards.txt is read when it is named, but never claimed: a copy of it would lack its pictures."""
    if source.is_folder:
        return bool(file_in(source, *DESCRIPTORS) or memorize.game_file(source))
    return source.suffix == ".deck" or listed.claims(source) or ini.is_setup(source)


def _is_skin(file: Source) -> bool:
    """Easy MEMO's skin pictures begin with z_. So may an alphabet's zebra, so the folder must be Easy MEMO's too."""
    if file.is_folder or not bare.is_decoration(file):
        return False
    folder = file.parent
    return (
        file.stem.lower() in _SKINS
        or folder.parent.stem.lower() == "planches"
        or any(child.stem.lower() in (*_SKINS, "planches") or ini.is_setup(child) for child in folder.children())
    )


def _whole(source: Source) -> Source:
    """The set that is meant, as content of its own: a file that describes a folder stands for that folder."""
    describes = not source.is_folder and spelling(source.name, (*DESCRIPTORS, memorize.GAME_FILE))
    return (source.parent if describes else source).as_root()
