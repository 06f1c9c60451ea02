"""What the window does when an installer asks it to close."""

from __future__ import annotations

from playshelf.shell.shelf import Shell
from playshelf.translation import _


def close_for_installer(shell: Shell) -> None:
    """Quitting saves the children's work, and even a kiosk gives way. An editor's work is for a grown-up to save."""
    if shell.editor and shell.editor.activity.under_way:
        shell.tell(_("An installer is waiting. Save your work, then close Playshelf."), "💾")
    else:
        shell.quit()
