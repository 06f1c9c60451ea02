"""The sticker book: which scene is open, which sticker is held, and what becomes of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf.children.household import Household
from playshelf.children.sticker_kinds import SCENE_OF, SCENES, Scene
from playshelf.children.stickers import Place, Sticker
from playshelf.shell.common import home_bar
from playshelf.shell.common.prompts import Prompts
from playshelf.shell.common.sticker_picture import sticker_picture
from playshelf.shell.common.wallpaper import draw_wallpaper
from playshelf.shell.sticker_book.page import ASPECT, SIZES, Page, side_of
from playshelf.shell.sticker_book.scene_dialog import scene_dialog
from playshelf.shell.sticker_book.sticker_button import name_of
from playshelf.shell.sticker_book.tray import Tray
from playshelf.sound.library import own_file
from playshelf.translation import _
from playshelf.ui import Button, Canvas, Rect, Widget

MOST_IN_A_SCENE = 300
_TRAY_WIDTH = 228
_NEAR = 40
"""A sticker that is let go so far outside the scene still lands in it."""


class StickerBook(Widget):
    """Implements `Hand`. It opens with the newest sticker that is not placed in hand, at the scene that suits it."""

    def __init__(self, household: Household, prompts: Prompts, home: Callable[[], object]) -> None:
        self._household, self._prompts, self._home = household, prompts, home
        self._child, self._clock = household.children.playing, prompts.stage.clock
        self._stickers: list[Sticker] = []
        self.held: Sticker | None = None
        self.dragged_to: tuple[float, float] | None = None
        self._page, self._tray = Page(SCENES[0], self), Tray(self)
        self._scenes = Button(_("Scenes"), "🏞️", self._choose_scene)
        self._smaller = Button(_("Smaller"), "less", partial(self._resize, -1))
        self._bigger = Button(_("Bigger"), "more", partial(self._resize, 1))
        self._put_back = Button(_("Put back"), "undo", partial(self._move, None))
        self._bar = home_bar.HomeBar(home, self._help, self._scenes, self._smaller, self._bigger, self._put_back)
        super().__init__(self._tray, self._page, self._bar, _Above(self._draw_above))
        self._page.visible = self._scenes.enabled = False
        self._example: Rect | None = None
        """Where a finger shows what to do with the sticker that she came with."""
        self._follow_hand()
        self._clock.work(partial(household.stickers.of, self._child), self._open)

    def _open(self, stickers: list[Sticker]) -> None:
        if not self._kit_stage:
            return
        self._stickers, self._page.visible, self._scenes.enabled = stickers, True, True
        self.held = held = next((each for each in reversed(stickers) if not each.place), None)
        last = max(stickers, key=lambda each: each.turn).place if stickers else None
        scene = next((each for each in SCENES if last and each.id == last.scene), SCENES[0])
        self._show(SCENE_OF.get(held.picture, scene) if held else scene)
        if held:
            self._example = self._page.emptiest_cell()
            self._tray.buttons[held].wriggle()
            self._tray.buttons[held].take_focus()
            self._prompts.say(name_of(held), _("Where shall it go?"))
        elif not stickers:
            self._help()

    def _in(self, scene: Scene) -> list[Sticker]:
        placed = (each for each in self._stickers if each.place and each.place.scene == scene.id)
        return sorted(placed, key=lambda each: each.turn)

    def _show(self, scene: Scene) -> None:
        is_another = scene is not self._page.scene
        if is_another and self.held and self.held.place:
            self.held = None
        self._example = None
        self._page.show(scene, self._in(scene))
        self._tray.show([each for each in self._stickers if not each.place], scene, from_the_start=is_another)
        self._follow_hand()

    def _follow_hand(self) -> None:
        place = self.held.place if self.held else None
        self._put_back.enabled = place is not None
        self._smaller.enabled = place is not None and place.size > min(SIZES)
        self._bigger.enabled = place is not None and place.size < max(SIZES)
        self._page.follow_hand()

    def take(self, sticker: Sticker) -> None:
        self.held = sticker
        self._page.hide_spots()
        self._follow_hand()
        self._prompts.sound(own_file("boing"))
        self._prompts.say(name_of(sticker))

    def offer_spots(self) -> None:
        if self.held:
            self._example = None
            self._page.show_spots(self.held, self.drop)

    def drop(self, x: float, y: float) -> None:
        self.dragged_to, held, page = None, self.held, self._page
        if held is None:
            return
        if self._tray.rect.contains(x, y):
            if held.place:
                self._move(None)
        elif page.rect.inset(-_NEAR).contains(x, y):
            if not held.place and len(page.buttons) >= MOST_IN_A_SCENE:
                self._tell(_("This scene is full. Try another!"), "🏞️")
                return
            across, down = (x - page.rect.x) / page.rect.width, (y - page.rect.y) / page.rect.height
            size = held.place.size if held.place else 0
            self._move(Place(page.scene.id, round(across * 1000), round(down * 1000), size))

    def _resize(self, by: int) -> None:
        if self.held and (place := self.held.place):
            self._move(place._replace(size=max(min(SIZES), min(place.size + by, max(SIZES)))), keeps_focus=True)

    def _move(self, place: Place | None, *, keeps_focus: bool = False) -> None:
        if (held := self.held) is None:
            return
        turn = max(each.turn for each in self._stickers) + 1
        event = self._household.stickers.move(self._child, held, place, turn)
        self._clock.work(partial(self._household.journal.save, event), lambda _saved: None)
        self._show(self._page.scene)
        self._prompts.sound("pop" if place else "slide")
        button = (self._page if place else self._tray).buttons[held]
        button.wriggle()
        if not keeps_focus:
            button.take_focus()
        if not place:
            self._let_go()

    def _let_go(self) -> None:
        self.held = self._example = None
        self._page.hide_spots()
        self._follow_hand()

    def _choose_scene(self) -> None:
        self._prompts.open(scene_dialog(self._page.scene, self._in, self._show, wide=self.rect.width > 1200))

    def _help(self) -> None:
        if not self._stickers:
            self._tell(_("Play a game to get a sticker."), "🌟")
            return
        self._tell(_("Touch a sticker, and then where it should go."), "👆")
        self._example = self._page.emptiest_cell()

    def _tell(self, text: str, icon: str) -> None:
        self._prompts.tell(text, icon)
        self._prompts.say(text)

    def key(self, name: str) -> bool:
        if name == "escape" and self._page.shows_spots and self.held:
            self._page.hide_spots()
            if button := self._page.buttons.get(self.held) or self._tray.buttons.get(self.held):
                button.take_focus()
        elif name == "escape":
            self._home()
        elif name == "f1":
            self._help()
        elif name in ("pageup", "pagedown") and self._page.visible and not self.dragged_to:
            self._prompts.sound("flip")
            self._show(SCENES[(SCENES.index(self._page.scene) + (1 if name == "pagedown" else -1)) % len(SCENES)])
        else:
            return False
        return True

    def layout(self) -> None:
        bar, room = self.rect.cut_bottom(home_bar.HEIGHT)
        self._bar.place(bar)
        room, self._example = room.inset(14), None
        if room.width > room.height * 1.2:
            scene = room.cut_right(_TRAY_WIDTH, 12)[1].inset(8).fit(ASPECT)
            scene = scene._replace(x=room.centre[0] - (scene.width + 20 + _TRAY_WIDTH) / 2)
            tray = Rect(scene.right + 20, scene.y - 8, _TRAY_WIDTH, scene.height + 16)
        else:
            scene, tray = room.cut_top((room.width - 16) / ASPECT + 16, 16)
            scene = scene.inset(8)
        self._page.place(scene)
        self._tray.place(tray)

    def draw(self, canvas: Canvas) -> None:
        draw_wallpaper(canvas, self.rect.cut_bottom(home_bar.HEIGHT)[1], "#D9C6F7", "#D1BBF4")

    def _draw_above(self, canvas: Canvas) -> None:
        held = self.held
        side = side_of(held.place.size if held and held.place else 0, self._page.rect)
        if held and self.dragged_to:
            with canvas.moved(scale=1.1, angle=-6, about=self.dragged_to):
                canvas.picture(sticker_picture(held.picture), Rect.around(*self.dragged_to, side))
        elif self._example:
            x, y = self._example.centre
            if held:
                with canvas.moved(opacity=0.45):
                    canvas.picture(sticker_picture(held.picture), Rect.around(x, y, side))
            canvas.circle(x, y, side * 0.62, "#FFFFFF", outline=5)
            canvas.picture("👆", Rect.around(x + side * 0.3, y + side * 0.55, 76), shadow=True)


class _Above(Widget):
    def __init__(self, draw: Callable[[Canvas], None]) -> None:
        super().__init__()
        self._draw = draw

    def draw(self, canvas: Canvas) -> None:
        self._draw(canvas)
