"""Values written by `toml_value`, judged by tomllib."""

import tomllib

import pytest

from playshelf.media import toml_value


@pytest.mark.parametrize(
    "value",
    ['a "b" \\ \n\t\0\x7f\u2028 é🐮', 3, 1e-07, True, [[1, 2.5], []], {"fr": ["chat"], "pt_BR": "gato"}],
)
def test_a_value_is_one_line_that_reads_back_the_same(value):
    (line,) = toml_value(value).splitlines()
    assert tomllib.loads(f"value = {line}")["value"] == value


def test_text_for_every_language_is_written_plainly():
    assert toml_value({"": "cat"}) == '"cat"'
