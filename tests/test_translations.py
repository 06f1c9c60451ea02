import errno
import plistlib
import re
import runpy
from pathlib import Path
from string import Formatter

import pytest

from playshelf import Translator, system_locale
from playshelf.cli import main
from playshelf.media import PICTURE
from playshelf.phrases import reason_for, show_date, show_number
from playshelf.translation import system_language, use_language

catalogues = runpy.run_path(Path(__file__).parents[1] / "scripts" / "catalogues.py")
every_catalogue = pytest.mark.parametrize(
    ("package", "language"), [(p, code) for p in catalogues["PACKAGES"] for code in catalogues["LANGUAGES"]], ids=str
)


@every_catalogue
def test_all_text_is_translated(package, language):
    assert catalogues["untranslated"](package, language) == [], "run scripts/catalogues.py, then translate"


@every_catalogue
def test_translations_keep_their_placeholders(package, language):
    def fields(text):
        return {name for _, name, _, _ in Formatter().parse(text if isinstance(text, str) else text[-1]) if name}

    messages = [message for message in catalogues["read"](package, language) if message.id and message.string]
    assert [message.id for message in messages if fields(message.id) != fields(message.string)] == []


def test_a_plugin_has_its_own_catalogue_and_takes_nothing_from_the_hosts():
    use_language("fr")
    _ = Translator("playshelf_slide.view")
    assert (_("Picture Slide"), _("Letter"), Translator("playshelf")("Letter")) == ("Taquin", "Letter", "Lettre US")
    assert _(PICTURE.caption) == "Images"


@pytest.mark.parametrize(
    ("wanted", "chosen"), [("fr_CA.UTF-8", "fr"), ("de:fr:en", "fr"), ("de_DE", "en"), ("C", "en")]
)
def test_the_language_comes_from_the_system(monkeypatch, wanted, chosen):
    monkeypatch.setenv("LANGUAGE", wanted)
    assert system_language() == chosen


@pytest.fixture
def no_locale(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("environment", "chosen"),
    [
        ({"LANG": "fr_FR.UTF-8"}, "fr"),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "fr_BE@euro"}, "fr"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "en_US"}, "en"),
        ({"LANG": "frr_DE"}, "en"),
    ],
)
def test_each_locale_variable_counts(monkeypatch, no_locale, environment, chosen):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert system_language() == chosen


def test_a_mac_is_asked_when_the_environment_is_silent(monkeypatch, no_locale, tmp_path):
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["de-CH", "fr-CH", "en"]}, fmt=plistlib.FMT_BINARY))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(system_locale, "_on_macos", system_locale._on_macos.__wrapped__)
    monkeypatch.setattr("sys.platform", "darwin")
    assert system_language() == "fr"


@pytest.mark.parametrize("package", catalogues["PACKAGES"], ids=lambda package: package.name)
def test_french_punctuation_stays_with_its_word(package):
    texts = ["".join(message.string) for message in catalogues["read"](package, "fr") if message.id]
    assert [text for text in texts if re.search(r" [:;!?»]|« |[“”]|\w\w[!?]|\b[cdjlmnst]'\w", text)] == []


def test_dates_numbers_and_system_errors_are_french():
    def said():
        return (
            show_date("2026-03-14T09:30:00"),
            show_number(2.5),
            show_number(40),
            reason_for(OSError(errno.EACCES, "")),
        )

    assert said() == ("2026-03-14", "2.5", "40", "Permission denied")
    use_language("fr")
    assert said() == ("14 mars 2026", "2,5", "40", "Accès refusé")


@pytest.mark.parametrize("words", ["--help", "print --help", "bogus", "run", "list -x", "print slide --seed x"])
def test_argparse_speaks_french_too(capsys, words):
    with pytest.raises(SystemExit):
        main(["--lang", "fr", *words.split()])
    said = "".join(capsys.readouterr())
    assert said.startswith("utilisation\u00a0: playshelf")
    assert re.findall(r"\b(?:error|show|the|invalid|positional|unrecognized|PATH)\b", said) == []
