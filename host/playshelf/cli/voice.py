"""The `voice` command: records a plugin's lines as clips, or lists what they must be called."""

from __future__ import annotations

import sys
from argparse import Namespace
from importlib.util import find_spec

from playshelf.cli.project import package_in
from playshelf.cli.terminal import Failure, printable
from playshelf.cli.voice_lines import wanted
from playshelf.studio.recording import Hearing, Studio, update
from playshelf.translation import _

_LIBRARIES = {"piper": "piper-tts", "onnx": "onnx", "huggingface_hub": "huggingface-hub"}


def voice(arguments: Namespace) -> int:
    package = package_in(arguments.path)
    sys.path.insert(0, str(package.parent))
    folder, lines = package / "voice", wanted(package)
    if arguments.list:
        for name, line in lines.items():
            print(printable(f"{'+' if (folder / name).exists() else '-'} {name}  {line}"))
        return 0
    if not all(map(find_spec, _LIBRARIES)):
        text = _("Recording needs Playshelf’s extra “voice”. To add it: pip install {libraries}")
        raise Failure(text.format(libraries=" ".join(_LIBRARIES.values())))
    studio = Studio()
    try:
        update(folder, lines, studio, arguments.takes, show_recorded)
    except OSError as error:
        text = _("The clips could not be made. The first time, a model is fetched from huggingface.co. {cause}")
        raise Failure(text.format(cause=error)) from error
    print(_.plural("{count} line has its clip.", "{count} lines have their clips.", len(lines)), folder)
    if not studio.listens:
        print(_("Listen to the new ones. To have Whisper check each: pip install ctranslate2 transformers torch"))
    return 0


def show_recorded(number: int, count: int, hearing: Hearing) -> None:
    doubt = _("Whisper heard: {words}").format(words=hearing.heard) if hearing.takes and hearing.likeness < 1 else ""
    print(printable(f"{number}/{count}  {hearing.line}  {doubt}".rstrip()), flush=True)
