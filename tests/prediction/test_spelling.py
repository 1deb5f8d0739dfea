import pytest

from keyboard_app import Keyboard


@pytest.fixture(scope="module", params=["ngram", "bigram"])
def guest(request):
    with Keyboard.open(model=request.param, guest=True) as keyboard:
        yield keyboard


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("I was readnig", "reading"),
        ("Ive", "I've"),
        ("Thanks alot", "a lot"),
        ("See you tomorow", "tomorrow"),
        ("See you tommor", "tomorrow"),
        ("It’s ok, I dont", "don’t"),
        ("Becuase", "Because"),
        ("BECUASE", "BECAUSE"),
        ("Nowledge", "Knowledge"),
        ("I took a fotograf", "photograph"),
        ("We saw an elefant", "elephant"),
        ("I wear a wotch", "watch"),
        ("a piece of dreab", "bread"),
        ("Im", "I'm"),
        ("I cant", "can't"),
        ("I hsve", "have"),
    ],
)
def test_what_was_meant_comes_first_as_a_correction(guest, text, meant):
    first = guest.suggest(text)[0]
    assert (first.text, first.corrects, first.replaces) == (meant, True, text.split()[-1])


def test_context_chooses_between_corrections(guest):
    assert [guest.suggest(text)[0].text for text in ("Thank yuo", "ice craem", "He is my best frend")] == [
        "you",
        "cream",
        "friend",
    ]
    assert [guest.suggest(text)[0].text for text in ("She has blonde hfair", "It is not hfair")] == ["hair", "fair"]


def test_a_word_that_is_on_its_way_is_completed_rather_than_corrected(guest):
    assert not any(each.corrects for each in guest.suggest("See you tom"))


def test_corrections_and_completions_share_one_scale(guest):
    suggestions = guest.suggest("I think its", 10_000) + guest.suggest("the zebr", 10_000)
    assert {each.corrects for each in suggestions} == {True, False}
    assert 1.8 < sum(each.probability for each in suggestions) <= 2  # The rest is for words that no list has.


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *(("They lost there", "their"), ("I don't no", "know"), ("I would of", "have"), ("what happened dut", "but")),
        *(("You should of", "have"), ("It is far to", "too"), ("Come over hear", "here"), ("my mum and bad", "dad")),
        *(("I think your", "you're"), ("a peace", "piece"), ("I can not bo", "do")),
    ],
)
def test_a_real_word_in_the_wrong_place_is_caught(text, meant, offered):
    assert meant in offered(text)


@pytest.mark.parametrize(
    ("sentence", "times", "meant"),
    [
        ("We went to the mewseum", 1, "museum"),
        ("He is my frend", 5, "friend"),
        ("I saw a dinosore", 1, "dinosaur"),
        ("I like my skool", 5, "school"),
        ("We went to the mewseum", 20, "museum"),
        ("I live in Britian", 1, "Britain"),
        ("It is in Febuary", 4, "February"),
    ],
)
def test_a_misspelling_never_removes_its_own_correction(keyboard, offered, sentence, times, meant):
    keyboard.learn(f"{sentence}. " * times)
    assert meant in offered(sentence)
    assert meant in offered(f"{sentence}. {sentence}")
    is_predicted = sentence.split()[-1] in offered(sentence[:-2], 50)
    assert is_predicted == (times > 1)


def test_the_writers_words_are_corrected_too_but_hidden_words_are_not_offered(keyboard, offered):
    keyboard.learn("Ask Zorvat about it.")
    keyboard.forget("tomorrow", "lot")
    assert offered("Ask Zrovat")[0] == "Zorvat"
    assert "tomorrow" not in offered("See you tomorow", 500)
    assert "a lot" not in offered("Thanks alot", 500)
    assert not any("fuck" in word.split() for text in ("What the fcuk", "thefuck") for word in offered(text, 500))


def test_a_phrase_is_offered_only_when_it_is_very_likely(keyboard):
    assert keyboard.phrase("I think ") == ""
    keyboard.learn("Kind regards from all at Zorvat. " * 40)
    assert keyboard.phrase("Kind regards f").startswith("rom all at")
    keyboard.forget("all")
    assert "all" not in keyboard.phrase("Kind regards f")
