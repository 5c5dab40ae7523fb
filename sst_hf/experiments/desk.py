"""Playing a scored data set through the self-refitting desk, with its human scores as the reviewer's decisions."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from sst_hf import columns
from sst_hf.scoring.totals import final_scores
from sst_hf.studies import adding, cards, decisions, learning
from sst_hf.studies.keys import answer_key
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


def _true_scores(study: Study, answers: pd.DataFrame) -> pd.Series:
    """By card: the score that most of its answers were given."""
    given = answers.groupby(["item", answers["response"].map(answer_key)])["human_score"]
    commonest = given.agg(lambda scores: scores.value_counts().idxmax())
    texts = pd.DataFrame(cards.blind(study, None, "all")).set_index("id")
    keys = zip(texts["item"], texts["response"].map(answer_key), strict=True)
    return pd.Series(commonest.loc[list(keys)].to_numpy(), texts.index)


def play(start: TrainingData, answers: pd.DataFrame, at_random: bool = False, seed: int = 0) -> Iterator[Moment]:
    """Review until the desk says to stop, or `at_random` until the last of `LEVELS`. Both refit at the same pace."""
    answers = _as_study(answers, seed)
    with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX) as folder:
        study = adding.start(Path(folder, "study.sqlite"), "played", answers[columns.ANSWER], first_model(start))
        truth = _true_scores(study, answers)
        shuffled = np.random.default_rng(seed).permutation(truth.index).tolist()
        now = learning.status(study)
        while True:
            if at_random:
                chosen = [(card, "review") for card in shuffled[now.decided : now.decided + learning.DEAL]]
            else:
                chosen = [
                    (card["id"], learning.BLIND if learning.is_blind(card) else "review")
                    for card in learning.deal(study)
                ]
            if not chosen:
                return
            decisions.record(study, [decisions.Decision(card, int(truth[card]), source) for card, source in chosen])
            now = learning.status(study)
            if now.refit_is_due:
                learning.refit(study, start)
                now = learning.status(study)
            scored = outcome(study, agreement=False).answers.merge(answers, on=["participant", "item"])
            accuracy = float((final_scores(scored) == scored["human_score"]).mean())
            yield Moment(now.decided, accuracy, now.accuracy, now.can_stop)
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
