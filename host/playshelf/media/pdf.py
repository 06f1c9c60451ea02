"""Turns the pages of a PDF into picture files."""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from playshelf.media.limits import locked_document
from playshelf.media.source import Source
from playshelf.problems import ContentError
from playshelf.translation import _

MOST_PAGES = 200
LARGEST_FILE = 256 * 1024**2
_LONGEST_SIDE = 2000
pdfium_in_use = threading.Lock()
"""It may be used by only one thread at a time."""


def is_pdf(file: Source) -> bool:
    return not file.is_folder and (file.suffix == ".pdf" or (not file.suffix and file.head(5) == b"%PDF-"))


def pdf_pages(file: Source, folder: Path, name: str, stopped: Callable[[], bool]) -> list[Source]:
    """Writes each page as a PNG. The files are called `name`, and numbered if there are several."""
    import pypdfium2

    if file.size > LARGEST_FILE:
        raise ContentError(
            str(file), _("This PDF is larger than 256 MB."), _("Print the pages that you want to a new PDF.")
        )
    pages = []
    try:
        with pdfium_in_use, closing(pypdfium2.PdfDocument(file.read_bytes())) as document:
            if len(document) > MOST_PAGES:
                cause = _("This PDF has more than 200 pages.")
                raise ContentError(str(file), cause, _("Print the pages that you want to a new PDF."))
            for number in range(len(document)):
                if stopped():
                    break
                with (
                    closing(document[number]) as page,
                    closing(page.render(_LONGEST_SIDE / max(page.get_size()))) as drawn,
                ):
                    pages.append(folder / (f"{name} {number + 1}.png" if len(document) > 1 else f"{name}.png"))
                    drawn.to_pil().save(pages[-1], compress_level=3)
    except (pypdfium2.PdfiumError, ValueError, ZeroDivisionError) as error:
        if "password" in str(error).lower():
            raise locked_document(str(file)) from error
        cause = _("This PDF is damaged or cut short.")
        raise ContentError(str(file), cause, _("Download it or make it again.")) from error
    return list(map(Source, pages))
