"""The lexical scorer's hashed features: one extractor for training and scoring.

Each word has features of its own and of its neighbours. Most are particular to the item, a few are shared by all
items, and a denied word's are distinct from the plain word's. Saved weights depend on every detail here, which
the canaries guard. tests/core/test_features.py has a slow, plain twin of the hashing.
"""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
import pandas as pd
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


@lru_cache(maxsize=10_000)
def _values(language: Language, counts: tuple[int, ...], weight: float) -> bytes:
    """The values of the features of a token that has so many pieces of each kind, as float32."""
    shares = list(language.words.shares)
    for count, way in zip(counts, language.words.pieces, strict=False):
        shares += [way.share / count for _ in range(count)]
    return (np.sqrt(shares, dtype=np.float32) * np.float32(weight)).tobytes()


@lru_cache(maxsize=100_000)
def _token_features(language: Language, token: Token) -> tuple[bytes, bytes]:
    """A token's hashes, as uint64, and their values. Bytes are quicker to make and to join than small arrays."""
    texts, counts = [f"{position} {token.lemma}" for position in range(SHARED_ANY)] + [""], []
    for pieces in token.pieces:
        texts += pieces[:LONGEST_PIECES]
        counts.append(min(len(pieces), LONGEST_PIECES))
    hashes = array("Q", map(crc32, map(str.encode, texts)))
    return hashes.tobytes(), _values(language, tuple(counts), token.weight)


class Familiarity(NamedTuple):
    known: NDArray[np.bool_]  # per word: it was seen with its item
    by_sound: NDArray[np.bool_]  # per word: it was not, but its kanji are read like a word that was


def _runs(starts: NDArray[np.intp], sizes: NDArray[np.intp]) -> NDArray[np.intp]:
    """The indices of runs with these starts and sizes, one run after the other."""
    return np.asarray(np.arange(sizes.sum()) + (starts - sizes.cumsum() + sizes).repeat(sizes))


def _folded(keys: NDArray[np.uint64]) -> NDArray[np.uint32]:
    return ((keys ^ keys >> np.uint64(29)) * _MIX >> np.uint64(32)).astype(np.uint32)


class Terms(NamedTuple):
    """The features of each distinct word, item and denial. Scoring looks these up once, however often they occur."""

    keys: NDArray[np.uint32]  # those at `WORD_PAIRS` only hold a place
    values: NDArray[np.float32]
    starts: NDArray[np.intp]  # per term: where its features begin


@dataclass(frozen=True)
class Features:
    words: Words
    terms: Terms
    term: NDArray[np.intp]  # per word
    pair_keys: NDArray[np.uint32]  # `WORD_PAIRS` × words
    word_count: NDArray[np.intp]  # per answer
    cues: dict[str, NDArray[np.bool_]]  # per answer, by the profile's names

    @cached_property
    def _sizes(self) -> NDArray[np.intp]:
        return np.diff(self.terms.starts, append=len(self.terms.keys))[self.term]

    @cached_property
    def starts(self) -> NDArray[np.intp]:
        """Per word: where its features begin in `keys` and `values`."""
        return np.asarray(self._sizes.cumsum() - self._sizes)

    @cached_property
    def keys(self) -> NDArray[np.uint32]:
        """Every word's features, one word after the other."""
        keys = self.terms.keys[_runs(self.terms.starts[self.term], self._sizes)]
        keys[self.starts + WORD_PAIRS[:, None]] = self.pair_keys
        return keys

    @cached_property
    def values(self) -> NDArray[np.float32]:
        """The value of each of `keys`."""
        return self.terms.values[_runs(self.terms.starts[self.term], self._sizes)]

    def familiarity(self, seen: NDArray[np.bool_], starts: NDArray[np.intp], language: Language) -> Familiarity:
        """What is known of each word. `seen` marks the features that a model has, each word's from `starts`."""
        by_sound = np.zeros(len(starts), dtype=bool)
        if language.words.pieces and language.words.pieces[0].of == "sound":
            in_kanji = np.array([token.in_kanji for token in self.words.tokens])[self.words.token]
            by_sound[in_kanji] = seen[starts[in_kanji] + SOUND] & ~seen[starts[in_kanji] + SPELLING]
        return Familiarity(seen[starts + LEMMA] & ~by_sound, by_sound)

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

    item_number, item_ids = pd.factorize(np.array(items, dtype=object))
    item_hashes = np.array([crc32(item.encode()) << 32 for item in item_ids], dtype=np.uint64)
    term, codes = pd.factorize((words.token * len(item_ids) + item_number[words.answer]) * 2 + words.negated)
    token, item = np.divmod(codes // 2, len(item_ids))
    item, denial = item_hashes[item], (codes % 2 == 1) * _DENIED

    # Gather each term's features from those of its token, and mix in the item and the denial.
    hashes, values = zip(*(_token_features(language, token) for token in words.tokens), strict=True)
    token_size = np.fromiter(map(len, hashes), dtype=np.intp) // np.uint64().itemsize
    size = token_size[token]
    starts, source = size.cumsum() - size, _runs((token_size.cumsum() - token_size)[token], size)
    keys = np.frombuffer(b"".join(hashes), np.uint64)[source]
    lemma = ((keys[starts] + denial) * _MIX)[term]
    keys += (item + denial).repeat(size)
    for position in (SHARED_LEMMA, SHARED_AFTER, SHARED_ANY):
        keys[starts + position] -= item

    # Mix each word's neighbours into its own copy of the pair features.
    pair_keys = keys[starts + WORD_PAIRS[:, None]].take(term, axis=1)
    joined = words.answer[1:] == words.answer[:-1]
    pair_keys[WORD_PAIRS != BEFORE, 1:] += lemma[:-1] * joined
    pair_keys[WORD_PAIRS == BEFORE, :-1] += lemma[1:] * joined
    return Features(
        words=words,
        terms=Terms(_folded(keys), np.frombuffer(b"".join(values), np.float32)[source], starts),
        term=term,
        pair_keys=_folded(pair_keys),
        word_count=np.bincount(words.answer, minlength=len(items)),
        cues={name: np.array(language.has_cue(name, prepared), dtype=bool) for name in language.words.cues},
    )
