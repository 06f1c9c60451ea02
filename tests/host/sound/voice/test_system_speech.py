"""The system's speech: eSpeak itself where it is installed, and stand-ins that note how they were called."""

import json
import shutil
import sys

import numpy as np
import pytest
import soundfile

from playshelf.sound.voice import SystemSpeech, engines

STAND_IN = """#!{python}
import json, os, shutil, sys
if sys.argv[1:] == ["-v", "?"]:
    print("Amélie    fr_CA  # Bonjour\\nBad News  en_US  # Hello\\nDaniel    en_GB  # Hello")
    sys.exit()
with open("{folder}/calls", "a") as calls:
    print(json.dumps([sys.argv[1:], sys.stdin.buffer.read().decode()]), file=calls)
{more}
files = [each for each in sys.argv if each.endswith(".wav")] or [os.environ["PLAYSHELF_SPEECH_FILE"]]
shutil.copy("{folder}/speech.wav", files[0])
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("the stand-ins are scripts")
    monkeypatch.setenv("PATH", str(tmp_path))
    soundfile.write(tmp_path / "speech.wav", np.pad(np.sin(np.arange(8000) / 5), 16000), 16000)

    def install(program, more=""):
        (tmp_path / program).write_text(STAND_IN.format(python=sys.executable, folder=tmp_path, more=more))
        (tmp_path / program).chmod(0o755)
        return lambda: [json.loads(line) for line in (tmp_path / "calls").read_text().splitlines()]

    return install


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="eSpeak NG is not installed")
def test_espeak_speaks_french_trimmed_and_as_loud_as_the_clips():
    sound = SystemSpeech().render("Où est le petit éléphant ?", "fr")
    wave = np.frombuffer(sound.pcm, np.int16) / 32768
    heard = np.flatnonzero(np.abs(wave) > 0.005) / sound.rate
    assert 1 < sound.seconds < 3
    assert heard[0] < 0.06 and sound.seconds - heard[-1] < 0.1
    assert 0.07 < wave.std() < 0.13


@pytest.mark.parametrize(
    ("platform", "program", "name"),
    [("linux", "espeak", "espeak"), ("darwin", "say", "say"), ("win32", "powershell", "SAPI")],
)
def test_text_goes_only_to_standard_input_and_is_rendered_once(install, monkeypatch, tmp_path, platform, program, name):
    calls, text = install(program), '--help; l\'été "$HOME"'
    speech = SystemSpeech()
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(engines, "sys", type("System", (), {"platform": platform}))
        assert speech.describe() == name
    assert speech.render(text, "fr").seconds == pytest.approx(0.55, abs=0.05)
    speech.render(text, "fr_FR")
    [(options, given)] = calls()
    assert given == text and not any("été" in option for option in options)


def test_a_mac_uses_a_plain_voice_of_the_right_language_or_none(install, monkeypatch):
    calls = install("say")
    monkeypatch.setattr(engines, "sys", type("System", (), {"platform": "darwin"}))
    speech = SystemSpeech()
    assert [bool(speech.render("[[volm 0]] taxi", code)) for code in ("en", "fr", "de")] == [True, True, False]
    assert [(options[1], text) for options, text in calls()] == [("Daniel", "volm 0 taxi"), ("Amélie", "volm 0 taxi")]


@pytest.mark.parametrize("fault", ["sys.exit(1)", "sys.exit(0)", "import signal; signal.pause()"])
def test_a_program_that_fails_or_hangs_gives_silence(install, monkeypatch, fault):
    install("espeak-ng", fault)
    monkeypatch.setattr(engines, "TIME_LIMIT", 0.3)
    assert SystemSpeech().render("Bonjour", "fr") is None


def test_there_may_be_no_program(install):
    assert (SystemSpeech().describe(), SystemSpeech().render("Bonjour", "fr")) == (None, None)


def test_a_language_must_be_a_code(install):
    install("espeak-ng")
    assert SystemSpeech().render("Bonjour", "--help") is None
