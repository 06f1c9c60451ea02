"""Tests that run inside the rig alone: one changes the computer's printers. test_suite.py names this file."""

import ctypes
import os
import queue
import re
import sys
from contextlib import closing
from ctypes import wintypes
from pathlib import Path
from unittest import mock

import playshelf
from playshelf.shell.requester.browser import places
from playshelf.turns.network.handshake import Reception
from playshelf.turns.network.join_code import JoinCode
from playshelf.turns.network.wire import Wire

SPOOLER = ctypes.WinDLL("winspool.drv")
DESCRIPTION = """*PPD-Adobe: "4.3"
*NickName: "Toy"
*LanguageLevel: "2"
*ColorDevice: True
*DefaultResolution: 100dpi
*OpenUI *PageSize: PickOne
*DefaultPageSize: A4
*PageSize A4/A4: "<</PageSize[595 842]>>setpagedevice"
*PageSize Letter/Letter: "<</PageSize[612 792]>>setpagedevice"
*CloseUI: *PageSize
*ImageableArea A4/A4: "12 12 583 830"
*ImageableArea Letter/Letter: "12 12 600 780"
*PaperDimension A4/A4: "595 842"
*PaperDimension Letter/Letter: "612 792"
"""


class Driver(ctypes.Structure):
    """DRIVER_INFO_2W"""

    _fields_ = (
        ("version", wintypes.DWORD),
        *((name, wintypes.LPCWSTR) for name in ("name", "system", "program", "data", "settings")),
    )


class Printer(ctypes.Structure):
    """PRINTER_INFO_2W"""

    _fields_ = (
        *((name, wintypes.LPCWSTR) for name in ("server", "name", "share", "port", "driver", "comment", "location")),
        *((name, wintypes.LPCWSTR) for name in ("mode", "separator", "processor", "type", "parameters", "security")),
        ("numbers", wintypes.DWORD * 8),
    )


def add_printer(folder):
    """Makes Wine's PostScript driver the default printer, and gives the file that it prints to."""
    (description := folder / "toy.ppd").write_text(DESCRIPTION, encoding="ascii")
    driver, copy_from_anywhere = Driver(3, "Toy", None, "wineps.drv", str(description), "wineps.drv"), 0x14
    assert SPOOLER.AddPrinterDriverExW(None, 2, ctypes.byref(driver), copy_from_anywhere)
    printer = Printer(name="Toy é", port=str(folder / "out.ps"), driver="Toy", processor="WinPrint", type="RAW")
    assert SPOOLER.AddPrinterW(None, 2, ctypes.byref(printer)) and SPOOLER.SetDefaultPrinterW(printer.name)
    return folder / "out.ps"


def test_these_tests_run_on_the_installed_package():
    assert Path(playshelf.__file__).is_relative_to(Path(os.environ["LOCALAPPDATA"], "Programs", "Playshelf"))
    assert sys.platform == "win32"


def test_with_no_printer_the_pdf_is_kept_and_with_one_its_pages_are_printed(shelf, home, tmp_path):
    shelf.run("pairs", level=3).host.printer.print()
    shelf.unlock()
    shelf.click("Letter")
    shelf.click("Print it now")
    assert any("No printer is set up" in text for text in shelf.texts) and len(list(home.glob("exports/*.pdf"))) == 1
    output = add_printer(tmp_path)
    shelf.click("Try again")
    assert "It is on its way to the printer" in shelf.texts
    setup, *pages = re.split(r"^%%Page: ", output.read_text(encoding="latin-1"), flags=re.MULTILINE)
    assert "*PageSize Letter" in setup and len(pages) == 2
    assert all("image" in page and "curveto" in page for page in pages)  # The animals, and the letters' outlines.
    shelf.click("Cancel")
    shelf.advance(1)
    assert any("too late to cancel" in text for text in shelf.texts)


def test_a_guest_reaches_a_host():
    posted, host, guest = queue.SimpleQueue(), mock.Mock(), mock.Mock()
    with closing(Wire(posted.put, host)) as inviting, closing(Wire(posted.put, guest)) as joining:
        code = JoinCode()
        port = inviting.listen("127.0.0.1", 0, Reception(lambda: code, list))
        joining.call("127.0.0.1", port, code.code).stream(["hello"])
        while not (host.heard.called or guest.dropped.called):
            posted.get(timeout=60)()
    assert host.heard.call_args.args[1] == "hello"


def test_the_file_chooser_has_the_users_folders_and_the_drives():
    found = {title: path for title, _icon, path in places()}
    for title in ("Pictures", "Desktop", "Downloads", "Documents"):
        assert found[title] == Path(os.environ["USERPROFILE"], title)
    assert [path for title, path in found.items() if ":" in title] == [Path("C:/"), Path("Z:/")]
