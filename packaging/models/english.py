"""The English model: what goes into it, and how much of each."""

import corpora
import numpy as np
import sources
from adaptation import adapted, as_shares, restricted, word_shares
from corpora import Sentence
from lexicon import choose_vocabulary, in_vocabulary
from sphinx import read_sphinx

from keyboard_app.models.mixing import Part, mix
from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.pruning import prune
from keyboard_app.models.table import Floats, Integers
from keyboard_app.models.training import train_on_tokens
from keyboard_app.models.trie import Trie
from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.text.words import UNKNOWN, fold

_WEIGHTS = {"speech": 0.48, "older speech": 0.32, "written": 0.15, "messages": 0.04, "frequencies": 0.01}
_MAX_NGRAMS = 4_300_000
"""As many as fit in 25 MB."""

_PERSONAL = {"i", "i'm", "i'll", "i've", "me", "my", "we", "we're", "us", "our", "let's", "you", "you're", "your"}
_POLITE = {"please", "thanks"}
_NARRATIVE = {"he", "him", "his", "she", "her", "tom", "mary", UNKNOWN}


def english_model() -> NgramModel:
    return prune(_mixture(_components()), _MAX_NGRAMS)


def _components() -> dict[str, NgramModel]:
    frequencies = corpora.word_frequencies()
    everyday, chat = corpora.everyday_sentences(), corpora.chat_sentences()
    vocabulary = choose_vocabulary(frequencies, everyday + chat)
    everyday, chat = in_vocabulary(everyday, vocabulary), in_vocabulary(chat, vocabulary)
    models = {
        "speech": read_sphinx(sources.POCKETSPHINX.read("pocketsphinx/model/en-us/en-us.lm.bin")),
        "older speech": read_sphinx(
            sources.SPEECH_RECOGNITION.read("speech_recognition/pocketsphinx-data/en-US/language-model.lm.bin")
        ),
        "written": train_on_tokens(everyday + chat),
        "messages": train_on_tokens(sentence for sentence in everyday + chat if _is_like_a_message(sentence)),
        "everyday": train_on_tokens(everyday, order=1),
        "chat": train_on_tokens(chat, order=1),
        "frequencies": _unigram_model(vocabulary, frequencies),
    }
    return {name: restricted(model, vocabulary) for name, model in models.items()}


def _mixture(models: dict[str, NgramModel]) -> NgramModel:
    target = _fair_shares(models)
    return mix([adapted(models[name], target) for name in _WEIGHTS], list(_WEIGHTS.values()), _trust)


def _trust(index: int, part: Part, contexts: Integers) -> Floats:
    """The small model of messages takes over in the contexts that it has seen often, where it seldom backs off."""
    factors = np.ones(len(contexts))
    if list(_WEIGHTS)[index] == "messages":
        for length in range(1, contexts.shape[1] + 1):
            factors /= part.backoffs(contexts[:, -length:]).clip(max=1)
    return factors


def _fair_shares(models: dict[str, NgramModel]) -> Floats:
    """How common each word should be. The median disarms a word that one source adores, such as Tatoeba's Tom."""
    shares = {name: word_shares(models[name]) for name in ("frequencies", "speech", "everyday", "chat", "messages")}
    median = np.median([shares[name] for name in ("frequencies", "speech", "everyday", "chat")], axis=0)
    fair: Floats = np.minimum((shares["frequencies"] + shares["messages"] + median) / 3, 4 * median)
    return fair


def _is_like_a_message(sentence: Sentence) -> bool:
    """Short, and about the writer or the reader."""
    words = set(map(fold, sentence))
    longest = 10 if words & (_PERSONAL | _POLITE) else 5
    return len(sentence) <= longest and words.isdisjoint(_NARRATIVE)


def _unigram_model(vocabulary: Vocabulary, frequencies: dict[str, float]) -> NgramModel:
    trie = Trie(len(vocabulary))
    trie.grow(np.arange(trie.size)[:, None], as_shares(np.array([frequencies.get(key, 0) for key in vocabulary.keys])))
    return NgramModel(vocabulary, trie.tables)
