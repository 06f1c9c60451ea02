"""The lines of a form, built from declared settings."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from playshelf.contract.spec import Setting, SettingValue
from playshelf.store.preferences import Values
from playshelf.translation import Translator
from playshelf.ui import Choice, Line, Slider, Switch, TextField, Widget

_COLOURS = ("#D93A48", "#F4900C", "#2FA84F", "#3B88C3", "#8E44AD", "#222222")


def form_lines(
    values: Values, translate: Translator, changed: Callable[[str], object], only: Sequence[str] | None = None
) -> list[Widget]:
    return [
        Line(translate(setting.title), _field(setting, values, translate, changed), setting.icon)
        for setting in values.declared.values()
        if only is None or setting.id in only
    ]


def _field(setting: Setting, values: Values, translate: Translator, changed: Callable[[str], object]) -> Widget:
    def keep(value: SettingValue) -> None:
        values[setting.id] = value
        changed(setting.id)

    value = values[setting.id]
    match setting.kind:
        case "switch":
            return Switch(value, keep)
        case "range":
            return Slider(value, setting.low, setting.high, keep, step=setting.step)
        case "choice":
            return Choice(value, {option: translate(caption) for option, caption in setting.choices.items()}, keep)
        case "colour":
            return Choice(value, {colour: colour for colour in (str(setting.default), *_COLOURS, value)}, keep)
        case "text":
            return TextField(value, keep)
