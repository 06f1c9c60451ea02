"""Finds what is wrong between the lines of a mypet.ini: missing keys, wrong sums and actions that lead nowhere."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from playshelf import ContentError, Problem, Translator
from playshelf_screenmate.formats.script import Script
from playshelf_screenmate.pet import Action

_ = Translator(__name__)

_NEEDED = {"Bitmap": "pet.bmp", "Image Width": "50", "Image Height": "50"}


def check_script(script: Script) -> list[Problem]:
    problems = [*_missing(script), *_named_actions(script)]
    for number, action in script.actions.items():
        problems += _ways_on(script, number, action)
    if script.image_count:
        problems += unknown_images(script, script.image_count)
    return [*problems, *_unreachable(script)]


def first_action(script: Script) -> int:
    return min(script.actions, default=1) if script.start is None else script.start


def unknown_images(script: Script, count: int) -> Iterator[Problem]:
    for number, action in script.actions.items():
        for image in sorted({frame.image for frame in action.frames if not 1 <= frame.image <= count}):
            cause = _("There is no image {image}.").format(image=image)
            yield problem_at(script, f"action{number}", cause, _("Use images 1 to {count}.").format(count=count))


def problem_at(
    script: Script, key: str, cause: str, mend: str, severity: Literal["error", "warning"] = "error"
) -> Problem:
    return ContentError(script.file, cause, mend, script.lines.get(key)).problem(severity)


def _missing(script: Script) -> Iterator[Problem]:
    for key, example in _NEEDED.items():
        if key.lower() not in script.lines:
            mend = _("Add a line such as {line} under {section}.")
            cause = _("“{key}” is missing.").format(key=key)
            yield problem_at(script, "[animation]", cause, mend.format(line=f"{key}={example}", section="[Animation]"))
    if not script.actions:
        mend = _("Add a line such as {line} under {section}.").format(line="action1=1,2", section="[Action]")
        yield problem_at(script, "[action]", _("This pet has no actions."), mend)
    elif script.action_count not in (None, len(script.actions)):
        cause = _("“Num Of Action” is not the number of actions in the file.")
        mend = _("Make it {count}.").format(count=len(script.actions))
        yield problem_at(script, "num of action", cause, mend, "warning")


def _named_actions(script: Script) -> Iterator[Problem]:
    if script.start is not None:
        yield from _unknown_actions(script, "start action", {script.start})
    for occasion, number in script.reactions.items():
        yield from _unknown_actions(script, occasion, {number})


def _ways_on(script: Script, number: int, action: Action) -> Iterator[Problem]:
    if f"next{number}" not in script.lines:
        cause = _("Action {number} has no way on.").format(number=number)
        line = f"next{number}={first_action(script)}-100"
        mend = _("Add a line such as {line} under {section}.").format(line=line, section="[Action]")
        yield problem_at(script, f"action{number}", cause, mend)
    for stem, chances in (("next", action.next), ("x_bound", action.x_bound), ("y_bound", action.y_bound)):
        key = f"{stem}{number}"
        if chances and (total := sum(chance.percent for chance in chances)) != 100:
            cause = _("The chances of {key} add up to {total}.").format(key=key, total=total)
            yield problem_at(script, key, cause, _("Make them add up to 100."))
        yield from _unknown_actions(script, key, {chance.action for chance in chances})
    named = {other for dislike in action.dislikes for other in (dislike.action, dislike.since)}
    yield from _unknown_actions(script, f"dislike{number}", named)


def _unknown_actions(script: Script, key: str, numbers: set[int]) -> Iterator[Problem]:
    for number in sorted(number for number in numbers if number not in script.actions):
        cause = _("There is no action {number}.").format(number=number)
        yield problem_at(script, key, cause, _("Add it, or name another one."))


def _unreachable(script: Script) -> Iterator[Problem]:
    reached = {first_action(script), *script.reactions.values()}
    waiting = list(reached)
    while waiting:
        action = script.actions.get(waiting.pop())
        # That mistake is reported already, and its mend may well reach the rest.
        if action is None or not action.next:
            return
        ways = action.next + (action.x_bound if action.x_step else ()) + (action.y_bound if action.y_step else ())
        new = {way.action for way in ways if way.percent} - reached
        reached |= new
        waiting += new
    for number in sorted(script.actions.keys() - reached):
        cause = _("Action {number} can never be reached.").format(number=number)
        yield problem_at(script, f"action{number}", cause, _("Name it in another action's “next” list."), "warning")
