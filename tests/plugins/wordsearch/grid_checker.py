"""Judges a puzzle from the plain data of `print --json`. It shares no code with the dealer."""

import codecs
import unicodedata

STEPS = {1: {(0, 1), (1, 0)}, 2: {(0, 1), (1, 0), (0, -1), (-1, 0)}}
STEPS[3] = EVERY_WAY = STEPS[2] | {(1, 1), (1, -1), (-1, 1), (-1, -1)}
RUDE = codecs.decode(
    "nff nefr shpx fuvg cvff phag gvg frk snt phz qvpx pbpx pba phy chgr ovgr zreqr "
    "wnc jbc jbt lvq avt tlc tbbx qntb fcnm ovpbg xhg yhy fvx obx wro chgn crqr",
    "rot13",
).split()


def readings(grid, strings):
    """Each of the strings wherever it stands, with its cells, by walking from every cell in every direction."""
    starts = {string[:length] for string in strings for length in range(1, len(string) + 1)}
    letters = {(row, column): letter for row, line in enumerate(grid) for column, letter in enumerate(line)}
    found = set()
    for first in (cell for cell, letter in letters.items() if letter in starts):
        for down, across in EVERY_WAY:
            cell, text, cells = first, "", []
            while cell in letters and (text := text + letters[cell]) in starts:
                cells.append(cell)
                if text in strings:
                    found.add((text, frozenset(cells)))
                cell = (cell[0] + down, cell[1] + across)
    return found


def cells_of(place, length):
    down, across = place["step"]
    return [(place["row"] + down * n, place["column"] + across * n) for n in range(length)]


def check(puzzle, level, count=None):
    grid, words = puzzle["cells"], puzzle["words"]
    assert {len(row) for row in grid} == {len(grid)}
    assert len(words) == count if count else 1 <= len(words) <= 4 * level
    homes, places = set(), set()
    for word in words:
        assert tuple(word["step"]) in STEPS[level]
        for place in (word, *word["also"]):
            cells = cells_of(place, len(word["letters"]))
            assert min(map(min, cells)) >= 0
            assert "".join(grid[row][column] for row, column in cells) == word["letters"]
            places.add((word["letters"], frozenset(cells)))
        homes.add((word["letters"], frozenset(cells_of(word, len(word["letters"])))))
    # Wherever a word can be read, it is known to stand there, and that is its own place or inside another's.
    assert readings(grid, {word["letters"] for word in words}) == places
    assert all(any(cells <= home for _letters, home in homes) for _text, cells in places)
    assert all(sum(cells <= home for _letters, home in homes) == 1 for _text, cells in homes)
    assert len({(word["row"], word["column"]) for word in words}) == len(words)
    plain = [[unicodedata.normalize("NFD", letter.lower())[0] for letter in row] for row in grid]
    for text, cells in readings(plain, set(RUDE)):
        assert any(cells <= home for _letters, home in homes), text
    assert {tuple(word["step"]) for word in words} - STEPS.get(level - 1, set())
