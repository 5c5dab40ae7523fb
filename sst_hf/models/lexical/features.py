"""The lexical scorer's hashed features: one extractor for training and scoring.

Each word has features of its own and of its neighbours. Most are particular to the item, a few are shared by all
items, and a denied word's are distinct from the plain word's. Saved weights depend on every detail here and in
`sst_hf.text`: a change needs a new model format version.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from sst_hf.instrument import Instrument
from sst_hf.text.language import Token
from sst_hf.text.words import Words, find_words, language_for

# A word's first features, by position, and the share of its squared length that each takes.
LEMMA, AFTER, BEFORE, SHARED_LEMMA, SHARED_AFTER, SHARED_ANY = range(6)
LEADING_SHARES = (0.15, 0.15, 0.15, 0.1, 0.05, 0.01)
PIECE_SHARES = (0.5, 0.12, 0.15)
LONGEST_PIECES = 40

_MIX = np.uint64(0x9E3779B97F4A7C15)
_DENIED = np.uint64(0x5851F42D4C957F2D)


def _hash(text: str) -> int:
    return crc32(text.encode())


@lru_cache(maxsize=100_000)
def _token_features(token: Token) -> tuple[NDArray[np.uint64], NDArray[np.float32]]:
    hashes = [_hash(f"{position} {token.lemma}") for position in range(SHARED_ANY)] + [_hash("")]
    shares = list(LEADING_SHARES)
    for view, share in zip(token.pieces, PIECE_SHARES, strict=False):
        pieces = view[:LONGEST_PIECES]
        hashes += map(_hash, pieces)
        shares += [share / len(pieces) for _ in pieces]
    return np.array(hashes, dtype=np.uint64), np.sqrt(shares, dtype=np.float32) * np.float32(token.weight)


@dataclass(frozen=True)
class Features:
    words: Words
    keys: NDArray[np.uint32]
    values: NDArray[np.float32]
    starts: NDArray[np.intp]  # per word: where its features begin
    word_count: NDArray[np.intp]  # per answer
    contrasts: NDArray[np.bool_]  # per answer

    def per_answer(self, per_word: NDArray[np.floating] | NDArray[np.bool_]) -> NDArray[np.float64]:
        """Sum each column over each answer's words."""
        sums = np.zeros((len(self.word_count), *per_word.shape[1:]))
        if len(per_word):
            worded = self.word_count > 0
            sums[worded] = np.add.reduceat(per_word, (self.word_count.cumsum() - self.word_count)[worded], dtype=float)
        return sums


def extract(items: Sequence[str], responses: Sequence[str], instrument: Instrument) -> Features:
    language = language_for(instrument.language)
    pairs = {item: instrument.by_id[item].words for item in set(items)}
    prepared = [language.prepare(response, pairs[item]) for item, response in zip(items, responses, strict=True)]
    words = find_words(prepared, language)

    # Gather each word's features from those of the distinct tokens.
    hashes, values = zip(*map(_token_features, words.tokens), strict=True)
    token_size = np.array([len(token) for token in hashes])
    size = token_size[words.token]
    starts = size.cumsum() - size
    source = np.arange(size.sum()) + ((token_size.cumsum() - token_size)[words.token] - starts).repeat(size)
    keys = np.concatenate(hashes)[source]

    denial = words.negated * _DENIED
    lemma = (keys[starts] + denial) * _MIX
    joined = words.answer[1:] == words.answer[:-1]
    for position in (AFTER, SHARED_AFTER):
        keys[starts[1:] + position] += lemma[:-1] * joined
    keys[starts[:-1] + BEFORE] += lemma[1:] * joined

    item_hashes = {item: _hash(item) << 32 for item in pairs}
    item = np.array([item_hashes[item] for item in items], dtype=np.uint64)[words.answer]
    keys += (item + denial).repeat(size)
    for position in (SHARED_LEMMA, SHARED_AFTER, SHARED_ANY):
        keys[starts + position] -= item
    keys ^= keys >> np.uint64(29)
    return Features(
        words=words,
        keys=(keys * _MIX >> np.uint64(32)).astype(np.uint32),
        values=np.concatenate(values)[source],
        starts=starts,
        word_count=np.bincount(words.answer, minlength=len(items)),
        contrasts=np.array([language.contrasts(text) for text in prepared], dtype=bool),
    )
