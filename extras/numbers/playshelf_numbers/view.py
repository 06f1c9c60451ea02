from playshelf import Activity, Game, in_language
from playshelf.media import Thing, dictionary
from playshelf.ui import Canvas, Tile, theme


class View(Activity):
    def new_game(self, game: Game) -> None:
        self.host.area.remove(*getattr(self, "tiles", []))  # The last game's, if there was one.
        self.picture, self.side, self.zoom = game.content, game.level + 2, 1.0
        things = self.host.random.choice([topic.things for topic in dictionary() if len(topic.things) >= self.side**2])
        self.tiles = list(map(self.tile, self.host.random.sample(things, self.side**2), theme.TILE_COLOURS * 9))
        self.wanted = self.host.random.sample(self.tiles, len(self.tiles))[(game.saved_state or {}).get("found") :]
        self.host.area.add(*(tile for tile in self.tiles if tile in self.wanted))  # Tiles answer clicks and keys.

    def saved_state(self) -> dict[str, int]:  # With it, and the same seed, the game comes back after Home.
        return {"found": len(self.tiles) - len(self.wanted)}

    def tile(self, thing: Thing, colour: str) -> Tile:
        return Tile(in_language(thing.names), thing.picture, lambda: self.tap(thing), colour=colour)

    def resize(self) -> None:
        self.sign, self.board = self.host.area.rect.inset(16).pack(2)
        for tile, cell in zip(self.tiles, self.board.cells(self.side, self.side), strict=True):
            tile.place(cell)

    def draw(self, canvas: Canvas) -> None:
        canvas.picture(self.picture, self.board, cover=True, radius=theme.RADIUS)
        with canvas.moved(scale=self.zoom, about=self.sign.centre):
            canvas.circle(*self.sign.centre, self.sign.width * 0.36, theme.PAPER, shadow=True)
            canvas.picture(self.wanted[0].icon if self.wanted else "🎉", self.sign.inset(self.sign.width * 0.27))

    def tap(self, thing: Thing) -> None:
        right = thing.picture == self.wanted[0].icon
        self.host.mixer.play("pop" if right else "wrong")
        self.under_way, self.zoom = True, 0.2 if right else 1.2
        self.host.clock.tween(self, 0.4, ease="spring", zoom=1)
        if right:
            self.host.area.remove(self.wanted.pop(0))
        if not self.wanted:
            self.host.win()
