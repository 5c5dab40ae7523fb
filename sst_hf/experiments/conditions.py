"""Every condition that can be run: what it trains on, and what it is tested on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from sst_hf.corpus import guide, splits, upstream
from sst_hf.corpus.mind_ca import load_mind_ca
from sst_hf.corpus.splits import Corpus
from sst_hf.errors import InputError
from sst_hf.instrument import SST
from sst_hf.training.data import TrainingData
from sst_hf.training.splits import scored_answers, training_data

EXPERIMENT1 = [name for name in splits.CONFIGS if name.startswith("exp1")]
EXPERIMENT2 = [name for name in splits.CONFIGS if name.startswith("exp2")]
CURVE = {f"curve-{share}": share for share in range(0, 101, 10)}  # the percentage of the pilot in training
REVIEWED = (100, 200, 300, 600, 900)
RANDOM_DRAWS = 3
MIND_CA_FOLDS = 10
RUBRIC_ALONE = "rubric-alone"


class Trial(NamedTuple):
    """One fit, and the human-scored answers that test it."""

    data: TrainingData
    test: pd.DataFrame


Predict = Callable[[Trial], pd.DataFrame]  # `model_score` and `confidence` for each test row


@dataclass(frozen=True)
class Condition:
    part: str
    name: str
    trials: Callable[[Predict], list[Trial]]  # only the cold start needs predictions to know what it trains on


def _from_splits(part: str, name: str, make: Callable[[], splits.Splits]) -> Condition:
    def trials(_: Predict) -> list[Trial]:
        return [Trial(training_data(train), scored_answers(test)) for train, test in splits.train_test_pairs(make())]

    return Condition(part, name, trials)


def _on_study1(corpus: Corpus, *training: pd.DataFrame) -> Trial:
    return Trial(training_data(pd.concat(training)), scored_answers(splits.distinct(corpus.cohort("study1"))))


def _sample(rows: pd.DataFrame, count: int, seed: int) -> pd.DataFrame:
    """With one seed, a larger sample contains every smaller one."""
    return rows[np.random.default_rng(seed).permutation(len(rows)) < count]


def _curve(corpus: Corpus, percentage: int, _: Predict) -> list[Trial]:
    pilot = splits.distinct(corpus.cohort("pilot"))
    answers = _sample(pilot, round(len(pilot) * percentage / 100), splits.SEED)
    source = "combination" if percentage else "criteria"
    return [_on_study1(corpus, splits.training_rows(source, answers, corpus.criteria))]


def _reviewed(corpus: Corpus, count: int | None, predict: Predict) -> list[Trial]:
    """The rubric's model scores the pilot, and a person's scores replace those that it is least sure of."""
    pilot = corpus.cohort("pilot")
    confidence = predict(Trial(training_data(corpus.criteria), scored_answers(pilot)))["confidence"].to_numpy()
    least_sure_first = splits.distinct(pilot.assign(confidence=confidence)).sort_values("confidence", kind="stable")
    return [_on_study1(corpus, corpus.criteria, least_sure_first.iloc[:count])]


def _random(corpus: Corpus, count: int, _: Predict) -> list[Trial]:
    pilot = splits.distinct(corpus.cohort("pilot"))
    return [_on_study1(corpus, corpus.criteria, _sample(pilot, count, seed)) for seed in range(RANDOM_DRAWS)]


def _dropped_pairs(_: Predict) -> list[Trial]:
    instrument = replace(SST, name="the four dropped pairs", items=SST.retired, retired=())
    key, answers = guide.load_key(), upstream.load_answers(retired=True)
    data = TrainingData(instrument, rubric=key[key["item"].isin(instrument.by_id)].reset_index(drop=True))
    return [Trial(data, splits.distinct(answers[answers["item"].isin(instrument.by_id)]))]


def _mind_ca(folder: Path, folds_to_run: int) -> Condition:
    if not 1 <= folds_to_run <= MIND_CA_FOLDS:
        raise InputError(f"--mind-ca-folds must be from 1 to {MIND_CA_FOLDS}.")
    instrument, answers = load_mind_ca(folder)  # now, so that a wrong folder is refused before any training
    fold_of = splits.folds_by_group(answers["participant"], MIND_CA_FOLDS)
    trials = [
        Trial(TrainingData(instrument, answers[fold_of != fold].reset_index(drop=True)), answers[fold_of == fold])
        for fold in range(folds_to_run)
    ]
    return Condition("mind-ca", "mind-ca", lambda _: trials)


def all_conditions(corpus: Corpus, mind_ca: Path | None = None, mind_ca_folds: int = MIND_CA_FOLDS) -> list[Condition]:
    """Every condition, in the order in which they run. `mind_ca` is the folder of that corpus, if it is to run."""

    def configs(part: str, names: list[str]) -> list[Condition]:
        return [_from_splits(part, name, partial(splits.split, corpus, name)) for name in names]

    literal = partial(splits.experiment1, corpus, "combination", literal=True)
    return [
        *configs("exp2", EXPERIMENT2),
        *configs("exp1", EXPERIMENT1),
        *(_from_splits("literal", f"literal-{pairing}", partial(literal, pairing)) for pairing in splits.PAIRINGS),
        *(Condition("curve", name, partial(_curve, corpus, share)) for name, share in CURVE.items()),
        *configs("retest", ["retest"]),
        Condition("cold-start", RUBRIC_ALONE, lambda _: [_on_study1(corpus, corpus.criteria)]),
        *(Condition("cold-start", f"reviewed-{n or 'all'}", partial(_reviewed, corpus, n)) for n in (*REVIEWED, None)),
        *(Condition("cold-start", f"random-{count}", partial(_random, corpus, count)) for count in REVIEWED),
        Condition("dropped-pairs", "dropped-pairs", _dropped_pairs),
        *([_mind_ca(mind_ca, mind_ca_folds)] if mind_ca else []),
    ]


def select(conditions: Sequence[Condition], only: Sequence[str]) -> list[Condition]:
    """The conditions that `only` names, or whose part it names. All, if it is empty. `raters` names none."""
    parts = ["raters", *dict.fromkeys(condition.part for condition in conditions)]
    singles = [condition.name for condition in conditions if condition.name not in parts]
    for name in only:
        if name == "mind-ca" and name not in parts:
            raise InputError("Say where MIND-CA is, with --mind-ca FOLDER.")
        if name not in parts + singles:
            raise InputError(f"There is no {name!r}. Parts: {', '.join(parts)}. Conditions: {', '.join(singles)}.")
    return [condition for condition in conditions if not only or {condition.part, condition.name} & set(only)]
