"""The button that makes practice lists and sets them."""

from __future__ import annotations

from playshelf.reports.charts import name_of
from playshelf.reports.child_report import ChildReport
from playshelf.reports.class_grid import ClassGrid
from playshelf.reports.practice import Practice, set_practice
from playshelf.reports.practice_lists import lists_for
from playshelf.reports.subjects import activity_names
from playshelf.shell.grown_ups.area import GrownUps
from playshelf.shell.grown_ups.cards import Card, heading, note
from playshelf.shell.grown_ups.whom import names_of
from playshelf.translation import _
from playshelf.ui import Column, Dialog, Widget, theme


def practise(area: GrownUps, shown: ChildReport | ClassGrid) -> None:
    missed = shown.missed
    if not missed:
        text = _("No letter, word or sum is being missed here, so there is nothing to practise.")
        area.stage.open(Dialog.message(_("Set practice"), "🌟", text))
        return

    def make() -> Practice:
        return set_practice(area.household, area.catalogue, lists_for(missed, shown.known), shown.missers)

    def undo(practice: Practice) -> None:
        area.household.work.remove(*practice.new_work)
        area.refresh()

    def made(practice: Practice) -> None:
        area.refresh()
        names, lines = activity_names(area.catalogue), list[Widget]()
        for each, activities, children in practice.lists:
            items = note(", ".join(asking.text for asking in each.missed), theme.INK)
            where = note(", ".join(name_of(names, id)[0] for id in activities) + "  ·  " + names_of(children, 8))
            lines.append(Card(name_of(names, activities[0])[1], Column(heading(each.title, 24), items, where, gap=0)))
        taken = {asking.text for each, _activities, _children in practice.lists for asking in each.missed}
        if left := [each.text for each in missed if each.text not in taken]:
            text = _("Left for another time: {items}") if taken else _("No activity here can make a game of: {items}")
            lines.append(note(text.format(items=", ".join(left[:20]) + "…" * bool(left[20:]))))
        title = (
            _("Set for {name}").format(name=shown.child.name)
            if isinstance(shown, ChildReport)
            else _("Set for those who need it")
        )
        dialog = Dialog.message(title if taken else _("Nothing was set"), "📌", Column(*lines, gap=8), width=960)
        if practice.new_work:
            dialog.button(_("Undo"), "undo", lambda: undo(practice))
        area.stage.open(dialog)

    area.slowly(make, made)
