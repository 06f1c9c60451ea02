"""What the window does when an installer asks it to close."""

from __future__ import annotations

from playshelf.shell.shell import Shell
from playshelf.translation import _


def close_for_installer(shell: Shell) -> None:
    """Even a kiosk gives way, unless quitting would lose something: an editor's work, or a game that cannot resume."""
    if shell.editor and shell.editor.under_way:
        shell.prompts.tell(_("An installer is waiting. Save your work, then close Playshelf."), "💾")
    elif shell.visit and shell.visit.session.leaving_loses_game:
        shell.prompts.tell(_("An installer is waiting. Finish this game, then close Playshelf."), "⏳")
    else:
        shell.quit_if_saved()
