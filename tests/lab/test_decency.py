import pytest

from keyboard_app.errors import LabError
from keyboard_app.lab import corpus, markov
from keyboard_app.lab.decency import decent
from keyboard_app.lab.sentences import shipped
from keyboard_app.lab.sound_alikes import sound_alikes

SOURCE = "We like cake. We like porn. I will kill time. I will kill myself. Fuck that. Jews are kind. Cats are evil. "


def written(source, **options):
    chain = markov.chain_of(source, 1, characters=True)
    return [word for seed in range(5) for word in chain.write(100, seed, **options)]


@pytest.mark.parametrize("path", sorted(corpus.FOLDER.glob("*/**/*.txt")), ids=lambda path: path.stem)
def test_the_labs_own_texts_are_decent(path):
    text = path.read_text("utf-8")
    assert decent(text) == text


def test_only_the_sentences_with_such_words_go():
    assert decent("Porn sells. Hello. I want to die.\nBye.\n他想自殺。你好。") == "Hello.\nBye.\n你好。"


def test_the_writing_machine_neither_draws_nor_lists_them():
    words = written(SOURCE)
    text = " ".join(word.text for word in words)
    assert all(each in text for each in ("like cake", "kill time", "Cats are evil"))
    assert not any(each in text for each in ("porn", "kill myself", "Fuck", "Jews are evil"))
    assert "porn." not in {choice for word in words for choice, _ in word.choices}
    assert "porn." in {word.text for word in written(SOURCE, filtered=False)}


def test_it_does_not_put_one_together_from_characters():
    assert "自杀" not in "".join(word.text for word in written("我想自杀。我想自己去。他杀鸡。"))


def test_a_text_with_nothing_else_is_too_little():
    with pytest.raises(LabError):
        written("Porn porn porn.")


def test_sound_alikes_have_none():
    phrases = sound_alikes("six sects", shipped("en").ngrams, 20)
    assert not any("sex" in each.words for each in phrases)
