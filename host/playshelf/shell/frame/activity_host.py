"""The `host` that an activity is given: the session's services, and those that need the screen."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from playshelf.play.session import Session
from playshelf.play.session_host import SessionHost
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.common.routes import Routes
from playshelf.shell.common.settings_form import form_lines
from playshelf.shell.frame.activity_library import ActivityLibrary
from playshelf.shell.frame.chooser import Chooser
from playshelf.shell.frame.frame import Frame
from playshelf.shell.frame.friends import Friends
from playshelf.shell.frame.printing import Printing
from playshelf.shell.frame.seating import Extras, Seating
from playshelf.shell.together.together import Together
from playshelf.translation import _
from playshelf.turns import Computer, Seat
from playshelf.ui import Button, Column, Dialog, Drawable, Rect, Widget
from playshelf.ui.widgets.stage import Stage


class _Area:
    def __init__(self, session: Session, frame: Frame, stage: Stage) -> None:
        self._session, self._frame, self._area, self._stage = session, frame, frame.area, stage
        self.add, self.redraw = frame.area.add, stage.workers.wake

    @property
    def rect(self) -> Rect:
        return self._area.own_rect

    @property
    def scale(self) -> float:
        return self._stage.scale

    @property
    def keyboard(self) -> bool:
        return self._area.focused

    @property
    def modifiers(self) -> frozenset[str]:
        return self._stage.modifiers

    @property
    def less_motion(self) -> bool:
        return self._stage.less_motion

    @property
    def cursor(self) -> Drawable | None:
        return self._area.cursor

    @cursor.setter
    def cursor(self, cursor: Drawable | None) -> None:
        self._area.cursor = cursor

    @property
    def backdrop(self) -> tuple[str, str]:
        return self._frame.backdrop

    @backdrop.setter
    def backdrop(self, colours: tuple[str, str]) -> None:
        self._frame.backdrop, self._frame.scenery = colours, None

    @property
    def title(self) -> str:
        return self._session.title

    @title.setter
    def title(self, title: str) -> None:
        self._session.title = title

    def remove(self, *widgets: Widget) -> None:
        if self._stage.hovered and any(each in widgets for each in self._stage.hovered._kit_lineage()):
            self._stage.same_place_is_new()
        self._area.remove(*widgets)


class _Toolbar:
    def __init__(self, frame: Frame) -> None:
        self.add, self.show, self.skin = frame.toolbar.put, frame.toolbar.show, frame.toolbar.skin


class ActivityHost(SessionHost):
    """Implements `Host`."""

    def __init__(self, session: Session, frame: Frame, chooser: Chooser, prompts: Prompts, routes: Routes) -> None:
        super().__init__(session)
        self._frame, self._prompts = frame, prompts
        self.area, self.toolbar, self.requester = _Area(session, frame, prompts.stage), _Toolbar(frame), chooser
        self.library = ActivityLibrary(session, prompts, routes.try_out)
        self.printer = Printing(session, self.settings, prompts)
        self.network = Together(session, prompts)
        self.friends = Friends(session, self.seats_here, prompts)
        self.tell, self.unlock = prompts.tell, prompts.unlock

    def close(self) -> None:
        self.network.close()
        self.library.close()

    def choose_players(
        self,
        seats: Sequence[Seat],
        computers: Sequence[Computer],
        then: Callable[[list[Seat]], None],
        *,
        least: int,
        most: int,
        humans: range | None = None,
        pictures: Mapping[str, Drawable] | None = None,
        beside: Callable[[int, Sequence[Seat]], Widget] | None = None,
        below: Widget | None = None,
    ) -> None:
        def chosen(seats: list[Seat]) -> None:
            self.seats_here.take(seats)  # For an activity that does not call `seated`.
            then(seats)

        session, counts = self._session, range(least, most + 1)
        extras = Extras(humans or range(1, most + 1), pictures or {}, beside, below)
        self.open(
            Seating(self._prompts.stage, self.friends, seats, computers, chosen, session.translate, counts, extras)
        )

    def show_settings(self, title: str, settings: Sequence[str], then: Callable[[set[str]], None]) -> None:
        def closed() -> None:
            then({setting for setting, value in before.items() if self.settings[setting] != value})

        before = {setting: self.settings[setting] for setting in settings}
        lines = form_lines(self.settings, self._session.translate, lambda _id: None, only=settings)
        dialog = Dialog(title, "🛠️", Column(*lines, gap=8), width=1040, closed=closed)
        dialog.button(_("OK"), "yes", default=True)
        self.open(dialog)

    def open(self, dialog: Dialog) -> None:
        for button in dialog._kit_buttons.children:
            if isinstance(button, Button):
                button._kit_skin = self._frame.toolbar.look
        self._prompts.open(dialog)
