"""The pages of the grown-ups' area, in the order of their buttons and tabs."""

from playshelf.shell.grown_ups import (
    about,
    backup,
    bin_page,
    children,
    class_folder,
    content,
    plugins,
    scores,
    settings,
    work_page,
)
from playshelf.shell.grown_ups.progress import page as progress

PAGES = [
    children.PAGE,
    work_page.PAGE,
    content.PAGE,
    progress.PAGE,
    scores.PAGE,
    class_folder.PAGE,
    backup.PAGE,
    bin_page.PAGE,
    settings.PAGE,
    plugins.PAGE,
    about.PAGE,
]
FIRST = settings.PAGE
