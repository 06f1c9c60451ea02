"""Chooses the level and the content with which a session begins."""

from __future__ import annotations

from playshelf.library.library import first_choice
from playshelf.play.session import Session


def choose_first_game(session: Session) -> None:
    """What the launch names comes first, then the game that was last played in, then her place on the ladder."""
    launch, content = session.launch, session.content
    # Named content may bring a game of its own.
    last = session.last_choices.values if launch.seed is None and (launch.as_work or not launch.source) else {}
    session.level = launch.level or _level_to_begin(session, last.get("level"))
    waiting = [each for each in session.waiting_games if launch.level in (None, each.level)]
    waiting = list(filter(session.course.may_take_up, waiting))
    if waiting and not launch.as_work and str(waiting[0].seed) == last.get("left_behind"):
        waiting = []
    if launch.source and launch.as_work and content.kind:
        content.name_set_work(launch.source, session.last_choices.pieces)
    elif launch.source:
        content.name(launch.source, launch.content)
    elif content.kind:
        offers = content.offers(level=session.level)
        its = next((each for each in offers if waiting and content.key_of(each) == waiting[0].content), None)
        if offer := its or first_choice(offers, content.kind, last.get("content"), session.level):
            # With 0.1.0 she had no step, and the activity may be keeping her progress in that item by itself.
            if session.spec.steps and "step" not in last and offer.source.name == last.get("content"):
                its = offer
            content.read(its or session.course.content_to_begin(offer, session.level))
    session.level = next((each.level for each in waiting if each.content == content.key), session.level)
    session.follow_content()


def _level_to_begin(session: Session, last: object) -> int:
    course, ladder = session.course, session.course.ladder
    if course.chosen:
        return course.chosen.level
    if not course.climbs:
        return 1
    # Without the question she would never be led away from a custom level.
    is_asked = not (ladder.only_level or session.household.settings["skip-level"])
    if session.spec.custom_level and last == session.spec._last_level and is_asked:
        return session.spec._last_level
    return ladder.place.level if ladder.place else 1
