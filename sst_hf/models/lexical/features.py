"""The lexical scorer's hashed features: one extractor for training and scoring.

Each word has features of its own and of its neighbours. Most are particular to the item, a few are shared by all
items, and a denied word's are distinct from the plain word's. Saved weights depend on every detail here, which
the canaries guard. tests/core/test_features.py has a slow, plain twin of the hashing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from sst_hf.instrument import Instrument
from sst_hf.text.language import Language, Token
from sst_hf.text.words import Words, find_words

# A word's first features, by position. The profile's `shares` give the part of its squared length that each takes.
LEMMA, AFTER, BEFORE, SHARED_LEMMA, SHARED_AFTER, SHARED_ANY = range(6)
WORD_PAIRS = np.array([AFTER, BEFORE, SHARED_AFTER])
SOUND, SPELLING = 6, 7  # of a plain word, if the profile has such pieces
LONGEST_PIECES = 40

_MIX = np.uint64(0x9E3779B97F4A7C15)
_DENIED = np.uint64(0x5851F42D4C957F2D)


def _hash(text: str) -> int:
    return crc32(text.encode())


@lru_cache(maxsize=100_000)
def _token_features(language: Language, token: Token) -> tuple[NDArray[np.uint64], NDArray[np.float32]]:
    hashes = [_hash(f"{position} {token.lemma}") for position in range(SHARED_ANY)] + [_hash("")]
    shares = list(language.words.shares)
    for view, way in zip(token.pieces, language.words.pieces, strict=False):
        pieces = view[:LONGEST_PIECES]
        hashes += map(_hash, pieces)
        shares += [way.share / len(pieces) for _ in pieces]
    return np.array(hashes, dtype=np.uint64), np.sqrt(shares, dtype=np.float32) * np.float32(token.weight)


class Familiarity(NamedTuple):
    known: NDArray[np.bool_]  # per word: it was seen with its item
    by_sound: NDArray[np.bool_]  # per word: it was not, but its kanji are read like a word that was


@dataclass(frozen=True)
class Features:
    words: Words
    keys: NDArray[np.uint32]
    values: NDArray[np.float32]
    starts: NDArray[np.intp]  # per word: where its features begin
    word_count: NDArray[np.intp]  # per answer
    cues: dict[str, NDArray[np.bool_]]  # per answer, by the profile's names

    def familiarity(self, seen: NDArray[np.bool_], language: Language) -> Familiarity:
        """What is known of each word, given for each feature whether a model has its key."""
        known, by_sound = seen[self.starts + LEMMA], np.zeros(len(self.starts), dtype=bool)
        if language.words.pieces and language.words.pieces[0].of == "sound":
            in_kanji = np.array([token.in_kanji for token in self.words.tokens])[self.words.token]
            by_sound[in_kanji] = seen[self.starts[in_kanji] + SOUND] & ~seen[self.starts[in_kanji] + SPELLING]
        return Familiarity(known & ~by_sound, by_sound)

    def per_answer(self, per_word: NDArray[np.floating] | NDArray[np.bool_]) -> NDArray[np.float64]:
        """Sum each column over each answer's words."""
        sums = np.zeros((len(self.word_count), *per_word.shape[1:]))
        if len(per_word):
            worded = self.word_count > 0
            sums[worded] = np.add.reduceat(per_word, (self.word_count.cumsum() - self.word_count)[worded], dtype=float)
        return sums


def extract(items: Sequence[str], responses: Sequence[str], instrument: Instrument, language: Language) -> Features:
    """The features of answers as typed, each with the ID of its item. There must be at least one."""
    prepared = language.prepare_all(responses, [instrument.by_id[item].words for item in items])
    return extract_prepared(items, prepared, language)


def extract_prepared(items: Sequence[str], prepared: Sequence[str], language: Language) -> Features:
    """The features of texts that `language.prepare` made."""
    words = find_words(prepared, language)

    # Gather each word's features from those of the distinct tokens.
    hashes, values = zip(*(_token_features(language, token) for token in words.tokens), strict=True)
    token_size = np.array([len(token) for token in hashes])
    size = token_size[words.token]
    starts = size.cumsum() - size
    token_starts = token_size.cumsum() - token_size
    source = np.arange(size.sum()) + (token_starts[words.token] - starts).repeat(size)
    keys = np.concatenate(hashes)[source]

    # Mix in the neighbours' lemmas, then the item and the denial.
    denial = words.negated * _DENIED
    lemma = (keys[starts] + denial) * _MIX
    joined = words.answer[1:] == words.answer[:-1]
    for position in (AFTER, SHARED_AFTER):
        keys[starts[1:] + position] += lemma[:-1] * joined
    keys[starts[:-1] + BEFORE] += lemma[1:] * joined

    item_hashes = {item: _hash(item) << 32 for item in set(items)}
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
        cues={name: np.array(language.has_cue(name, prepared), dtype=bool) for name in language.words.cues},
    )
