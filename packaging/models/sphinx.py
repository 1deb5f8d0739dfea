"""Reads the trigram model of CMU Sphinx, a bit-packed trie that is keyed last word first."""

import struct

import numpy as np

from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.table import NEVER, Floats, Integers
from keyboard_app.models.trie import MISSING, Trie
from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.text.words import START

_HEADER = struct.Struct("<19sB3I4x")
_UNIGRAM = np.dtype([("log", "<f4"), ("log_backoff", "<f4"), ("first_bigram", "<u4")])
_CODE_BITS = 16
_LOG_BASE = 1.0001


def read_sphinx(data: bytes) -> NgramModel:
    _, _, words, bigrams, trigrams = _HEADER.unpack_from(data)
    books = np.frombuffer(data, "<f4", 3 << _CODE_BITS, _HEADER.size).reshape(3, -1)
    offset = _HEADER.size + books.nbytes
    unigrams = np.frombuffer(data, _UNIGRAM, words + 1, offset)
    offset += unigrams.nbytes
    widths = [words.bit_length(), _CODE_BITS, _CODE_BITS, trigrams.bit_length()]
    (before, backoff_codes, bigram_codes, first_trigram), offset = _unpack(data, offset, bigrams + 1, widths)
    (before_that, trigram_codes), offset = _unpack(data, offset, trigrams + 1, widths[:2])
    spellings = data[offset + 4 :].decode("latin-1").split("\0")[:words]

    vocabulary = Vocabulary.of(spellings)
    ids = np.array([vocabulary.id_or_unknown(spelling) for spelling in spellings], np.int32)
    # The header claims a few more bigrams than there are, so the links decide.
    last = np.repeat(ids, np.diff(unigrams["first_bigram"]))
    pairs = np.column_stack([ids[before[: len(last)]], last])
    endings = np.repeat(pairs, np.diff(first_trigram[: len(pairs) + 1]), axis=0)
    triples = np.column_stack([ids[before_that[: len(endings)]], endings])

    trie = Trie(len(vocabulary))
    probabilities, backoffs = np.full(trie.size, NEVER), np.ones(trie.size)
    probabilities[ids], backoffs[ids] = _plain(unigrams["log"][:-1]), _plain(unigrams["log_backoff"][:-1])
    probabilities[vocabulary.id_or_unknown(START)] = NEVER
    trie.grow(np.arange(trie.size)[:, None], probabilities)
    order = np.lexsort(pairs.T[::-1])
    trie.grow(pairs[order], _plain(books[0][bigram_codes[order]]), backoffs)
    pair_backoffs = _plain(books[1][backoff_codes[order]])
    order = np.lexsort(triples.T[::-1])
    order = order[trie.rows(triples[order, :2]) != MISSING]
    trie.grow(triples[order], _plain(books[2][trigram_codes[order]]), pair_backoffs)
    return NgramModel(vocabulary, trie.tables)


def _unpack(data: bytes, offset: int, records: int, widths: list[int]) -> tuple[list[Integers], int]:
    """The fields of bit-packed records, and the offset after them."""
    size = (records * sum(widths) + 7) // 8 + 8
    word_at_each_byte = np.ndarray(size - 7, "<i8", data, offset, strides=(1,))
    bits = np.arange(records) * sum(widths)
    fields = []
    for width in widths:
        fields.append(word_at_each_byte[bits // 8] >> bits % 8 & (1 << width) - 1)
        bits += width
    return fields, offset + size


def _plain(logs: Floats) -> Floats:
    return _LOG_BASE ** logs.astype(np.float64)
