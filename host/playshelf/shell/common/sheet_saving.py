"""Makes the PDF that a Print dialog has ordered, and hands it over."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playshelf.children.profiles import Child
from playshelf.clock.protocols import Clock
from playshelf.contract.game import Game
from playshelf.folders import documents_folder
from playshelf.library.library import read_checked
from playshelf.media.content_kind import ContentKind
from playshelf.plugins.discovery import Installed
from playshelf.portable.names import plain_name
from playshelf.printing import sheets
from playshelf.shell.common.handover import Handover
from playshelf.shell.common.print_dialog import PrintOrder
from playshelf.shell.common.progress import Progress
from playshelf.shell.common.prompts import Prompts
from playshelf.store.disk import unused_path
from playshelf.translation import Translator, _


@dataclass(frozen=True)
class SheetSaving:
    prompts: Prompts
    clock: Clock
    installed: Installed
    kind: ContentKind[Any] | None
    game: Game
    """Its title names the file, and what could not be read of its source is told."""

    def begin(self, order: PrintOrder, deal: Callable[[], list[Any]], children: Sequence[Child], whom: str) -> None:
        """`deal` runs on a worker, and gives a puzzle for each of `children` if there are any."""
        installed, game = self.installed, self.game
        worksheet, title = installed.worksheet(), Translator(installed.package)(installed.spec.title)
        parts = title, game.title[:60], whom, datetime.date.today().isoformat()
        name = plain_name(" - ".join(filter(None, parts)))

        def make() -> tuple[Path, list[str]]:
            puzzles, path = deal(), unused_path(documents_folder() / f"{name}.pdf")
            sheets.write_pdf(
                path,
                worksheet,
                puzzles,
                paper=order.paper,
                title=title,
                progress=progress.reached,
                answers=order.answers,
                owners=[(child.name, child.picture) for child in children],
            )
            omissions = list(worksheet.omissions(sheets.different(puzzles)))
            # What the reader had to leave out never reached the worksheet.
            if sheets.has_omissions(worksheet) and self.kind and game.source:
                omissions += [problem.message for problem in read_checked(self.kind, game.source)[1]]
            return path, omissions

        def made(result: tuple[Path, list[str]]) -> None:
            path, omissions = result
            Handover(self.prompts, self.clock, path, order.paper).begin(omissions, send=order.send)

        progress = Progress(_("Making the pages…"), "📄", stop=_("Cancel"))
        progress.run(self.prompts.stage, self.clock, make, made)
