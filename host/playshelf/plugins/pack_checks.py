"""Finds why a content pack would show nowhere. This imports the kinds of content."""

from __future__ import annotations

from playshelf.contract.spec import closest
from playshelf.library.library import offers
from playshelf.library.pack import Pack
from playshelf.plugins.discovery import Catalogue
from playshelf.translation import _


def pack_fault(catalogue: Catalogue, pack: Pack) -> str:
    """A sentence, or nothing if some activity is offered something in it."""
    name, takers = f"{pack.package}/{pack.folder.name}", catalogue.takers_of([pack])
    if not pack.folder.exists():
        beside = [each.name for each in pack.folder.parent.glob("*") if each.is_dir()]
        return _("The pack {pack} has no folder.").format(pack=name) + _did_you_mean(pack.folder.name, beside)
    if not takers and pack.activity:
        text = _("The pack {pack} is for the activity {name}, which is not on the shelf.")
        known = [each.spec.id for each in catalogue.activities]
        return text.format(pack=name, name=pack.activity) + _did_you_mean(pack.activity, known)
    if not takers:
        text = _("The pack {pack} is for content of the kind {name}, which no activity on the shelf takes.")
        known = [kind.name for _each, kind in catalogue.content_users()]
        return text.format(pack=name, name=pack.kind) + _did_you_mean(pack.kind, known)
    if not any(offer.pack for each in takers if (kind := each.kind()) for offer in offers(kind, [pack])):
        text = _("The pack {pack} holds nothing that {name} can use.")
        return text.format(pack=name, name=takers[0].spec.id)
    return ""


def _did_you_mean(name: str, known: list[str]) -> str:
    return " " + _("Did you mean {name}?").format(name=meant) if (meant := closest(name, known)) else ""
