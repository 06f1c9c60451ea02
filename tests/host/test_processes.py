"""On Windows, a program without a console gets one for each child that it starts carelessly."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
STARTERS = {f"subprocess.{name}" for name in ("run", "Popen", "call", "check_call", "check_output")}
STARTERS |= {"Popen", "os.system", "os.popen"}


def test_every_child_process_is_started_without_a_console():
    flags = {}
    for file in (*ROOT.glob("host/**/*.py"), *ROOT.glob("plugins/**/*.py"), *ROOT.glob("extras/*/playshelf_*/**/*.py")):
        text = file.read_text(encoding="utf-8")
        if not any(word in text for word in ("subprocess", "os.system", "os.popen")):
            continue
        for call in ast.walk(ast.parse(text)):
            if isinstance(call, ast.Call) and ast.unparse(call.func) in STARTERS:
                given = [ast.unparse(each.value) for each in call.keywords if each.arg == "creationflags"]
                flags[f"{file.relative_to(ROOT)}:{call.lineno}"] = given
    assert flags and [place for place, given in flags.items() if given != ["NO_CONSOLE"]] == []
