"""The page about Playshelf: its version, licence and credits, and where its files are."""

from __future__ import annotations

from playshelf import folders
from playshelf.shell.grown_ups.area import GrownUps, Page
from playshelf.shell.grown_ups.cards import Card, Spacing, heading, note
from playshelf.translation import HOST, N_, _
from playshelf.ui import Canvas, Column, Label, Rect, Widget, theme
from playshelf.ui.drawing import lettering
from playshelf.version import __version__

CREDITS = (
    (
        "🦊",
        N_("Pictures"),
        N_("Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0: github.com/jdecked/twemoji"),
    ),
    (
        "🗣️",
        N_("Voice"),
        N_("English clips made with Piper's en_GB-cori-high, trained on public-domain LibriVox recordings."),
    ),
    ("🔤", N_("Typefaces"), N_("Lexend and Noto Sans, by their project authors, under the SIL Open Font License 1.1.")),
    (
        "🧼",
        N_("Words kept out of puzzles"),
        N_("LDNOOBW (CC BY 4.0) and other lists, from badwords-py and glin-profanity (MIT)."),
    ),
    (
        "🔒",
        N_("Encryption of network play"),
        N_("spake2 (MIT), and cryptography (Apache 2.0 or BSD) with OpenSSL (Apache 2.0)."),
    ),
    ("🔄", N_("Merging in the class folder"), N_("pycrdt and Yrs (MIT), with AnyIO (MIT) and idna (BSD).")),
    ("🔡", N_("The order of names"), N_("feruca (MIT), with Unicode's collation tables (Unicode License).")),
)
_PADDING = 14
_INDENT = 82
_BANNER = Spacing(left=14, picture=132, gap=28, padding=14, least=132)


class _Fact(Widget):
    """A title over text that is always shown whole, even a long path with no spaces in it."""

    def __init__(self, icon: str, title: str, text: str) -> None:
        super().__init__()
        self._icon, self._title, self._text = icon, title, text

    def _lines(self, width: float) -> list[str]:
        width, lines = (width - _INDENT - _PADDING) * 0.97, []
        for line in lettering.wrap(self._text, width, theme.SMALL_TEXT, False):
            while len(line) > 1 and (wide := lettering.width_of(line, theme.SMALL_TEXT, False)) > width:
                fits = max(1, int(len(line) * width / wide * 0.92))
                end = max(line.rfind(slash, 0, fits) for slash in "/\\") + 1 or fits
                lines.append(line[:end])
                line = line[end:]
            lines.append(line)
        return lines

    def height_for(self, width: float) -> float:
        return 32 + len(self._lines(width)) * theme.SMALL_TEXT * lettering.LINE_HEIGHT + 22

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.WHITE, radius=theme.RADIUS)
        picture, words = self.rect.inset(0, 9).cut_right(_PADDING)[1].cut_left(_INDENT)
        title, text = words.cut_top(32)
        canvas.picture(self._icon, Rect.around(*picture.centre, 44))
        canvas.text(self._title, title, size=24, bold=True, align="left")
        lines = "\n".join(self._lines(self.rect.width))
        canvas.text(lines, text, size=theme.SMALL_TEXT, colour=theme.SOFT_INK, align="left")


def _build(_area: GrownUps) -> Column:
    words = Column(
        heading(f"Playshelf {__version__}", theme.TITLE_TEXT),
        Label(_("A shelf of activities for children."), size=24, align="left"),
        note(_("Free software under the MIT licence. No advertising, purchases, accounts or telemetry.")),
        gap=0,
    )
    return Column(
        Card(folders.package_folder(HOST) / "icon.svg", words, spacing=_BANNER),
        heading(_("Where the files are")),
        _Fact("💾", _("Scores, work and content"), str(folders.data_folder())),
        _Fact("⚙️", _("Settings"), str(folders.settings_folder())),
        _Fact("🖼️", _("Exported pictures"), str(folders.exports_folder())),
        _Fact("🖨️", _("Worksheets"), str(folders.documents_folder())),
        _Fact("🧹", _("Cache and log"), str(folders.cache_folder())),
        heading(_("Credits")),
        _Fact("🎨", "Playshelf", _("Its scenes, icons and sounds are its own. What follows is other people's.")),
        *(_Fact(icon, _(title), _(text)) for icon, title, text in CREDITS),
        gap=8,
    )


PAGE = Page(
    caption=N_("About"),
    under="Settings",
    icon="ℹ️",
    help=N_("If something does not work, type “playshelf doctor” in a terminal. It says how to mend it."),
    build=_build,
)
