"""The English model: what goes into it, and how much of each."""

import corpora
import formal_texts
import generated
import numpy as np
import sources
from adaptation import adapted, as_shares, restricted, word_shares
from lexicon import in_vocabulary
from registers import Registers, Role
from sphinx import read_sphinx
from unknown import with_unknown_share

from keyboard_app.models.mixing import mix
from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.pruning import prune
from keyboard_app.models.table import Floats
from keyboard_app.models.training import train_on_tokens
from keyboard_app.models.trie import Trie
from keyboard_app.models.vocabulary import Vocabulary

_SPEECH, _TEXT, _SAMPLE = (0.2, 1.25), (0.5, 1.05), (0.27, 1.05)
_FORMAL, _CLINICAL = (1.15, 1.85), (0.9, 0.9)
_ROLES = {
    "speech": Role(0.23, 0.02, _SPEECH, marker=-1.6),
    "older speech": Role(0.17, 0.15, _SPEECH, marker=-1.6),
    "written": Role(0.091, 0.33, _TEXT),
    "sampled": Role(0.238, 0.22, _SAMPLE, opening=1.5),
    "formal speech": Role(0.12, 0.02, _SPEECH, _FORMAL, marker=-1.6),
    "formal older speech": Role(0.066, 0.02, _SPEECH, _FORMAL, marker=-1.6),
    "prose": Role(0.016, 0.008, _TEXT, _FORMAL),
    "glosses": Role(0.004, 0.002, _TEXT, _FORMAL),
    "diagnoses": Role(0.0005, 0.001, _TEXT, _FORMAL, _CLINICAL),
    "sampled formal": Role(0.05, 0.13, _SAMPLE, _FORMAL),
    "sampled clinical": Role(0.004, 0.02, _SAMPLE, _FORMAL, _CLINICAL),
    # It keeps a word that no text has used near its true frequency.
    "frequencies": Role(0.003, 0.08, formal=_FORMAL),
}
_MAX_NGRAMS = 4_490_000
"""As many as leave room for the word lists in 30 MB."""


def english_model(vocabulary: Vocabulary, frequencies: dict[str, float]) -> NgramModel:
    model = prune(_mixture(_parts(vocabulary, frequencies)), _MAX_NGRAMS)
    return with_unknown_share(model)


def _parts(vocabulary: Vocabulary, frequencies: dict[str, float]) -> dict[str, NgramModel]:
    """The speech models are by far the largest, so each serves twice: with casual words favoured, and with formal."""
    models = _sources(vocabulary, frequencies)
    shares = {name: word_shares(model) for name, model in models.items()}
    casual = _casual_shares(shares)
    formal = (shares["frequencies"] + shares["prose"] + 2 * shares["sampled formal"]) / 4
    for name in ("speech", "older speech"):
        models[f"formal {name}"] = adapted(models[name], formal, 0.9)
    for name in ("speech", "older speech", "written"):
        models[name] = adapted(models[name], casual)
    return models


def _sources(vocabulary: Vocabulary, frequencies: dict[str, float]) -> dict[str, NgramModel]:
    def trained(texts: list[str]) -> NgramModel:
        return train_on_tokens(in_vocabulary(corpora.sentences(texts), vocabulary))

    everyday = in_vocabulary(corpora.sentences(corpora.everyday_texts()), vocabulary)
    chat = in_vocabulary(corpora.chat_sentences(), vocabulary)
    models = {
        "speech": read_sphinx(sources.POCKETSPHINX.read("pocketsphinx/model/en-us/en-us.lm.bin")),
        "older speech": read_sphinx(
            sources.SPEECH_RECOGNITION.read("speech_recognition/pocketsphinx-data/en-US/language-model.lm.bin")
        ),
        "written": train_on_tokens(everyday + chat),
        "prose": trained([*formal_texts.encyclopaedia(), *formal_texts.speeches(), *formal_texts.manual()]),
        "glosses": trained(formal_texts.glosses()),
        "diagnoses": trained(formal_texts.diagnoses()),
        "sampled": generated.sampled_model(generated.messages(), vocabulary),
        "sampled formal": generated.sampled_model(generated.formal(), vocabulary),
        "sampled clinical": generated.sampled_model(generated.formal("clinical"), vocabulary),
        "everyday": train_on_tokens(everyday, order=1),
        "chat": train_on_tokens(chat, order=1),
        "frequencies": _unigram_model(vocabulary, frequencies),
    }
    return {name: restricted(model, vocabulary) for name, model in models.items()}


def _mixture(models: dict[str, NgramModel]) -> NgramModel:
    def shares(*names: str) -> Floats:
        mean: Floats = np.mean([models[name].lowered(1).tables[0].probabilities[:] for name in names], axis=0)
        return mean

    registers = Registers(
        list(_ROLES.values()),
        models["frequencies"].vocabulary,
        casual=shares("written", "sampled"),
        formal=shares("prose", "sampled formal"),
        clinical=shares("sampled clinical"),
        usual=shares("frequencies"),
    )
    return mix([models[name] for name in _ROLES], [role.weight for role in _ROLES.values()], registers)


def _casual_shares(shares: dict[str, Floats]) -> Floats:
    """How common each word should be. The median disarms a word that one source adores, such as Tatoeba's Tom."""
    median = np.median([shares[name] for name in ("frequencies", "speech", "everyday", "chat")], axis=0)
    mean = (shares["frequencies"] + shares["sampled"] + shares["chat"] + median) / 4
    fair: Floats = np.minimum(mean, 4 * median)
    return fair


def _unigram_model(vocabulary: Vocabulary, frequencies: dict[str, float]) -> NgramModel:
    trie = Trie(len(vocabulary))
    trie.grow(np.arange(trie.size)[:, None], as_shares(np.array([frequencies.get(key, 0) for key in vocabulary.keys])))
    return NgramModel(vocabulary, trie.tables)
