"""Takes an erased child's name out of the topics that are not hers: other children's saves, and its recording.

Erasing her does that to this computer's files. The topics may hold more, which came from the class in the same sync.
"""

from __future__ import annotations

from collections.abc import Collection

from playshelf.children.mentions import stand_ins
from playshelf.children.profiles import Child
from playshelf.sharing.classroom.parts import saves, tables
from playshelf.sharing.classroom.parts.manifest import stem_of
from playshelf.sharing.classroom.replica import Replica
from playshelf.sound.voice.recordings import NAMES, file_name


def erase_from_topics(replica: Replica, erased: Collection[str], here: Collection[Child]) -> None:
    """A name that one of the class or of those `here` has too is that child's as well, and stays."""
    entries = tables.children_in_class(replica)
    staying = [child.name for child in here] + [each["name"] for id, each in entries.items() if id not in erased]
    taken = {"", *map(str.casefold, staying)}
    leaving = (entry for id, entry in entries.items() if id in erased)
    names = {name: each["picture"] for each in leaving for name in (each["name"], *each.get("former_names", ()))}
    if not (names := {name: picture for name, picture in names.items() if name.casefold() not in taken}):
        return
    for name in names:
        replica.clean(f"items:recordings/{NAMES}/{stem_of(file_name(name), is_folder=False)}", lambda _values: {})
    for unit in replica.units(saves.Saves.name):
        replica.clean(unit, lambda values: saves.with_stand_ins(values, stand_ins(names)))
