"""How each system's speech program is asked to write a WAV file. Text only ever goes to its standard input."""

from __future__ import annotations

import re
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from playshelf.portable.processes import output_of

TIME_LIMIT = 10.0
_WORDS_A_MINUTE = "150"

# It has no double quotes, which Windows would mangle on the way to PowerShell.
_SAPI = (
    "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; "
    "$s = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
    "$v = $s.GetInstalledVoices() | Where-Object { $_.Enabled -and "
    "$_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $env:PLAYSHELF_SPEECH_LANGUAGE } | Select-Object -First 1; "
    "if (-not $v) { exit 1 }; $s.SelectVoice($v.VoiceInfo.Name); $s.Rate = -1; "
    "$s.SetOutputToWaveFile($env:PLAYSHELF_SPEECH_FILE); "
    "$r = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); "
    "$s.Speak($r.ReadToEnd()); $s.Dispose()"
)


@dataclass(frozen=True)
class Engine:
    name: str
    program: str
    write: Callable[[str, str, str, Path], None]
    """Given the program, the text, a language code and the file. Raises OSError or SubprocessError."""


def find_engine() -> Engine | None:
    """The system's own where it has one, since that sounds better than eSpeak."""
    own = {"darwin": [("say", "say", _say)], "win32": [("SAPI", "powershell", _sapi)]}.get(sys.platform, [])
    for name, command, write in (*own, ("espeak-ng", "espeak-ng", _espeak), ("espeak", "espeak", _espeak)):
        if program := shutil.which(command):
            return Engine(name, program, write)
    return None


def _espeak(program: str, text: str, language: str, file: Path) -> None:
    _run([program, "-v", language, "-s", _WORDS_A_MINUTE, "-b", "1", "-w", str(file), "--stdin"], text)


def _say(program: str, text: str, language: str, file: Path) -> None:
    # A voice for another language would teach a child the wrong sounds, so without one nothing is written.
    if voice := _say_voices(program).get(language):
        options = ["-v", voice, "-r", _WORDS_A_MINUTE, "--data-format=LEI16@22050", "-o", str(file), "-f", "-"]
        # It would announce a lone capital as one.
        _run([program, *options], text.lower() if len(text) == 1 else text)


@cache
def _say_voices(program: str) -> dict[str, str]:
    """A voice for each language. The list is alphabetical and has joke voices, so plain ones are preferred."""
    listed = re.findall(r"^(.+?)\s+([a-z]{2,3})[_-]\w+\s+#", _run([program, "-v", "?"], ""), re.MULTILINE)
    listed.sort(key=lambda voice: (voice[0].split()[0] not in ("Daniel", "Samantha", "Thomas"), "(" in voice[0]))
    return {language: name for name, language in reversed(listed)}


def _sapi(program: str, text: str, language: str, file: Path) -> None:
    given = {"PLAYSHELF_SPEECH_LANGUAGE": language, "PLAYSHELF_SPEECH_FILE": str(file)}
    # With no input format, PowerShell leaves the standard input for the script to read.
    _run([program, "-NoProfile", "-NonInteractive", "-InputFormat", "None", "-Command", _SAPI], text, **given)


def _run(command: Sequence[str], text: str, **variables: str) -> str:
    return output_of(command, TIME_LIMIT, text.encode(errors="replace"), **variables).decode(errors="replace")
