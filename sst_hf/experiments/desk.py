"""Playing a scored data set through the self-refitting desk, with its human scores as the reviewer's decisions."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from sst_hf import columns
from sst_hf.studies import adding, decisions, learning
from sst_hf.studies.outcome import outcome
from sst_hf.studies.study import Study
from sst_hf.tables.writing import SCRATCH_PREFIX
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.refit import first_model

LEVELS = (0.95, 0.98)


@dataclass(frozen=True)
class Moment:
    decisions: int
    accuracy: float  # of all answers' scores as they stand
    estimate: float | None  # the desk's own, of the same
    can_stop: bool


def _as_study(answers: pd.DataFrame, seed: int) -> pd.DataFrame:
    """The answers that are not blank, in a random order. A second attempt at an item counts as another person's."""
    answers = answers[answers["response"].str.strip() != ""].sample(frac=1, random_state=seed, ignore_index=True)
    attempt = answers.groupby(["participant", "item"]).cumcount().astype(str)
    return answers.assign(participant=answers["participant"].astype(str) + "/" + attempt)


def _as_scored(study: Study, answers: pd.DataFrame) -> pd.DataFrame:
    """Each answer's `human_score`, its `model_score` in the study, and the ID of its `card`."""
    found = outcome(study, agreement=False)
    return found.answers.assign(card=found.origins["text"]).merge(answers, on=["participant", "item"])


def _choose(study: Study, in_random_order: list[int] | None, decided: int) -> dict[int, str]:
    """The next cards, each with the source of its decision."""
    if in_random_order is not None:
        return dict.fromkeys(in_random_order[decided : decided + learning.DEAL], "review")
    return {card["id"]: learning.BLIND if learning.is_blind(card) else "review" for card in learning.deal(study)}


def play(start: TrainingData, answers: pd.DataFrame, at_random: bool = False, seed: int = 0) -> Iterator[Moment]:
    """Review until the desk says to stop, or `at_random` until the last of `LEVELS`. Both refit at the same pace.

    A card gets the score that most of its answers were given.
    """
    answers = _as_study(answers, seed)
    with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX) as folder:
        study = adding.start(Path(folder, "study.sqlite"), "played", answers[columns.ANSWER], first_model(start))
        scored = _as_scored(study, answers)
        truth = scored.value_counts(["card", "human_score"]).reset_index().groupby("card")["human_score"].first()
        order = np.random.default_rng(seed).permutation(truth.index).tolist() if at_random else None
        decided: list[int] = []
        while chosen := _choose(study, order, len(decided)):
            decisions.record(study, [decisions.Decision(card, int(truth[card]), by) for card, by in chosen.items()])
            decided += chosen
            if learning.status(study).refit_is_due:
                learning.refit(study, start)
                scored = _as_scored(study, answers)
            final = scored["card"].map(truth).where(scored["card"].isin(decided), scored["model_score"])
            accuracy, now = float((final == scored["human_score"]).mean()), learning.status(study)
            yield Moment(len(decided), accuracy, now.accuracy, now.can_stop)
            if at_random and accuracy >= LEVELS[-1]:
                return


def summary(moments: list[Moment]) -> str:
    """The decisions that each of `LEVELS` took, how far off the desk's estimate was, and where it said to stop."""
    lines = []
    for level in LEVELS:
        needed = next((moment.decisions for moment in moments if moment.accuracy >= level), None)
        lines.append(f"{level:.0%} right after {needed:,} decisions" if needed else f"{level:.0%} not reached")
    gaps = [moment.estimate - moment.accuracy for moment in moments if moment.estimate is not None]
    if gaps:
        lines.append(f"its estimate less the truth: {min(gaps):+.3f} to {max(gaps):+.3f}")
    last = moments[-1]
    if last.can_stop:
        lines.append(f"it stopped after {last.decisions:,}, at {last.accuracy:.3f} (estimate {last.estimate:.3f})")
    return "; ".join(lines)
