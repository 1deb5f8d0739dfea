from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from keyboard_app.personal import counts as counts_module
from keyboard_app.personal.counts import Counts
from keyboard_app.personal.learnable import learnable

sentences = st.lists(st.lists(st.sampled_from("abcd"), min_size=1, max_size=5).map(" ".join), max_size=8)


def counted(*texts):
    counts = Counts()
    for text in texts:
        counts.add(learnable(text))
    return counts


def followers(counts, *context):
    ids, uses, _ = counts.after(*context)
    return {counts.words[id_]: count for id_, count in zip(ids, uses, strict=True)}


@given(sentences, sentences, sentences)
def test_counts_agree_with_plain_counting_however_they_were_put_together(first, second, taken_back):
    counts = counted(*first, *taken_back).within_limits()
    later = counted(*second)
    for text in taken_back:
        later.add(learnable(text), -1)
    counts.update(later.tidied())
    padded = [["<s>", *text.split(), "</s>"] for text in first + second]
    for context in [(), ("<s>",), ("a",), ("<s>", "b"), ("a", "b"), ("c", "c")]:
        size = len(context)
        expected = Counter(
            tokens[place]
            for tokens in padded
            for place in range(max(1, size), len(tokens))
            if tuple(tokens[place - size : place]) == context
        )
        assert followers(counts, *context) == expected


def test_at_the_limit_old_rare_phrases_go_first_and_words_stay(monkeypatch):
    monkeypatch.setattr(counts_module, "MAX_ROWS", 24)
    counts = counted("often said", "often said", "old phrase", "new thing").within_limits()
    assert counts.size == 24
    assert (followers(counts, "often"), followers(counts, "new")) == ({"said": 2}, {"thing": 1})
    assert followers(counts, "old") == {}
    assert counts.uses("phrase") == 1


def test_at_the_limit_of_words_the_rarest_go(monkeypatch):
    monkeypatch.setattr(counts_module, "MAX_WORDS", 3)
    counts = counted("often said", "often said", "once Only").within_limits()
    assert counts.words[5:] == ["often", "said"]
