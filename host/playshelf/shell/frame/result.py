"""The end of a game on screen: the fanfare, and the card that says how it went."""

from __future__ import annotations

from dataclasses import replace

from playshelf.children.scoreboard import Entry, show_value
from playshelf.contract.spec import ScoreTable
from playshelf.play.outcome import Outcome
from playshelf.play.session import Session
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.common.routes import Routes
from playshelf.shell.common.signature import Signature
from playshelf.shell.frame.celebration import Confetti, PassingSticker, ResultCard, StickerButton
from playshelf.shell.frame.frame import Frame
from playshelf.shell.frame.next_button import NextButton
from playshelf.shell.frame.next_work import next_button, next_dialog, next_work
from playshelf.shell.frame.play_bar import PlayBar
from playshelf.shell.frame.praise import kind_word, praise
from playshelf.shell.frame.score_list import ScoreList
from playshelf.translation import _
from playshelf.ui import Button

_ADMIRE_SECONDS = 1.3
"""The finished work has the screen to itself for this long."""
_ADMIRE_WITHOUT_CARD = 5


class Result:
    def __init__(self, session: Session, outcome: Outcome, frame: Frame, prompts: Prompts, routes: Routes) -> None:
        self._routes = routes
        self._session, self._frame, self._prompts, self._stage = session, frame, prompts, prompts.stage
        self._outcome, self._won, self._score, self._match = outcome, outcome.won, outcome.score, outcome.standings

    def celebrate(self, *, card: bool) -> None:
        session = self._session
        if self._won:
            if session.activity.win_sound:
                session.mixer.play(session.activity.win_sound)
            if not self._stage.less_motion:
                self._frame.effects.add(Confetti(session.clock))
        if card:
            session.game_clock.after(_ADMIRE_SECONDS if self._won else _ADMIRE_SECONDS / 2, self._show)
            return
        if self._outcome.sticker and not self._outcome.was_celebrated:
            session.game_clock.after(_ADMIRE_SECONDS, self._present_sticker)
        self._outcome.was_celebrated = True
        if work := next_work(session):
            session.game_clock.after(_ADMIRE_WITHOUT_CARD, lambda: self._stage.open(next_dialog(work, self._routes)))
        if isinstance(self._frame.toolbar, PlayBar):
            self._frame.toolbar.show_next(session.next_game)

    def _present_sticker(self) -> None:
        clock = self._session.clock
        self._frame.effects.add(PassingSticker(self._outcome.sticker, clock, still=self._stage.less_motion))
        if not self._session.services.speaker.speaking:
            self._prompts.say(_("A sticker for you!"))

    def _show(self) -> None:
        session = self._session
        work = next_work(session)
        lead = next_button(work, self._routes) if work else NextButton(session.next_game)
        buttons = [Button(_("Again"), "again", session.again)]
        if self._outcome.entry and not session.calm:
            buttons.append(Button(_("That's me"), "✏️", self._sign))
        picture, prize, words = self._verdict()
        sticker = StickerButton(self._outcome.sticker, self._routes.stickers) if self._outcome.sticker else None
        remark = praise(may_be_luck=bool(self._match)) if self._won else "" if session.gave_up else kind_word()
        detail, scores = self._figures()
        detail = detail or ("" if scores and self._won else remark)
        clock = None if self._stage.less_motion else session.clock
        self._card = ResultCard(picture, sticker or prize, words, detail, scores, lead, buttons, clock)
        self._frame.show(result=self._card)
        winners = [self._match.seats[seat].name for seat in self._match.winners] if self._match else []
        verdict = [*winners, _("wins!")] if len(winners) == 1 else [] if self._won and not winners else [words]
        self._prompts.say(*filter(None, (*verdict, remark, _("A sticker for you!") if sticker else "")))
        self._stage.same_place_is_new()
        lead.take_focus()

    def _verdict(self) -> tuple[str, str, str]:
        """Two pictures and a few words."""
        if self._match:
            first, *others = (self._match.seats[seat] for seat in self._match.winners)
            if others:
                return first.picture, others[0].picture, _("A tie!")
            return first.picture, "🏆", _("{name} wins!").format(name=first.name)
        picture = self._session.child.picture
        if self._won:
            return picture, "🏆", _("Well done!")
        return (picture, "💡", _("Like that!")) if self._session.gave_up else (picture, "🍀", _("Good try!"))

    def _figures(self) -> tuple[str, ScoreList | None]:
        session, table, match = self._session, self._session.table, self._match
        if session.calm:
            return "", None
        if match:
            lines = [Entry(str(n), match.totals[n], s.name, s.picture, "", "") for n, s in enumerate(match.seats)]
            lines.sort(key=lambda line: line.value, reverse=not match.lower_is_better)
            table = ScoreTable(id="standings", unit="points", length=len(lines))
            return "", ScoreList(lines, table, [str(seat) for seat in match.winners])
        if not self._won or table is None or self._score is None:
            return "", None
        detail = f"{show_value(self._score, table.unit)} {'' if table.timed else session.translate(table.unit)}".strip()
        if self._outcome.entry and table.timed:
            detail = ""  # The marked row says the same, and the animal has the room.
        marked = [self._outcome.entry.id] if self._outcome.entry else []
        if session.launch.trial or not (top := session.top(session.level)):
            return detail, None
        return detail, ScoreList(top, replace(table, length=len(top)), marked)  # With no empty rows.

    def _sign(self) -> None:
        session, entry, card = self._session, self._outcome.entry, self._card
        assert entry

        def changed(name: str, picture: str) -> None:
            assert card.scores
            self._outcome.entry = signed = replace(entry, own_name=name, picture=picture)
            card.picture = picture
            card.scores.entries = [signed if each.id == entry.id else each for each in card.scores.entries]

        def closed() -> None:
            if (signed := self._outcome.entry) and signed != entry:
                session.household.scoreboard.sign(session.spec.id, entry, signed.own_name, signed.picture)

        dialog = Signature(entry.own_name, entry.picture, changed)
        dialog.reserve(session.household.passwords.holders(but=session.child))
        dialog._kit_closed = closed
        self._stage.open(dialog)
