"""Prints a PDF on Windows' default printer. No program that comes with Windows will, so PDFium draws the pages."""

from __future__ import annotations

import ctypes
import struct
import sys
from contextlib import ExitStack, closing
from ctypes import wintypes
from pathlib import Path
from typing import Any

from playshelf.media.pdf import pdfium_in_use

assert sys.platform == "win32"

_PAPERS = {"letter": 1, "a4": 9}
_FIELDS_AT, _PAPER_AT, _HAS_PAPER, _HAS_OWN_SIZE = 72, 78, 0x2, 0x4 | 0x8 | 0x10000
"""In a DEVMODE, the printer's settings."""
_GIVE_SETTINGS, _TAKE_SETTINGS, _DELETE_JOB = 2, 8, 5
_DOTS_AN_INCH, _SHEET, _MARGIN = (88, 90), (110, 111), (112, 113)
"""Questions for GetDeviceCaps, across and down."""

_gdi, _spooler = ctypes.WinDLL("gdi32", use_last_error=True), ctypes.WinDLL("winspool.drv", use_last_error=True)
_gdi.CreateDCW.restype = wintypes.HDC


class _Document(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_int),
        ("name", wintypes.LPCWSTR),
        ("output", wintypes.LPCWSTR),
        ("data_type", wintypes.LPCWSTR),
        ("flags", wintypes.DWORD),
    )


def default_printer() -> str:
    """Empty if there is none."""
    name = ctypes.create_unicode_buffer(1024)
    _spooler.GetDefaultPrinterW(name, ctypes.byref(wintypes.DWORD(len(name))))
    return name.value


def send(pdf: Path, printer: str, paper: str) -> int:
    """Gives the job's number. Raises OSError."""
    import pypdfium2

    data = pdf.read_bytes()
    with ExitStack() as cleanup:
        device = wintypes.HDC(_checked(_gdi.CreateDCW(None, printer, None, _settings(printer, paper))))
        cleanup.callback(_gdi.DeleteDC, device)
        job = _checked(_gdi.StartDocW(device, ctypes.byref(_Document(ctypes.sizeof(_Document), "Playshelf"))))
        try:
            with pdfium_in_use, closing(pypdfium2.PdfDocument(data)) as document:
                for number in range(len(document)):
                    with closing(document[number]) as page:
                        _print_page(device, page)
        except BaseException:
            _gdi.AbortDoc(device)
            raise
        _checked(_gdi.EndDoc(device))
        return job


def cancel(printer: str, job: int) -> bool:
    """Whether the job was still there to be withdrawn. Raises OSError."""
    with ExitStack() as cleanup:
        return bool(_spooler.SetJobW(_opened(printer, cleanup), job, 0, None, _DELETE_JOB))


def _print_page(device: wintypes.HDC, page: Any) -> None:
    """At its true size, unless the printer has only smaller paper."""
    from pypdfium2 import raw

    dots, sheet, margin = ([_gdi.GetDeviceCaps(device, way) for way in ask] for ask in (_DOTS_AN_INCH, _SHEET, _MARGIN))
    points = page.get_size()
    is_turned = (points[0] > points[1]) != (sheet[0] / dots[0] > sheet[1] / dots[1])
    wanted = [side / 72 * dots[way] for way, side in enumerate(points[::-1] if is_turned else points)]
    scale = min(1, sheet[0] / wanted[0], sheet[1] / wanted[1])
    size = [round(side * scale) for side in wanted]
    corner = [(sheet[way] - size[way]) // 2 - margin[way] for way in (0, 1)]
    _checked(_gdi.StartPage(device))
    raw.FPDF_RenderPage(ctypes.cast(device, raw.HDC), page, *corner, *size, int(is_turned), raw.FPDF_PRINTING)
    _checked(_gdi.EndPage(device))


def _settings(printer: str, paper: str) -> ctypes.Array[ctypes.c_char]:
    """The printer's usual ones, with this paper."""
    with ExitStack() as cleanup:
        handle, ask = _opened(printer, cleanup), _spooler.DocumentPropertiesW
        settings = ctypes.create_string_buffer(_checked(ask(None, handle, printer, None, None, 0)))
        _checked(ask(None, handle, printer, settings, None, _GIVE_SETTINGS))
        (fields,) = struct.unpack_from("<I", settings, _FIELDS_AT)
        struct.pack_into("<I", settings, _FIELDS_AT, fields & ~_HAS_OWN_SIZE | _HAS_PAPER)
        struct.pack_into("<h", settings, _PAPER_AT, _PAPERS[paper])
        _checked(ask(None, handle, printer, settings, settings, _TAKE_SETTINGS | _GIVE_SETTINGS))
        return settings


def _opened(printer: str, cleanup: ExitStack) -> wintypes.HANDLE:
    _checked(_spooler.OpenPrinterW(printer, ctypes.byref(handle := wintypes.HANDLE()), None))
    cleanup.callback(_spooler.ClosePrinter, handle)
    return handle


def _checked(result: int | None) -> int:
    if not result or result < 0:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
