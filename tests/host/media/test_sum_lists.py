"""A teacher's sums, however they were saved."""

import pytest

from playshelf.media import Source, is_sum_list, read_list, read_sums


def sums_in(file):
    problems = []
    sums = read_sums(Source(file), problems)
    assert is_sum_list(Source(file))
    return [(each.a, each.sign, each.b, each.answer) for each in sums], [problem.line for problem in problems]


@pytest.mark.parametrize(
    "text", ["3 + 4 =\n6 x 7 = 42", "1\t3+4\t\n2\t6*7\t42", "3\t+\t4\t=\n6\tx\t7\t=\t42", "3+4;\n6×7;42"]
)
def test_sums_may_be_numbered_answered_or_spread_over_cells(tmp_path, text):
    (file := tmp_path / "sums.txt").write_text(text, encoding="utf-8")
    assert sums_in(file) == ([(3, "+", 4, None), (6, "×", 7, 42)], [])


def test_a_decimal_comma_makes_no_other_sum(tmp_path):
    (file := tmp_path / "sums.txt").write_text("1+1\n2+2\n1,5+2,5\n")
    assert sums_in(file) == ([(1, "+", 1, None), (2, "+", 2, None)], [3])


def test_pasted_sums_are_paired_with_their_answers():
    [reading] = read_list("Title: Week 3\nMy sums\n3 + 4 =\n12 / 4\n6 x 7 = 42")
    assert [(each.text, each.partner) for each in reading.entries] == [("3 + 4", "7"), ("12 ÷ 4", "3"), ("6 × 7", "42")]
    assert reading.title == "Week 3" and reading.passed_over == ("My sums",)
