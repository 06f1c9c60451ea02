"""The pages of the grown-ups' area, in the order of their buttons."""

from playshelf.shell.grown_ups import about, backup, bin_page, children, content, plugins, scores, settings

PAGES = [
    children.PAGE,
    settings.PAGE,
    content.PAGE,
    scores.PAGE,
    backup.PAGE,
    bin_page.PAGE,
    plugins.PAGE,
    about.PAGE,
]
FIRST = settings.PAGE
