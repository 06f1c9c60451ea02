"""The headings and notes of the grown-ups' pages."""

from playshelf.ui import Label, theme


def heading(text: str) -> Label:
    return Label(text, size=28, bold=True, align="left")


def note(text: str, colour: str = theme.SOFT_INK) -> Label:
    return Label(text, size=theme.SMALL_TEXT, colour=colour, align="left")
