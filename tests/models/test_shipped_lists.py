import re
from pathlib import Path

import pytest

from keyboard_app.models.files import load_model
from keyboard_app.models.ngram import NgramModel
from keyboard_app.text.words import UNKNOWN, fold

FOLDER = Path(__file__).parents[2] / "resources" / "en"


def lines(name: str) -> list[str]:
    return (FOLDER / name).read_bytes().decode().removesuffix("\n").split("\n")


@pytest.fixture(scope="module")
def english() -> NgramModel:
    return load_model(FOLDER / "english.model")


@pytest.fixture(scope="module")
def rare() -> dict[str, str]:
    """Each form by its key."""
    return {fold(line[:-4]): line[:-4] for line in lines("rare.txt")}


def test_english_fits_in_30_mb() -> None:
    assert sum(path.stat().st_size for path in FOLDER.rglob("*")) <= 30_000_000


def test_rare_words_are_well_formed_sorted_and_distinct(rare: dict[str, str]) -> None:
    entries = lines("rare.txt")
    assert all(map(re.compile(r"\w[-\w'&./+#]+ [4-9]\d\d").fullmatch, entries))
    assert len(rare) == len(entries) > 135_000
    assert list(rare) == sorted(rare)


def test_rare_words_are_not_in_the_model_nor_possessive_nor_blocked(english: NgramModel, rare: dict[str, str]) -> None:
    assert rare.keys().isdisjoint(english.vocabulary.keys)
    assert not [key for key in rare if key.endswith("'s")]
    assert rare.keys().isdisjoint(lines("blocked.txt"))


def test_names_jargon_and_joined_words_have_their_capitals(english: NgramModel, rare: dict[str, str]) -> None:
    words = {"McAllister", "Siobhan", "Nguyen", "COPD", "JSON", "APIs", "mg", "dyspnea", "metformin", "estoppel"}
    joined = {"co-worker", "e-mail", "mother-in-law", "COVID-19", "MP3", "R&D", "C++"}
    assert words | joined <= {*english.vocabulary.forms, *rare.values()}


def test_common_misspellings_are_unknown(english: NgramModel, rare: dict[str, str]) -> None:
    slips = "recieve teh definately seperate untill wich becuase freind frend thier wiht goin dont alot thay becos dut"
    assert not set(slips.split()) & {*english.vocabulary.keys, *rare}


def test_unknown_words_are_expected_where_names_are(english: NgramModel) -> None:
    assert 0.003 < english.lowered(1).probability(UNKNOWN, []) < 0.03
    assert english.probability(UNKNOWN, ["said", "dr"]) > 10 * english.probability(UNKNOWN, ["i", "don't"])


def test_spelling_pairs_are_sorted_and_stay_together(english: NgramModel, rare: dict[str, str]) -> None:
    pairs = [tuple(line.replace("~", "").split(" ")) for line in lines("variants.txt")]
    assert pairs == sorted(pairs)
    assert len({word for pair in pairs for word in pair}) == 2 * len(pairs)
    assert {("color", "colour"), ("organized", "organised"), ("traveled", "travelled")} <= set(pairs)
    assert not {"check", "program", "tire", "meter", "license"} & {american for american, _ in pairs}
    common = set(english.vocabulary.keys)
    telling = [line.split(" ") for line in lines("variants.txt") if "~" not in line]
    assert ["color", "colour"] in telling
    assert all(common.issuperset(pair) or rare.keys() >= set(pair) for pair in telling)


def test_emoji_have_sorted_names_that_mean_them() -> None:
    emoji = dict(line.split("\t") for line in lines("emoji.txt"))
    assert [line.split("\t")[0] for line in lines("emoji.txt")] == sorted(emoji)
    assert all(re.fullmatch(r"[a-z\d_]+", name) for name in emoji)
    assert [emoji[name] for name in ("pizza", "dog", "thumbs_up", "heart")] == ["🍕", "🐶", "👍", "❤️"]
    assert emoji.keys().isdisjoint({"face", "up", "back", "time", "the", "gun", "bomb", "cancer", "middle_finger"})
