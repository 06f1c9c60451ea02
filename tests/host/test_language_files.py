"""A language's table and catalogue give the same words however they were saved, or a message that says why not."""

import pytest

from playshelf import Translator
from playshelf.cli import main
from playshelf.translation import forget_catalogues, take_language_faults, use_language

_ = Translator("playshelf_slide")
TITLE, SENTENCE = "Пятнашки", "Картинка перепутана! Передвигай плитки, чтобы собрать её."
TABLE = f'title = "{TITLE}"\nsentence = """\n{SENTENCE}\n"""\n'
CATALOGUE = f"""msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "Picture Slide"
msgstr "{TITLE}"

msgid "Mixed up…"
msgstr "{SENTENCE}"
"""


@pytest.fixture
def save(home):
    def write(name, text, encoding="utf-8", newline="\n"):
        (file := home / "data/languages/playshelf_slide" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding=encoding, newline=newline)
        forget_catalogues()
        return file

    yield write
    use_language("en")
    forget_catalogues()


def assert_read_whole():
    use_language("ru")
    assert (_("Picture Slide"), _("Mixed up…")) == (TITLE, SENTENCE)
    assert _.table() == {"title": TITLE, "sentence": f"{SENTENCE}\n"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_any_unicode_and_line_ends_are_read_without_a_word(save, encoding, newline):
    save("ru.toml", TABLE, encoding, newline)
    save("ru.po", CATALOGUE, encoding, newline)
    assert_read_whole()
    assert take_language_faults() == []


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8"])
def test_a_catalogue_may_name_its_code_page_even_after_it_was_saved_as_unicode(save, encoding):
    save("ru.toml", TABLE)
    save("ru.po", CATALOGUE.replace("utf-8", "CP1251"), encoding)
    assert_read_whole()
    assert take_language_faults() == []


def test_a_code_page_that_was_guessed_is_named_at_every_start(save):
    files = save("ru.po", CATALOGUE, "cp1251"), save("ru.toml", TABLE, "cp1251")
    for _start in range(2):
        forget_catalogues()
        assert_read_whole()
        for file, fault in zip(files, take_language_faults(), strict=True):
            assert str(file) in fault and "1251" in fault


@pytest.mark.parametrize("line", ['msgstring "Hop"', 'msgid "Hop\nmsgstr "Saute"'])
def test_a_bad_line_costs_only_itself_and_is_named_in_the_terminal(save, share_cache, home, capsys, line):
    share_cache(home)
    file = save("fr.po", f"{CATALOGUE}\n{line}\n")
    assert main(["--language", "fr", "list", "--json"]) == 0
    said = capsys.readouterr()
    assert said.out.startswith("{") and '"slide"' in said.out
    assert f"ligne 10 de {file}" in said.err
    assert _("Picture Slide") == TITLE


@pytest.mark.parametrize("gap", ["{номер}", "{number", "{ number }"])
def test_a_text_with_a_misspelt_gap_stays_in_english(save, gap):
    file = save("ru.po", f'{CATALOGUE}\nmsgid "Tile {{number}}"\nmsgstr "Плитка {gap}"\n')
    use_language("ru")
    assert (_("Picture Slide"), _("Tile {number}").format(number=3)) == (TITLE, "Tile 3")
    [fault] = take_language_faults()
    assert f"line 10 of {file}" in fault


def test_a_table_that_cannot_be_read_is_named_in_the_window(save, shelf):
    save("ru.toml", 'title = "Пятнашки"\nsentence = без кавычек\n')
    assert _.table("ru") == {}
    assert any("ru.toml cannot be read" in text and "line 2" in text for text in shelf.texts)
