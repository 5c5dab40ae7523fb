"""How much of a criterion an answer says. This is what a lab's own test is scored by until it has scored answers.

Word weights cannot learn what a wrong answer is from a rubric that lists only right ones. Coverage can: an answer
earns a score when it has enough of the telling words of a criterion for that score, with the same denials.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self
from zlib import crc32

import msgspec
import numpy as np

from sst_hf.models import Prediction
from sst_hf.models.manifest import Manifest
from sst_hf.statistics.agreement import Floats
from sst_hf.text.language import Token
from sst_hf.text.words import Words

FILE_NAME = "rubric_match.json"
UNLIKE, ALIKE = 0.35, 0.65  # the share of pieces that two words have in common: below, no match; above, a full one
STEEPNESS = 4.0  # log-odds per unit of the square root of coverage
RIVAL_SHARE = 0.7  # a score's criterion must be covered at least this well, relative to a lower score's
HALF_SAY = (10, 3)  # examples of an item until the word weights have half their say: on unfamiliar answers, on others
FLOOR = 1e-3  # of a probability, before its logarithm is taken


@dataclass(frozen=True)
class HashedWord:
    lemmas: frozenset[int]  # its own, and those of its synonyms or of other ways to write its number
    pieces: tuple[frozenset[int], ...]  # for each of the profile's ways to cut a word up
    starts: frozenset[int]  # a similar word shares one: "increase" is no misspelling of "decrease"

    @classmethod
    def of(cls, token: Token, same_lemmas: Sequence[str] = ()) -> Self:
        """A word of the engine. `same_lemmas` are other ways to write it."""

        def hashed(texts: Sequence[str]) -> frozenset[int]:
            return frozenset(crc32(text.encode()) for text in texts)

        lemmas = [token.lemma, *same_lemmas]
        pieces = () if any(map(str.isdigit, token.surface)) else token.pieces  # 1944 is not nearly 1945
        starts = [piece for way in pieces for place, piece in enumerate(way) if place == 0 or len(piece) == 1]
        return cls(hashed(lemmas), tuple(map(hashed, pieces)), hashed([*lemmas, *starts]))

    def likeness(self, other: Self) -> float:
        """1 for the same word, or a near spelling or form of it, down to 0 for an unrelated one."""
        if self.lemmas & other.lemmas:
            return 1.0
        shares = [2 * len(a & b) / (len(a) + len(b)) for a, b in zip(self.pieces, other.pieces, strict=False) if a]
        return min(max((max(shares, default=0) - UNLIKE) / (ALIKE - UNLIKE), 0), 1)


@dataclass(frozen=True)
class Term:
    """A word's place in a criterion."""

    word: int  # an index into `Criteria.words`
    negated: bool
    share: float  # of the criterion


@dataclass(frozen=True)
class HashedCriterion:
    level: int  # an index into the scale
    terms: tuple[Term, ...]


@dataclass(frozen=True)
class Criteria:
    """A rubric as hashed words. Its text is not kept."""

    words: tuple[HashedWord, ...]
    by_item: dict[str, tuple[HashedCriterion, ...]]
    levels: int

    @cached_property
    def _by_start(self) -> dict[int, list[int]]:
        found = defaultdict(list)
        for number, word in enumerate(self.words):
            for start in word.starts:
                found[start].append(number)
        return found

    @cached_property
    def _uses(self) -> dict[tuple[str, int, bool], list[tuple[tuple[int, int], float]]]:
        """For an item, a word and its denial: the number and level of each criterion that has it, and its share."""
        found = defaultdict(list)
        for item, criteria in self.by_item.items():
            for number, criterion in enumerate(criteria):
                for term in criterion.terms:
                    found[item, term.word, term.negated].append(((number, criterion.level), term.share))
        return found

    def _like(self, token: Token) -> list[tuple[int, float]]:
        """The rubric's words that are like this one, and how much."""
        word = HashedWord.of(token)
        candidates = {number for start in word.starts for number in self._by_start.get(start, ())}
        likenesses = ((number, word.likeness(self.words[number])) for number in candidates)
        return [(number, likeness) for number, likeness in likenesses if likeness]

    def coverage(self, items: Sequence[str], words: Words) -> Floats:
        """Answers × scale: the largest share of any criterion for that score that the answer says."""
        like = [self._like(token) for token in words.tokens]
        said: list[dict[tuple[int, bool], float]] = [{} for _ in items]
        for row, token, negated in zip(
            words.answer.tolist(), words.token.tolist(), words.negated.tolist(), strict=True
        ):
            for word, likeness in like[token]:
                said[row][word, negated] = max(likeness, said[row].get((word, negated), 0))
        best = [[0.0] * self.levels for _ in items]
        for item, found, by_level in zip(items, said, best, strict=True):
            covered: dict[tuple[int, int], float] = defaultdict(float)
            for (word, negated), likeness in found.items():
                for criterion, share in self._uses.get((item, word, negated), ()):
                    covered[criterion] += share * likeness
            for (_, level), share in covered.items():
                by_level[level] = max(share, by_level[level])
        return np.array(best).reshape(len(items), self.levels)


@dataclass(frozen=True)
class RubricMatch:
    """Turns coverage into probabilities, and weighs those against the word weights' own."""

    criteria: Criteria
    chance: float  # the coverage that an answer to another item reaches: it counts as none
    needed: tuple[float, ...]  # the coverage above chance for each score but the lowest
    examples: dict[str, int]  # per item with criteria: the scored and model-written answers that it was shown
    blend: tuple[float, ...]  # a weight for each layer of `opinions`

    def probabilities(self, items: Sequence[str], words: Words) -> Floats:
        """Answers × scale, from coverage alone."""
        coverage = ((self.criteria.coverage(items, words) - self.chance) / (1 - self.chance)).clip(0)
        at_least = np.maximum.accumulate(coverage[:, ::-1], axis=1)[:, -2::-1]
        needed = np.maximum(self.needed, RIVAL_SHARE * np.maximum.accumulate(coverage, axis=1)[:, :-1])
        reaches = 1 / (1 + np.exp(STEEPNESS * (np.sqrt(needed) - np.sqrt(at_least))))
        shares = -np.diff(reaches, axis=1, prepend=1, append=0)
        # On a long scale the two ends would always be likeliest, so the median score is given the largest share.
        rows, median, likeliest = np.arange(len(shares)), (reaches > 0.5).sum(1), shares.argmax(1)
        shares[rows, likeliest], shares[rows, median] = shares[rows, median], shares[rows, likeliest]
        return np.asarray(shares)

    def opinions(self, by_words: Prediction, items: Sequence[str], words: Words) -> Floats:
        """Answers × scale × layers, whose weighted sum is each score's logit. The last layers are constants."""
        shown = np.array([self.examples.get(item, 0) for item in items])
        experience = (shown / (shown + np.where(by_words.unfamiliar, *HALF_SAY)))[:, None]
        lexical, matched = (np.log(p + FLOOR) for p in (by_words.probabilities, self.probabilities(items, words)))
        constants = np.broadcast_to(np.eye(self.criteria.levels), (*lexical.shape, self.criteria.levels))
        return np.dstack([experience * lexical, experience * matched, (1 - experience) * matched, constants])

    def weigh(self, by_words: Prediction, items: Sequence[str], words: Words) -> Prediction:
        """The final prediction. For an item without criteria, that is the word weights' own."""
        logits = self.opinions(by_words, items, words) @ self.blend
        odds = np.exp(logits - logits.max(1, keepdims=True))
        has_criteria = np.array([item in self.examples for item in items], dtype=bool)[:, None]
        blended = np.where(has_criteria, odds / odds.sum(1, keepdims=True), by_words.probabilities)
        return by_words._replace(probabilities=blended)

    def having_seen(self, items: Sequence[str]) -> Self:
        """The same, once the word weights have been taught a further answer to each of `items`."""
        more = Counter(items)
        return replace(self, examples={item: count + more[item] for item, count in self.examples.items()})

    def save(self, folder: Path) -> None:
        """Write this part of a model into an existing folder."""
        (folder / FILE_NAME).write_bytes(msgspec.json.encode(self, order="deterministic"))

    @classmethod
    def load(cls, folder: Path, manifest: Manifest) -> Self | None:
        """The part as saved, or None for a model without it. One that does not fit `manifest` raises a ValueError."""
        if FILE_NAME not in manifest.checksums:
            return None
        match = msgspec.json.decode((folder / FILE_NAME).read_bytes(), type=cls)
        levels = len(manifest.instrument.scale)
        stored = [criterion.level for criteria in match.criteria.by_item.values() for criterion in criteria]
        sizes = (match.criteria.levels, len(match.needed), len(match.blend))
        if sizes != (levels, levels - 1, levels + 3) or not set(stored) <= set(range(levels)) or match.chance >= 1:
            raise ValueError(f"{FILE_NAME} does not fit the manifest.")
        return match
