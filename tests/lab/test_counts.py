import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.lm import MLE, Laplace, Lidstone
from nltk.lm.preprocessing import padded_everygram_pipeline

from keyboard_app.errors import LabError
from keyboard_app.lab import corpus, counting, markov, smoothing
from keyboard_app.lab.sentences import keyboard_steps, shipped
from keyboard_app.lab.sound_alikes import sound_alikes
from keyboard_app.lab.special import references, tf_idf

words = st.lists(st.sampled_from("abcd"), min_size=1, max_size=6).map(tuple)
texts = st.lists(words, min_size=1, max_size=6).map(tuple)


@given(texts, st.integers(1, 4), words, st.sampled_from("abcdz"))
def test_counts_and_probabilities_equal_nltks(sentences, order, before, word):
    ours = smoothing.Counted(sentences, order)
    context = ("<s>",) * 3 + before
    context = context[len(context) - order + 1 :]
    for k, oracle in ((0, MLE(order)), (1, Laplace(order)), (0.1, Lidstone(0.1, order))):
        oracle.fit(*padded_everygram_pipeline(order, sentences))
        assert ours.probability(word, before, k) == pytest.approx(oracle.score(word, context))
    for ngram, times in counting.count(sentences, order, marks=True).items():
        assert times == (oracle.counts[ngram[:-1]][ngram[-1]] if order > 1 else oracle.counts[ngram[0]])


@given(texts)
def test_shuffling_keeps_the_bag_of_words(sentences):
    assert counting.count(counting.shuffled(sentences, 1), 1) == counting.count(sentences, 1)


def test_the_table_of_guesses():
    table = counting.guesses(corpus.read("The cat sat. The cat ran. The dog ran."), 2, 10)
    row = table.contexts.index(("the",))
    assert (table.counts[row][table.words.index("cat")], table.totals[row]) == (2, 3)


@pytest.mark.parametrize(
    ("text", "characters", "expected"),
    [
        ("我们今天学习。", False, ("我们", "今天", "学习")),
        ("我們今天學習。", False, ("我們", "今天", "學習")),
        ("我们用Python", True, ("我", "们", "用", "python")),
    ],
)
def test_chinese_is_split_into_words_or_characters(text, characters, expected):
    assert corpus.read(text, characters) == (expected,)


@pytest.mark.parametrize(
    ("text", "cause"), [("", "too little"), ("Word.", "too little"), ("a " * 3_000_000, "too big")], ids=len
)
def test_a_text_that_does_not_suit_says_why(text, cause):
    with pytest.raises(LabError, match=cause):
        corpus.read(text)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_longer_context_first_helps_and_then_memorises(language):
    comparison = smoothing.Comparison(corpus.read(corpus.example("long", language), characters=True))
    own, new = comparison.curve(0.003, comparison.seen), comparison.curve(0.003, comparison.held_out)
    assert own[0] > own[1] > own[2]
    assert new[0] > new[1] < new[2] < new[3]
    unsmoothed, add_one, add_k, kneser_ney = (
        smoothing.perplexity(each, comparison.held_out) for each in comparison.methods(0.003)
    )
    assert unsmoothed == math.inf > add_one > add_k > kneser_ney


@pytest.mark.parametrize(
    ("language", "likely", "unlikely"),
    [("en", "I saw a van", "eyes awe of an"), ("en", "I am reading it", "I am readnig it"), ("zh", "你先走", "你走先")],
)
def test_the_keyboards_model_picks_the_likelier_sentence_until_it_is_taught_otherwise(language, likely, unlikely):
    def picks(taught):
        return max((likely, unlikely), key=lambda each: smoothing.log10(keyboard_steps(each, language, taught)))

    assert (picks(""), picks(f"{unlikely}\n" * 30)) == (likely, unlikely)


@pytest.mark.parametrize(
    ("phrase", "alike"), [("ice cream", "i scream"), ("eyes awe of an", "i saw a van"), ("wreck a nice beach", None)]
)
def test_sound_alikes_are_ranked_by_the_model(phrase, alike):
    found = sound_alikes(phrase, shipped("en").ngrams, 8)
    assert {phrase, alike or phrase} <= {" ".join(each.words) for each in found}
    assert len(found) > 4
    assert [each.log10 for each in found] == sorted((each.log10 for each in found), reverse=True)


@pytest.mark.parametrize("order", [1, 2, 4])
def test_the_machine_uses_its_order_and_its_seed(order):
    source = corpus.pieces(corpus.bundled("alice"))
    chain = markov.Chain([source], order)
    written = chain.write(200, seed=1)
    assert written == chain.write(200, seed=1) != chain.write(200, seed=2)
    text = tuple(word.text for word in written)
    assert set(counting.ngrams(text, order + 1)) <= set(counting.ngrams(source, order + 1))
    assert all(sum(chance for _, chance in word.choices) == pytest.approx(1) for word in written[order:])
    copied = sum(map(bool, chain.copied(written))) / 200
    assert copied > 0.9 if order == 4 else copied < 0.2 * order**2


def test_the_machine_takes_first_words_and_is_predictable_when_cold():
    chain = markov.chain_of("The cat sat. The cat sat. The cat ran.", 1)
    assert {corpus.join([word.text for word in chain.write(3, seed, 0, ("the",))]) for seed in range(9)} == {
        "The cat sat."
    }
    with pytest.raises(LabError, match="Nothing follows “dog”"):
        chain.write(3, 0, first=("dog",))


def test_tf_idf():
    assert tf_idf(("the", "the", "cat"), [{"the"}, {"the", "dog"}]) == [("cat", pytest.approx(math.log(3))), ("the", 0)]
    soup = corpus.tokens(corpus.documents(corpus.example("topics", "en"))[0].text)
    assert Counter(soup).most_common(1)[0][0] == "the"
    assert {word for word, _ in tf_idf(soup, references(False, False))[:3]} == {"onion", "salt", "soup"}


def test_two_copied_stretches_that_meet_are_told_apart():
    chain = markov.Chain([tuple("abcdefgh"), tuple("ghijklmn")], 2)
    assert chain.copied([markov.Word(each, (), []) for each in "abcdefghijklmnz"]) == [1] * 8 + [2] * 6 + [0]
