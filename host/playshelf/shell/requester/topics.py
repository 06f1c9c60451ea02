"""Groups the requester's items by topic, and draws a topic as a tile."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from playshelf.library.library import Offer
from playshelf.media.content_kind import ContentKind
from playshelf.media.content_topic import ContentTopic
from playshelf.translation import Translator, _
from playshelf.ui import Canvas, Rect, Tile, theme

_OWN_SHOWN = 4


@dataclass(frozen=True)
class Group:
    title: str
    icon: str
    offers: Sequence[Offer]


def by_topic(offers: Sequence[Offer], kind: ContentKind[Any]) -> Sequence[Offer | Group]:
    """The child's and the family's own, the topics, what has none, and last a pile for each titled content pack."""
    piles: dict[tuple[str, str], list[Offer]] = {}
    for offer in offers:
        if (pack := offer.pack) and pack.alone and pack.title:
            piles.setdefault((Translator(pack.package)(pack.title), pack.icon), []).append(offer)
    groups = [Group(*label, members) for label, members in piles.items() if 1 < len(members) < len(offers)]
    piled = {offer for group in groups for offer in group.offers}
    return [*_by_topic([offer for offer in offers if offer not in piled] if piled else offers, kind), *groups]


def _by_topic(offers: Sequence[Offer], kind: ContentKind[Any]) -> Sequence[Offer | Group]:
    """A topic of one item is that item."""
    # A kind that is older than topics may use the name for something of its own.
    if not (isinstance(kind.topics, Sequence) and any(isinstance(each, ContentTopic) for each in kind.topics)):
        return offers
    own, bundled = [each for each in offers if not each.package], [each for each in offers if each.package]
    topics = [kind.topic(each.source) for each in bundled]
    groups: list[Offer | Group] = []
    for topic in kind.topics:
        if members := [offer for offer, its in zip(bundled, topics, strict=True) if its == topic]:
            title = Translator(members[0].package)(topic.title)
            groups.append(Group(title, topic.icon, members) if len(members) > 1 else members[0])
    if sum(isinstance(each, Group) for each in groups) < 2:
        return offers
    # However many she paints, the topics stay in sight.
    first = own if len(own) <= _OWN_SHOWN + 1 else [*own[:_OWN_SHOWN], Group(_("Our own"), "🏠", own)]
    return [*first, *groups, *(offer for offer, its in zip(bundled, topics, strict=True) if its not in kind.topics)]


class GroupTile(Tile):
    """A pile of cards, unlike the single card of an item."""

    def draw_face(self, canvas: Canvas) -> Rect:
        for angle in (-6, 5):
            with canvas.moved(angle=angle, about=self.rect.centre):
                canvas.box(self.rect.inset(3), self.colour + "B0", radius=theme.RADIUS, shadow=True)
        return super().draw_face(canvas)
