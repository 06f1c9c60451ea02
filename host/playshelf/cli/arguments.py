"""The commands and their options."""

from __future__ import annotations

import re
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from playshelf.cli.argparse_words import translated_argparse
from playshelf.translation import _, closest_language, known_languages, system_language, use_language
from playshelf.version import __version__


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)[x×](\d+)", text.lower())
    if not match or not all(360 <= int(side) <= 8192 for side in match.groups()):
        raise ArgumentTypeError(_("a size is written like 1024x600, with each side from 360 to 8192"))
    return int(match[1]), int(match[2])


def _language(text: str) -> str:
    if not (code := closest_language(text, known_languages())):
        raise ArgumentTypeError(_("the languages are: {codes}").format(codes=", ".join(known_languages())))
    return code


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(_("a whole number above 0 is needed"))
    return int(text)


def _add_dealing(command: ArgumentParser) -> None:
    command.add_argument("id", metavar="ID")
    command.add_argument("path", metavar=_("PATH"), nargs="?", type=Path, help=_("the content to play with"))
    _add_game(command)


def _add_game(command: ArgumentParser) -> None:
    command.add_argument("--level", type=_count, metavar="N")
    command.add_argument("--seed", type=int, metavar="N", help=_("the same number deals the same game"))
    command.add_argument(
        "--set", action="append", default=[], metavar=_("KEY=VALUE"), help=_("a setting, for this run")
    )


def _language_asked_for(words: Sequence[str]) -> str | None:
    """Finds --lang before the rest is parsed, so that help and errors are in that language too."""
    asked = re.findall(r"(?:^| )--lang(?:uage)?[ =](\S+)", " ".join(words).lower())
    return closest_language(asked[-1], known_languages()) if asked else None


def parse(words: Sequence[str] | None) -> Namespace:
    use_language(_language_asked_for(sys.argv[1:] if words is None else words) or system_language())
    with translated_argparse():
        return _parse(words)


def _parse(words: Sequence[str] | None) -> Namespace:
    """In Python 3.11, argparse by itself loses a PATH that follows an option."""
    top = parser()
    arguments, rest = top.parse_known_args(words)
    if hasattr(arguments, "packages"):  # These commands have their own words for an option that they do not know.
        arguments.packages, rest = [*arguments.packages, *rest], []
    if rest and not any(word.startswith("-") for word in rest):
        if hasattr(arguments, "paths"):
            arguments.paths, rest = [*arguments.paths, *rest], []
        elif getattr(arguments, "path", "") is None:
            arguments.path = Path(rest.pop(0))
    return top.parse_args(words) if rest else arguments


def parser() -> ArgumentParser:
    # With no defaults, an option given before the command is not undone by the command's own parser.
    anywhere = ArgumentParser(add_help=False, argument_default=SUPPRESS)
    anywhere.add_argument(
        "--lang", "--language", type=_language, metavar="CODE", help=_("the language, such as en or fr")
    )
    anywhere.add_argument("--debug", action="store_true", help=_("show the log and tracebacks"))
    window = ArgumentParser(add_help=False, argument_default=SUPPRESS, parents=[anywhere])
    window.add_argument("--size", type=_size, metavar=_("WxH"), help=_("the window's size"))
    window.add_argument("--fullscreen", action="store_true", help=_("fill the screen"))
    window.add_argument("--mute", action="store_true", help=_("play without sound"))
    window.add_argument("--profile", metavar=_("NAME"), help=_("the child who is playing; a new name is added"))

    top = ArgumentParser("playshelf", description=_("A shelf of activities for children."), parents=[window])
    about = _("show program's version number and exit")
    top.add_argument("--version", action="version", version=f"playshelf {__version__}", help=about)
    top.set_defaults(does="play:menu")
    commands = top.add_subparsers(title=_("commands (with none, the menu opens)"), metavar=_("COMMAND"))

    def command(
        name: str, does: str, about: str, *, opens: bool = False, json: bool = False, under: Any = commands
    ) -> ArgumentParser:
        new: ArgumentParser = under.add_parser(
            name, help=about, description=about, parents=[window if opens else anywhere]
        )
        new.set_defaults(does=does)
        if json:
            new.add_argument("--json", action="store_true", help=_("print JSON"))
        return new

    run = command("run", "play:run", _("go straight into one activity"), opens=True)
    _add_dealing(run)
    run.add_argument("--step", default="", metavar="ID", help=_("begin at this step of the ladder"))
    run.add_argument("--no-intro", action="store_true", help=_("skip the start card"))

    edit = command("edit", "play:edit", _("open an activity's editor"), opens=True)
    edit.add_argument("id", metavar="ID")
    edit.add_argument("path", metavar=_("PATH"), nargs="?", type=Path, help=_("the content to start from"))

    sheets = command("print", "printing:print_sheets", _("make worksheets"))
    _add_dealing(sheets)
    sheets.add_argument("--count", type=_count, default=1, metavar="N", help=_("how many sheets, up to 200"))
    each = sheets.add_mutually_exclusive_group()
    each.add_argument("--group", metavar=_("GROUP"), help=_("one for each child in it, named and at their level"))
    each.add_argument("--everyone", action="store_true", help=_("the same, for all the children"))
    sheets.add_argument("--same", action="store_true", help=_("the same puzzle on every sheet"))
    sheets.add_argument("--no-answers", action="store_true", help=_("leave out the answer pages"))
    sheets.add_argument("--paper", type=str.lower, choices=("a4", "letter"))
    result = sheets.add_mutually_exclusive_group(required=True)
    result.add_argument("-o", "--output", type=Path, metavar=_("OUT.pdf"))
    result.add_argument("--json", action="store_true", help=_("print JSON"))

    command("list", "listing:activities", _("list the activities, and any broken plugins"), json=True)

    check = command("check", "content:check", _("read content as the activity would, and report problems"), json=True)
    check.add_argument("id", metavar="ID")
    check.add_argument("path", metavar=_("PATH"), type=Path)

    add = command("add", "content:add", _("check content, then copy it into the library"))
    add.add_argument(
        "paths", metavar=_("[ID] PATH"), nargs="+", help=_("without ID, for every activity that can use it")
    )
    add.add_argument(
        "--words-in", metavar="CODE[,CODE]", help=_("the language of word lists, such as es, or es,en for two columns")
    )

    scores = command("scores", "listing:scores", _("print the high scores"), json=True)
    scores.add_argument("id", metavar="ID", nargs="?")

    report = command("report", "report:report", _("report what each child has played, knows and misses"))
    report.add_argument("name", metavar=_("NAME"), nargs="?", help=_("one child; without it, all of them"))
    report.add_argument("--group", metavar=_("NAME"), help=_("only the children of this group"))
    report.add_argument("--paper", type=str.lower, choices=("a4", "letter"))
    result = report.add_mutually_exclusive_group(required=True)
    about = _("a page for each child; a name that ends in .csv gets every answer")
    result.add_argument("-o", "--output", type=Path, metavar=_("OUT.pdf"), help=about)
    result.add_argument("--json", action="store_true", help=_("print JSON"))

    children = command("children", "children:list_children", _("add, list, group or erase children"), json=True)
    actions = children.add_subparsers(metavar=_("COMMAND"))
    enrol = command("add", "children:add", _("add children by name"), under=actions)
    enrol.add_argument("names", metavar=_("NAME"), nargs="+")
    enrol.add_argument("--group", metavar=_("GROUP"), help=_("put them in this group"))
    group = command("group", "children:group", _("put children in a group, or rename or remove it"), under=actions)
    group.add_argument("group", metavar=_("GROUP"), help=_('its name, or "" for none'))
    group.add_argument("names", metavar=_("NAME"), nargs="*")
    change = group.add_mutually_exclusive_group()
    change.add_argument("--rename", metavar=_("NAME"))
    change.add_argument("--remove", action="store_true", help=_("its children stay, and keep their set work"))
    command("list", "children:list_children", _("list the children and their games"), json=True, under=actions)
    erase = command("erase", "children:erase", _("erase a child's name, work and records for good"), under=actions)
    erase.add_argument("name", metavar=_("NAME"))
    erase.add_argument("--yes", action="store_true", help=_("go ahead; it cannot be undone"))

    backup = command("backup", "backup:backup", _("save settings, children, scores, work and content in one zip"))
    backup.add_argument("path", metavar=_("OUT.zip"), type=Path)

    restore = command("restore", "backup:restore", _("bring a backup back, keeping newer work"))
    restore.add_argument("path", metavar="ZIP", type=Path)
    restore.add_argument("--dry-run", action="store_true", help=_("only say what would happen"))

    room = command("class", "classroom:show", _("keep a class alike on several computers"), json=True)
    actions = room.add_subparsers(metavar=_("COMMAND"))
    share = command("share", "classroom:share", _("begin a class in a folder that all can reach"), under=actions)
    share.add_argument("path", metavar=_("FOLDER"), type=Path)
    join = command("join", "classroom:join", _("join the class in that folder"), under=actions)
    join.add_argument("path", metavar=_("FOLDER"), type=Path)
    about = _("whether children here and in the class who have one name are one child")
    join.add_argument("--namesakes", choices=("same", "different"), help=about)
    command("sync", "classroom:sync", _("exchange what is new with the class folder"), under=actions)
    command("leave", "classroom:leave", _("leave the class, and keep all that is here"), under=actions)

    command("unlock", "unlock:unlock", _("clear a forgotten PIN"))

    selftest = command("selftest", "selftest:selftest", _("try an activity off screen with random input"))
    selftest.add_argument("id", metavar="ID")
    selftest.add_argument("--events", type=_count, default=1000, metavar="N", help=_("how many inputs in all"))
    selftest.add_argument("--seed", type=int, default=0, metavar="N", help=_("for other random inputs"))
    selftest.add_argument("--editor", action="store_true", help=_("try its editor instead"))
    selftest.add_argument("--shots", type=Path, metavar=_("DIR"), help=_("save screenshots in this folder"))

    install = command("install", "installing:install", _("install plugins, or update them"))
    install.add_argument("packages", metavar=_("NAME|PATH|WHEEL"), nargs="*")
    uninstall = command("uninstall", "installing:uninstall", _("remove plugins, and keep what they have stored"))
    uninstall.add_argument("packages", metavar=_("NAME"), nargs="*", help=_("of a package, a plugin or an activity"))

    command("doctor", "doctor:doctor", _("check this computer, and say how to mend what is wrong"), json=True)

    shortcut = command("shortcut", "shortcut:shortcut", _("add a launcher to the desktop"))
    shortcut.add_argument("--remove", action="store_true", help=_("take it away again"))

    new = command("new", "new:new", _("write the project of a new plugin"))
    new.add_argument("name", metavar=_("NAME"), help=_("its title; a folder may come before it"))
    sort = new.add_mutually_exclusive_group()
    for name, about in (
        ("turns", _("a game in turns, with a computer player and network play")),
        ("editor", _("a game with a format of its own, and an editor for it")),
        ("content", _("a pack of content, not an activity")),
    ):
        sort.add_argument(f"--{name}", dest="template", action="store_const", const=name, help=about)
    new.add_argument("--id", metavar="ID", help=_("its id, if not made from the name"))

    dev = command("dev", "dev:dev", _("run a plugin from its source, and again at each save"), opens=True)
    dev.add_argument("folder", metavar=_("FOLDER"), type=Path, help=_("the plugin's project or package"))
    dev.add_argument("path", metavar=_("PATH"), nargs="?", type=Path, help=_("the content to play with"))
    dev.add_argument("--id", default="", metavar="ID", help=_("which activity, if it has several"))
    _add_game(dev)
    dev.add_argument("--step", default="", metavar="ID", help=_("begin at this step of the ladder"))
    dev.add_argument("--editor", action="store_true", help=_("try its editor instead"))

    voice = command("voice", "voice:voice", _("record a plugin's English lines as clips"))
    voice.add_argument("path", metavar=_("FOLDER"), type=Path, help=_("the plugin's project or package"))
    voice.add_argument("--list", action="store_true", help=_("only list each line and the name of its clip"))
    voice.add_argument("--takes", type=_count, default=4, metavar="N", help=_("the most tries at an unclear line"))

    translate = command("translate", "translating:translate", _("make or update a plugin's catalogue of translations"))
    translate.add_argument("path", metavar=_("FOLDER"), type=Path, help=_("the plugin's project or package"))
    translate.add_argument("code", metavar="CODE", help=_("the language, such as fr"))
    return top
