"""The commands that open a window: the menu, `run` and `edit`."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial

from playshelf.children.household import Household
from playshelf.cli.finding import chosen_settings, find_activity, find_kind, read_or_fail
from playshelf.cli.terminal import BAD_USAGE, Failure, printable
from playshelf.contract.spec import ActivitySpec, SettingValue
from playshelf.media import Source
from playshelf.play.ladder import steps_of
from playshelf.play.launch import Launch
from playshelf.plugins import companions
from playshelf.plugins.discovery import Catalogue, Installed
from playshelf.plugins.faults import Fault
from playshelf.shell.shell import Shell
from playshelf.shell.window.graphics import NoWindow, open_window
from playshelf.shell.window.memory import share_one_heap
from playshelf.sound import Mixer, Speakers
from playshelf.sound.voice import SystemSpeech
from playshelf.translation import _, use_language

Opening = Callable[[Shell], object]
_TIDY_AFTER = 0.8
"""Seconds: after the menu has been drawn, and mostly before a child has chosen from it."""


def menu(arguments: Namespace) -> int:
    return open_shelf(arguments, lambda _catalogue, _household: Shell.home)


def chosen_step(spec: ActivitySpec, arguments: Namespace) -> str:
    ids = [step.id for step in steps_of(spec) if arguments.level in (None, step.level)]
    if arguments.step and arguments.step not in ids:
        message = _("There is no step {step} here, only: {steps}")
        raise Failure(message.format(step=arguments.step, steps=", ".join(ids) or "-"), BAD_USAGE)
    return str(arguments.step)


def run(arguments: Namespace) -> int:
    def choose(catalogue: Catalogue, household: Household) -> Opening | None:
        installed = find_activity(catalogue, arguments.id)
        settings = chosen_settings(installed.spec, arguments)
        use_language(household.language(getattr(arguments, "lang", None)))  # What is read may depend on it.
        launch = Launch(level=arguments.level, seed=arguments.seed, settings=settings, intro=not arguments.no_intro)
        launch = replace(launch, step=chosen_step(installed.spec, arguments))
        if arguments.path:
            source, content = read_or_fail(find_kind(installed), Source(arguments.path))
            launch = replace(launch, source=source, content=content)
        is_known = not _profile(arguments) or household.children.named(_profile(arguments))
        if installed.spec.companion and is_known and _runs_alone(installed, catalogue, household, launch):
            return None
        return lambda shell: shell.enter(installed, launch)

    return open_shelf(arguments, choose)


def _runs_alone(installed: Installed, catalogue: Catalogue, household: Household, launch: Launch) -> bool:
    """Starts the activity's companion, if its settings ask for that alone. Gives whether it is up."""
    from playshelf.play.companions import content_of_last_time, launch_for

    child, spec = household.children.playing, installed.spec
    settings = household.children.settings(child, spec.id, spec.settings, launch.settings)
    if household.passwords.of(child) or household.limits.has_run_out(child):
        return False
    if household.settings["kiosk"] or not installed.companion().runs_alone(settings):
        return False
    source = launch.source or content_of_last_time(installed, catalogue, household)
    if why_not := companions.start(launch_for(spec.id, source, child, settings)):
        print(printable(why_not), file=sys.stderr)
    return not why_not


def edit(arguments: Namespace) -> int:
    def choose(catalogue: Catalogue, _household: Household) -> Opening:
        installed = find_activity(catalogue, arguments.id)
        if not installed.spec.editor:
            raise Failure(_("The activity {id} has no editor.").format(id=installed.spec.id), BAD_USAGE)
        source = Source(arguments.path) if arguments.path else None
        return lambda shell: shell.edit(installed, source)

    return open_shelf(arguments, choose)


def open_shelf(arguments: Namespace, choose: Callable[[Catalogue, Household], Opening | None]) -> int:
    """Where `choose` gives nothing, no window is needed."""
    share_one_heap()
    shell: Shell | None = None
    with closing(Catalogue(lambda: shell.plugins_answered() if shell else None)) as catalogue:
        household = _household(arguments)
        if (opening := choose(catalogue, household)) is None:
            household.notices.retry()
            return 0
        try:
            window = open_window(getattr(arguments, "size", None), fullscreen=household.fills_the_screen)
        except NoWindow as error:
            raise Failure(str(error)) from error
        from playshelf.shell.window.window import Screen

        shell = Shell(
            household, catalogue, Mixer(Speakers()), language=getattr(arguments, "lang", None), speech=SystemSpeech()
        )
        with closing(shell):
            shell.on_fault = partial(_report, shell, getattr(arguments, "debug", False))
            shell.plugins_answered()
            screen = Screen(window, shell)
            named = bool(_profile(arguments)) or getattr(arguments, "no_intro", False)
            newcomer = "" if household.children.named(name := _profile(arguments)) else name
            shell.guarded(partial(shell.attendance.start, partial(opening, shell), named=named, newcomer=newcomer))
            shell.stage.clock.after(_TIDY_AFTER, shell.tidy_up)
            screen.run()
    return 0


def _report(shell: Shell, debug: bool, fault: Fault) -> None:
    """With --debug, the whole traceback is in the terminal already."""
    if not debug:
        print(printable(_("{title} failed:").format(title=fault.title) + "\n" + fault.as_text()), file=sys.stderr)
    shell.say_oops(fault)


def _household(arguments: Namespace) -> Household:
    options: dict[str, tuple[str, SettingValue]] = {"mute": ("sound", False), "fullscreen": ("fullscreen", True)}
    household = Household(dict(setting for option, setting in options.items() if option in arguments))
    # A new profile would be a way round a limit or a password, so then it waits for the lock.
    name, children = _profile(arguments), household.children
    if name and (children.named(name) or not (household.limits.in_use or household.passwords.in_use)):
        children.play_as(name)
    return household


def _profile(arguments: Namespace) -> str:
    return str(getattr(arguments, "profile", "")).strip()
