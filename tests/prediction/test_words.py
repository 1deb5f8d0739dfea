"""Words as people write them: rare ones, possessives, joined words, terms, emoji and both spellings."""

from random import Random

import pytest

from keyboard_app import Keyboard, KeyboardError
from keyboard_app.languages.language import language_of
from keyboard_app.paths import RESOURCES


@pytest.fixture(scope="module")
def guest():
    with Keyboard.open(guest=True) as keyboard:
        yield keyboard


def texts(keyboard, text, count=3):
    return [each.text for each in keyboard.suggest(text, count)]


@pytest.mark.parametrize(
    "text",
    [
        *("Fiona McAllister", "Siobhan", "my carer", "dyspnea", "COPD", "20 mg", "in JSON", "refactor"),
        *("Ask Oyelaran", "I met Thandeka", "the estoppel", "two APIs", "a presyncope", "in the QZRT", "run xgboost"),
        *("Dear Oluwaseun", "take 5 ml", "40 iu", "take it prn", "the useState", "with tachypnoea"),
        *("the plumber's", "Ask Zorvat's", "a cheque", "the weir", "a re-zoning"),
    ],
)
def test_a_right_word_keeps_its_letters(guest, text):
    first = guest.suggest(text)[0]
    assert first.text.lower().startswith(first.replaces.lower())
    assert not first.corrects


def test_any_rare_word_keeps_its_letters(guest):
    forms = (RESOURCES / "en" / "rare.txt").read_text("utf-8").split()[::2]
    sample = Random(0).sample([form for form in forms if form.isalpha() and len(form) > 4], 200)
    spoiled = [form for form in sample if any(each.corrects for each in guest.suggest(f"It was {form}", 1))]
    assert not spoiled


@pytest.mark.parametrize(("text", "word"), [("She has a goniom", "goniometer"), ("We flew to Ouagad", "Ouagadougou")])
def test_a_rare_word_is_completed_unless_it_is_forgotten(keyboard, text, word):
    assert word in texts(keyboard, text)
    assert keyboard.explain(text).candidates[0].sources
    keyboard.forget(word)
    assert word not in texts(keyboard, text[: -len(text.split()[-1])] + word, 50)


def test_a_rare_word_is_corrected_to_and_keeps_its_case_once_it_is_learned(keyboard):
    assert texts(keyboard, "a goniometre")[0] == "goniometer"
    keyboard.learn("Goniometer readings were fine.")
    assert texts(keyboard, "the goniom").count("goniometer") == 1


def test_a_model_from_a_file_offers_no_rare_words(tmp_path):
    with Keyboard.open(model=RESOURCES / "en" / "english.model", guest=True) as keyboard:
        assert "goniometer" not in texts(keyboard, "a goniom")


@pytest.mark.parametrize("text", ["xx", "I said qzx", "the zzq", "vvvv", "It is jjk"])
def test_far_fetched_candidates_have_small_shares(guest, text):
    assert all(each.probability < 0.3 for each in guest.suggest(text))


def test_shares_fall_and_never_exceed_the_whole(guest):
    chance, keys = Random(1), guest.model.ngrams.vocabulary.keys
    for _ in range(300):
        word = chance.choice(keys)
        text = chance.choice(["", "I ", "the long-", "Mr. ", "of the "]) + word[: chance.randint(1, len(word))]
        found = guest.suggest(text + chance.choice(["", "", "'", "'s", "x"]), 6)
        shares = [each.probability for each in found]
        assert shares == sorted(shares, reverse=True), text
        assert sum(shares) < 1.001, text
        assert len({each.text.lower() for each in found}) == len(found), text


def test_a_word_that_was_offered_is_still_offered_once_it_is_typed_in_full(guest):
    for before in ("", "I saw ", "It is ", "We went ", "and "):
        for start in ("", *"abhimnotw", "th", "an", "yo"):
            for word in texts(guest, before + start):
                if len(word) == len(start) + 1 and word.lower().startswith(start):
                    assert word in texts(guest, before + word), (before, word)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("the plumber'", "plumber's"),
        ("the house'", "house's"),
        ("my neighbour'", "neighbour's"),
        ("my iPhone'", "iPhone's"),
        ("a goniometer’", "goniometer’s"),
        ("Ask Zorvat'", "Zorvat's"),
        ("the NHS's", "NHS's"),
    ],
)
def test_any_noun_has_a_possessive(guest, text, word):
    assert texts(guest, text)[0] == word


def test_the_writers_words_have_possessives_and_a_slip_keeps_its_ending(keyboard):
    keyboard.add_word("Priyamvada")
    assert texts(keyboard, "priyamvada'")[0] == "Priyamvada's"
    assert texts(keyboard, "the plumbr's")[0] == "plumber's"
    assert "would's" not in texts(keyboard, "I would'", 20)


@pytest.mark.parametrize(
    ("text", "word", "replaces"),
    [("my co-w", "co-worker", "co-w"), ("an e-m", "e-mail", "e-m"), ("her mother-in-", "mother-in-law", "mother-in-")],
)
def test_a_joined_word_is_completed_past_its_hyphen(guest, text, word, replaces):
    assert (word, replaces) in [(each.text, each.replaces) for each in guest.suggest(text)]
    box = guest.box(text)
    box.accept([each.text for each in box.suggestions].index(word))
    assert box.text == f"{text.removesuffix(replaces)}{word} "


@pytest.mark.parametrize(("before", "after"), [("a follow-", "up call"), ("an e-", "mail"), ("our R&", "D team")])
def test_taking_a_word_just_past_its_mark_doubles_nothing(guest, before, after):
    box = guest.box(before, after)
    box.type("\t")
    assert box.text.rstrip() == before + after


def test_no_stray_word_inherits_the_chance_of_a_number(neural_model):
    with Keyboard.open(guest=True) as keyboard:
        keyboard.use(neural_model)
        for text in ("The answer is ", "on March ", "Chapter "):
            assert {"ire", "urn", "iced"}.isdisjoint(texts(keyboard, text))


def test_an_unlisted_word_is_explained_as_one(guest):
    assert [guest.explain(text).candidates[0].is_unlisted for text in ("Ask Qzorvik", "a goniometer")] == [True, False]


def test_any_word_may_follow_a_hyphen(guest):
    assert "shaped" in texts(guest, "a teapot-shap")


@pytest.mark.parametrize(
    "term", ["Wi-Fi", "B12", "HbA1c", "COVID-19", "AT&T", "Node.js", "C++", ".NET", "Ph.D.", "24/7", "Zq/7-x"]
)
def test_a_term_is_offered_from_its_first_characters_on(keyboard, term):
    keyboard.add_word(term)
    for typed in range(3, len(term) + 1):
        for start in (term[:typed], term[:typed].lower()):
            box = keyboard.box(f"We use {start}")
            box.accept([each.text for each in box.suggestions].index(term))
            assert box.text == f"We use {term} "


def test_a_number_is_not_completed(guest):
    assert guest.suggest("I have 3") == []


def test_an_emoji_is_offered_by_name_but_never_before_its_word(keyboard):
    assert texts(keyboard, "I want pizza")[0] == "pizza"
    for name, emoji in {"pizza": "🍕", "beer": "🍺", "dog": "🐶", "fire": "🔥"}.items():
        assert texts(keyboard, f"I love the {name}")[2] == emoji
        assert sum(each.probability for each in keyboard.suggest(f"I love the {name}", 50)) < 1.001
    assert texts(keyboard, "(:thum")[0] == "👍"
    box = keyboard.box("I want :piz")
    box.type("\t")
    assert box.text == "I want 🍕 "
    assert "👍" in texts(keyboard, "Fine :thumbs_u")
    assert "🍕" not in texts(keyboard, "Note:piz") + texts(keyboard, "I want piz")
    keyboard.forget("🍕")
    assert "🍕" not in texts(keyboard, "I want pizza") + texts(keyboard, ":piz")


def test_a_learned_emoji_does_not_take_the_first_slot(keyboard):
    keyboard.learn("Good night 🌙\n" * 20)
    assert texts(keyboard, "Good night ")[1] == "🌙"


@pytest.mark.parametrize(
    ("spelling", "learned", "text", "first"),
    [
        (None, "", "The colour of my fav", "favourite"),
        (None, "", "Our neighbours left.\nIt is my fav", "favourite"),
        ("british", "", "It is my fav", "favourite"),
        ("british", "", "I did not reali", "realise"),
        ("british", "", "We organize it. It is my fav", "favourite"),
        ("british", "", "The color of my fav", "favorite"),
        ("british", "", "It was cancel", "cancelled"),
        (None, "", "It was cancelled, my fav", "favorite"),
        ("american", "", "It is my fav", "favorite"),
        ("american", "The theatre is in the centre.", "It is my fav", "favourite"),
        ("british", "", "It is my favori", "favorite"),
    ],
)
def test_spelling_follows_the_writer(spelling, learned, text, first):
    with Keyboard.open(guest=True, spelling=spelling) as keyboard:
        keyboard.learn(learned)
        assert texts(keyboard, text)[0] == first


def test_the_spelling_can_be_changed_and_reaches_the_neural_model(neural_model):
    with Keyboard.open(guest=True) as keyboard:
        keyboard.use(neural_model)
        for spelling, first in (("british", "favourite"), ("american", "favorite")):
            keyboard.spelling = spelling
            assert texts(keyboard, "It is my fav")[0] == first


def test_an_unknown_spelling_is_refused():
    with pytest.raises(KeyboardError, match="american or british"):
        Keyboard(guest=True, spelling="uk")


def test_each_listed_line_is_found():
    lists, lines = language_of("en").word_lists, (RESOURCES / "en" / "rare.txt").read_text("utf-8").splitlines()
    for line in [lines[0], lines[-1], *lines[60:70], *Random(2).sample(lines, 300)]:
        form, centibels = line.split()
        assert lists.rare.find(form.lower()) == (form, pytest.approx(10 ** (-int(centibels) / 100), rel=1e-3))
    assert lists.rare.find("!") is lists.rare.find("\uffff") is None
