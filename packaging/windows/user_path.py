"""Puts a folder on the user's PATH, or takes it off: `user_path.py add|remove FOLDER`.

The installer cannot do it itself: NSIS cuts text at 1,024 letters, and would lose the rest of a long PATH.
"""

import sys
import winreg


def change(action: str, folder: str) -> None:
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            before, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            before, kind = "", winreg.REG_EXPAND_SZ
        folders = before.split(";") if before else []
        others = [each for each in folders if each.lower() != folder.lower()]
        if action == "remove":
            winreg.SetValueEx(key, "Path", 0, kind, ";".join(others))
        elif others == folders:
            winreg.SetValueEx(key, "Path", 0, kind, ";".join([*folders, folder]))


change(*sys.argv[1:])
