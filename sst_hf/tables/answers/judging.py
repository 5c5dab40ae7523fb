"""Whether answers suit their items, as a model sees it.

Every test compares: the same answers under other items. So a poor model or poor answers prove nothing either way.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from sst_hf.instrument import Instrument
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.items import ItemFinder
from sst_hf.tables.answers.table import SAMPLE_ROWS
from sst_hf.tables.formats.grid import Texts
from sst_hf.tables.options import ReadOptions

Floats = NDArray[np.float64]
Judge = Callable[[list[str], list[str]], Floats]  # items and responses to expected scores, from 0 to 1

PLAIN = 3.0  # evidence, in standard errors, that chance gives about once in a thousand times
_MOST_ITEMS, _MOST_ANSWERS, _LONGEST = 30, 12, 200


class Job(NamedTuple):
    """What every step of one reading needs."""

    finder: ItemFinder
    options: ReadOptions
    scored: bool = False
    judge: Judge | None = None

    @property
    def instrument(self) -> Instrument:
        return self.finder.instrument


class Rival(NamedTuple):
    """The order that suits the answers best, and how it compares with the order proposed."""

    order: list[str]
    in_doubt: bool = False  # it is better, perhaps by chance
    wins: bool = False  # it is better beyond doubt


def by_item(items: Texts, responses: Texts) -> dict[str, Texts]:
    """Some of the responses to each item."""
    step = max(1, len(items) // SAMPLE_ROWS) | 1
    items, responses = items[::step], responses[::step]
    return {item: responses[items == item] for item in sorted(set(items.tolist()))[: 2 * _MOST_ITEMS]}


def support(job: Job, items: Sequence[str], answers: Sequence[Texts], most: int = 3) -> float:
    """The evidence, from at `most` so many each, that each item's `answers` suit it better than other items."""
    samples = _samples(job, items, answers, most)
    if job.judge is None or len(samples) < 2:
        return 0
    names, texts = sorted(samples), [text for item in sorted(samples) for text in samples[item]]
    places = np.repeat(np.arange(len(names)), [len(samples[item]) for item in names])
    shifts = (0, 1, len(names) // 2, -1)
    asked = [names[place] for shift in shifts for place in (places + shift) % len(names)]
    own, *others = job.judge(asked, texts * len(shifts)).reshape(len(shifts), -1)
    return _evidence(own - np.mean(others, axis=0))


def rival(job: Job, items: Sequence[str], answers: Sequence[Texts]) -> Rival:
    """Score the `answers` of each item against every item, and find the order that suits them best."""
    samples = _samples(job, items, answers, _MOST_ANSWERS)
    if job.judge is None or len(samples) < 2:
        return Rival(list(items))
    from scipy.optimize import linear_sum_assignment

    names, texts = list(samples), [text for sample in samples.values() for text in sample]
    given = np.repeat(np.arange(len(names)), [len(sample) for sample in samples.values()])
    turn = np.concatenate([np.arange(len(sample)) for sample in samples.values()])
    scores = job.judge(names * len(texts), [text for text in texts for _ in names]).reshape(len(texts), -1)
    gains = scores - scores[np.arange(len(texts)), given][:, None]

    def best(used: NDArray[np.bool_]) -> NDArray[np.intp]:
        totals = 0.01 * np.eye(len(names))  # a tie goes to the order proposed
        np.add.at(totals, given[used], gains[used])
        return np.asarray(linear_sum_assignment(totals, maximize=True)[1])

    order, turns = best(turn >= 0), turn.max() + 1
    gained = gains[np.arange(len(texts)), order[given]]
    # An order fitted to these answers flatters itself, so each answer also tests one that was fitted without it
    held_out = np.concatenate([gains[turn == n, best(turn != n)[given[turn == n]]] for n in range(turns)])
    moved = held_out[held_out != 0]
    wins = _evidence(moved) > PLAIN and moved.mean() > 0.15
    if job.instrument.is_sst:  # few people leave little to hold out, but here the judge is known to be good
        noise = scores[np.arange(len(names)) != order[given][:, None]].std()
        wins = wins or gained.mean() > max(0.12 * np.sqrt(turns) + 0.35, 2.6 * noise) / np.sqrt(turns)
    better = dict(zip(names, (names[place] for place in order), strict=True))
    in_doubt = wins or gained.sum() > 0.35 * np.sqrt(max(turns, 3))
    return Rival([better.get(item, item) for item in items], bool(in_doubt), bool(wins))


def _samples(job: Job, items: Sequence[str], answers: Sequence[Texts], most: int) -> dict[str, list[str]]:
    """A few different answers to each of some items. The choice does not depend on the order of rows."""
    samples: dict[str, list[str]] = {}
    for item, texts in zip(items, answers, strict=True):
        if item in job.instrument.by_id and len(samples) < _MOST_ITEMS:
            mixed = sorted(set(texts[:SAMPLE_ROWS].tolist()), key=lambda text: crc32(text.encode()))
            if sample := [text[:_LONGEST] for text in mixed[: 2 * most] if not headers.is_nothing(text)][:most]:
                samples[item] = sample
    return samples


def _evidence(differences: Floats) -> float:
    """How far the differences lean above zero, in standard errors. Tiny ones count for little."""
    return float(differences.sum() / np.sqrt((differences**2).sum() + 0.1))
