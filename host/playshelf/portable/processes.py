"""What every child process is started with."""

import sys

NO_CONSOLE = 0x08000000 if sys.platform == "win32" else 0
"""For `creationflags`. Windows opens a console for the child of a program that has none, unless it is told not to.

This is CREATE_NO_WINDOW, spelled out so that `subprocess` need not be imported. The child gets a hidden console, which
its own children share. Under DETACHED_PROCESS it would have none, and each of those would open one.
"""
