"""Which children and activities a report names."""

from __future__ import annotations

from playshelf.children.animals import ANIMALS
from playshelf.children.household import Household
from playshelf.children.name_order import by_name
from playshelf.children.profiles import Child, has_played
from playshelf.plugins.discovery import Catalogue
from playshelf.reports.charts import Names
from playshelf.translation import Translator


def everyone_in(household: Household) -> list[Child]:
    """Not those in the bin, nor the Fox who only waits for a first player."""
    children = by_name(household.children.all)
    if len(children) == 1 and not (only := children[0]).own_name and only.picture == next(iter(ANIMALS)):
        return children if has_played(only.id) or household.journal.last_numbers(only.id) else []
    return children


def activity_names(catalogue: Catalogue) -> Names:
    return {each.spec.id: (Translator(each.package)(each.spec.title), each.icon) for each in catalogue.activities}
