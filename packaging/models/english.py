"""The English model: what goes into it, and how much of each."""

import corpora
import numpy as np
import sources
from adaptation import adapted, as_shares, restricted, word_shares
from generated import sampled_model
from lexicon import choose_vocabulary, in_vocabulary
from sphinx import read_sphinx

from keyboard_app.models.mixing import Part, mix
from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.pruning import prune
from keyboard_app.models.table import Floats, Integers
from keyboard_app.models.training import train_on_tokens
from keyboard_app.models.trie import Trie
from keyboard_app.models.vocabulary import Vocabulary

_WEIGHTS = {"speech": 0.48, "older speech": 0.32, "written": 0.2, "sampled": 0.1, "frequencies": 0.02}
_MAX_NGRAMS = 4_300_000
"""As many as fit in 25 MB."""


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
        "sampled": sampled_model(vocabulary),
        "everyday": train_on_tokens(everyday, order=1),
        "chat": train_on_tokens(chat, order=1),
        "frequencies": _unigram_model(vocabulary, frequencies),
    }
    return {name: restricted(model, vocabulary) for name, model in models.items()}


def _mixture(models: dict[str, NgramModel]) -> NgramModel:
    target = _fair_shares(models)
    # The sampled sentences are there for their own choice of words.
    parts = [models[name] if name == "sampled" else adapted(models[name], target) for name in _WEIGHTS]
    return mix(parts, list(_WEIGHTS.values()), _trust)


def _trust(index: int, part: Part, contexts: Integers) -> Floats:
    """The small sampled model gains weight in the contexts that it has seen often, where it seldom backs off."""
    factors = np.ones(len(contexts))
    if list(_WEIGHTS)[index] == "sampled":
        for length in range(1, contexts.shape[1] + 1):
            factors /= np.sqrt(part.backoffs(contexts[:, -length:]).clip(max=1))
    return factors


def _fair_shares(models: dict[str, NgramModel]) -> Floats:
    """How common each word should be. The median disarms a word that one source adores, such as Tatoeba's Tom."""
    shares = {name: word_shares(models[name]) for name in ("frequencies", "speech", "everyday", "chat", "sampled")}
    median = np.median([shares[name] for name in ("frequencies", "speech", "everyday", "chat")], axis=0)
    mean = (shares["frequencies"] + shares["sampled"] + shares["chat"] + median) / 4
    fair: Floats = np.minimum(mean, 4 * median)
    return fair


def _unigram_model(vocabulary: Vocabulary, frequencies: dict[str, float]) -> NgramModel:
    trie = Trie(len(vocabulary))
    trie.grow(np.arange(trie.size)[:, None], as_shares(np.array([frequencies.get(key, 0) for key in vocabulary.keys])))
    return NgramModel(vocabulary, trie.tables)
