from keyboard_app.models.vocabulary import MARKERS, Vocabulary

VOCABULARY = Vocabulary.of(["Monday", "money", "MONEY", "mo", "more", "I'm", "Café", "mo𝔫"])


def test_keys_are_folded_and_sorted_and_the_first_spelling_is_kept() -> None:
    assert VOCABULARY.keys == sorted([*MARKERS, "monday", "money", "mo", "more", "i'm", "café", "mo𝔫"])
    assert VOCABULARY.forms[len(MARKERS) :] == ["Café", "I'm", "mo", "Monday", "money", "more", "mo𝔫"]


def test_markers_are_not_words() -> None:
    assert VOCABULARY.is_word.tolist() == [key not in MARKERS for key in VOCABULARY.keys]


def test_ids() -> None:
    assert [VOCABULARY.id(key) for key in VOCABULARY.keys] == list(range(len(VOCABULARY)))
    assert [VOCABULARY.id(key) for key in ("", "mon", "Monday", "𝔷")] == [None] * 4


def test_a_prefix_spans_exactly_the_keys_that_start_with_it() -> None:
    for prefix in ("", "m", "mo", "mon", "monday", "mondays", "i'", "z"):
        start, end = VOCABULARY.span(prefix)
        assert VOCABULARY.keys[start:end] == [key for key in VOCABULARY.keys if key.startswith(prefix)]
