"""Writes a TOML value on one line, as a person would. tomli-w gives each item of a list a line of its own."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping

_LOST_IN_TEXT_FILES = re.compile("[\x7f\x85\u2028\u2029\ufeff]")


def toml_value(value: object) -> str:
    """Text, a number, a boolean, or a list or table of them. A table whose only key is "" gives its plain text."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    if not isinstance(value, Mapping):
        # JSON writes these as TOML does.
        return _LOST_IN_TEXT_FILES.sub(lambda sign: f"\\u{ord(sign[0]):04x}", json.dumps(value, ensure_ascii=False))
    if list(value) == [""]:
        return toml_value(value[""])
    keys = {key: key if re.fullmatch("[a-z]+", key) else toml_value(key) for key in value}
    return "{ " + ", ".join(f"{keys[key]} = {toml_value(inner)}" for key, inner in value.items()) + " }"
