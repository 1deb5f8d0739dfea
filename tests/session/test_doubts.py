from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keyboard_app.personal.paragraph import Paragraph
from keyboard_app.session.doubts import PIECE_CHARACTERS, pieces, shared_ends


@pytest.mark.parametrize(
    ("unit", "ending"), [("It is a fine day. ", "day. "), ("fine day ", " "), ("fine,day,", ","), ("x", "x")]
)
def test_a_long_paragraph_is_cut_between_sentences_or_else_between_words(unit, ending):
    text = unit * (5500 // len(unit))
    parts = [each.text for each in pieces(0, Paragraph(text))]
    assert "".join(parts) == text
    assert all(each.endswith(ending) and len(each) <= 1.5 * PIECE_CHARACTERS for each in parts)


@given(st.integers(0, 4000), st.floats(0, 1), st.floats(0, 1))
def test_any_stretch_is_covered_by_the_same_pieces_as_the_whole(length, one, other):
    paragraph = Paragraph(("It is a fine day, is it not? " * 200)[:length])
    start, end = sorted(round(length * each) for each in (one, other))
    some = list(pieces(0, paragraph, start, end))
    assert set(some) <= set(pieces(0, paragraph))
    assert some[0].start <= start <= end <= some[-1].end
    assert all(first.end == second.start for first, second in pairwise(some))


def test_shared_ends():
    assert shared_ends("a big dog", "a red dog") == (2, 4)
    assert shared_ends("", "a") == (0, 0)
    assert shared_ends("same", "same") == (4, 4)
