"""Forms that set a child's settings, or several children's at once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf.children.profiles import Child
from playshelf.plugins.discovery import Installed
from playshelf.shell.common.activity_tile import ActivityTile
from playshelf.shell.common.settings_form import form_lines
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.grown_ups.cards import heading
from playshelf.shell.grown_ups.passwords import PasswordList
from playshelf.shell.grown_ups.time_limits import LimitsDialog
from playshelf.store.preferences import AIDS, LEVEL_AND_LANGUAGE, Values
from playshelf.translation import Translator, _
from playshelf.ui import Canvas, Choice, Column, Dialog, Line, Rect, Row, Slider, Switch, TextField, Widget, theme


def whom(children: Sequence[Child]) -> str:
    if len(children) == 1:
        return _("For {name}").format(name=children[0].name)
    return _.plural("For {count} child", "For {count} children", len(children))


def draw_mixed(canvas: Canvas, pill: Rect) -> None:
    canvas.box(pill, theme.GOLD, radius=pill.height / 2)
    canvas.text(_("Mixed"), pill.inset(6, 0), size=18, bold=True)


class SharedLine(Line):
    """While the children differ it says so, and its field takes no side."""

    def __init__(self, line: Line, mixed: bool) -> None:
        super().__init__(line.title, field := line.field, line.icon)
        self.mixed = mixed
        if mixed and isinstance(field, Switch):
            field.value, field._kit_arrived = False, 0.5
        elif mixed and isinstance(field, Choice):
            field.show("")
        elif mixed and isinstance(field, Slider):
            field._kit_undecided = True
        elif mixed and isinstance(field, TextField):
            field.value = ""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.mixed:
            draw_mixed(canvas, Rect(self.field.rect.x - 104, self.rect.y - 4, 96, 28))


def _lines(values: Values, mixed: set[str], translate: Translator, changed: Callable[[str], object]) -> list[Widget]:
    def agreed(setting: str) -> None:
        lines[setting].mixed = False
        changed(setting)

    plain = zip(values.declared, form_lines(values, translate, agreed), strict=True)
    lines = {id: SharedLine(line, id in mixed) for id, line in plain if isinstance(line, Line)}
    return list(lines.values())


def own_lines(area: GrownUps, children: Sequence[Child], translated: Callable[[], object]) -> list[Widget]:
    """Calm, level and language. `translated` is called when the language on screen may have changed."""

    def changed(setting: str) -> None:
        if setting == "language" and area.household.children.playing.id in {child.id for child in children}:
            area.routes.apply_settings(language_chosen=True)
            translated()

    return _lines(*area.household.children.shared_settings(children, declared=LEVEL_AND_LANGUAGE), _, changed)


def aid_lines(area: GrownUps, children: Sequence[Child]) -> list[Widget]:
    return _lines(*area.household.children.shared_settings(children, declared=AIDS), _, lambda _id: None)


def activity_tiles(area: GrownUps, children: Sequence[Child]) -> Row:
    def open_settings(installed: Installed) -> None:
        spec, translate = installed.spec, Translator(installed.package)
        lines = _lines(
            *area.household.children.shared_settings(children, spec.id, spec.settings), translate, lambda _id: None
        )
        body = Column(heading(whom(children)), *lines, gap=8)
        area.stage.open(Dialog.message(translate(spec.title), installed.icon, body, width=1100))

    having = [each for each in area.catalogue.activities if each.spec.settings]
    return Row(*(ActivityTile(each, partial(open_settings, each)) for each in having), width=136, height=160, gap=8)


def open_options(area: GrownUps, children: Sequence[Child], closed: Callable[[], object]) -> None:
    def again() -> None:
        dialog.close()
        open_options(area, children, closed)

    lines = own_lines(area, children, again)
    tiles = heading(_("Each activity's settings")), activity_tiles(area, children)
    body = Column(*lines, *tiles, heading(_("Seeing and pressing")), *aid_lines(area, children), gap=8)
    dialog = Dialog(whom(children), "🛠️", body, width=1240, closed=closed)
    dialog.button(_("OK"), "yes", default=True)
    dialog.button(_("Password"), "🔑", lambda: area.stage.open(PasswordList(area, children)), closes=False)
    dialog.button(
        _("Time limit"), "⏳", lambda: area.stage.open(LimitsDialog(area, children, dialog.title)), closes=False
    )
    area.stage.open(dialog)
