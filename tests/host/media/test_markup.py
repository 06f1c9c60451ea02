import pytest
from hypothesis import given
from hypothesis import strategies as st

from playshelf.media.markup import Span, plain_text, read_markup


def test_every_tag_of_the_subset_has_its_effect():
    text = "<DIV align=right>a <B>b<i>c</i></B></DIV>"
    text += '<font face="Serif" size=20 color=#ff0000><center>d<br>e</center></font>'
    red = {"face": "Serif", "size": 20, "colour": "#FF0000", "align": "centre"}
    assert read_markup(text) == (
        (Span("a ", align="right"), Span("b", True, align="right"), Span("c", True, True, align="right")),
        (Span("d", **red),),
        (Span("e", **red),),
    )


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("caf&eacute; &amp; th&#233;", "café & thé"),
        ("2 < 3 > 1 & so on", "2 < 3 > 1 & so on"),
        ('<img src="/etc/passwd">a<!-- b --><script>c</script></b>', "a"),
        ("a<br><br/>b", "a\n\nb"),
        ("&lt;b&gt;", "<b>"),
    ],
)
def test_what_is_not_in_the_subset_stays_text_or_is_passed_over(markup, text):
    assert plain_text(markup) == text


PIECES = [
    "<",
    ">",
    "/",
    "b",
    "font ",
    "color=",
    "size=",
    "'",
    '"',
    "#",
    "&",
    "&#",
    ";",
    "9" * 30,
    "div",
    "<!--",
    " ",
    "é",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_gives_a_result_no_longer_than_itself(markup):
    assert len(plain_text(markup)) <= len(markup)


def test_a_text_of_megabytes_is_cut_short():
    assert plain_text("<b>ab</b> " * 500_000) == " ".join(["ab"] * 5000)
