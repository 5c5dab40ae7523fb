"""The rows of `sst_ja`, and how each config divides them. Plain pandas, and seeded."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sst_hf.corpus import upstream
from sst_hf.errors import InputError
from sst_hf.instrument import SST

COLUMNS = ["cohort", "participant", "item", "word1", "word2", "response", "score", "rater1", "rater2", "origin"]
ANSWER, CRITERION, PSEUDO_ZERO = "answer", "criterion", "pseudo-zero"
SOURCES = ("responses", "criteria", "combination")  # what the paper's conditions train on
PAIRINGS = ("same-pair", "different-pair")
FOLDS = 5
SEED = 0

Splits = dict[str, pd.DataFrame]


@dataclass(frozen=True)
class Corpus:
    """Scored answers and criteria, both with `COLUMNS`."""

    answers: pd.DataFrame
    criteria: pd.DataFrame

    @classmethod
    def from_tables(cls, answers: pd.DataFrame, rubric: pd.DataFrame) -> Self:
        """From tables shaped like those of `upstream`."""
        criteria = rubric.assign(
            response=rubric["criterion"], score=rubric["points"], cohort="rubric", origin=CRITERION
        )
        return cls(_as_rows(answers.assign(score=answers["human_score"], origin=ANSWER)), _as_rows(criteria))

    @classmethod
    def load(cls) -> Self:
        """The authors' three cohorts and rubric, downloaded if need be."""
        return cls.from_tables(upstream.load_answers(), upstream.load_rubric())

    def cohort(self, *names: str) -> pd.DataFrame:
        """The answers of the named cohorts."""
        return self.answers[self.answers["cohort"].isin(names)]


def _as_rows(table: pd.DataFrame) -> pd.DataFrame:
    words = {item.id: item.words for item in SST.items + SST.retired}
    table = table.assign(word1=table["item"].map(words).str[0], word2=table["item"].map(words).str[1])
    numbers = {"score": "int64", "rater1": "Int64", "rater2": "Int64"}
    return table.reindex(columns=COLUMNS).astype(dict.fromkeys(COLUMNS, "str") | numbers)


def distinct(rows: pd.DataFrame) -> pd.DataFrame:
    """The first row of each item and text, compared exactly, as in the paper."""
    return rows.drop_duplicates(["item", "response"])


def found_in(rows: pd.DataFrame, others: pd.DataFrame) -> NDArray[np.bool_]:
    """Which of `rows` have their item and text among `others`."""
    known = set(zip(others["item"], others["response"], strict=True))
    return np.array([pair in known for pair in zip(rows["item"], rows["response"], strict=True)], dtype=bool)


def content_hash(tables: Iterable[pd.DataFrame]) -> str:
    """A short hash of the tables' columns and rows."""
    digest = hashlib.sha256()
    for table in tables:
        digest.update(table.to_csv(index=False, lineterminator="\n").encode())
    return digest.hexdigest()[:16]


def folds_by_group(groups: pd.Series, folds: int, seed: int = SEED) -> NDArray[np.intp]:
    """Each row's fold. A group's rows stay together."""
    group, names = pd.factorize(groups, sort=True)
    return np.asarray(np.random.default_rng(seed).permutation(len(names))[group] % folds)


def _folds_within_items(items: pd.Series) -> NDArray[np.intp]:
    """Each row's fold, with every item dealt evenly over the folds."""
    order = np.lexsort((np.random.default_rng(SEED).permutation(len(items)), pd.factorize(items, sort=True)[0]))
    return np.asarray(np.argsort(order) % FOLDS)


def with_pseudo_zeros(criteria: pd.DataFrame) -> pd.DataFrame:
    """The paper's stand-in for 0-point criteria: each item gets half as many again, drawn from the other items."""
    random, parts = np.random.default_rng(SEED), [criteria]
    for _, own in criteria.groupby("item", sort=False):
        foreign = criteria["response"][~criteria["response"].isin(own["response"])].unique()
        drawn = random.permutation(np.asarray(foreign))[: len(own) // 2]
        parts.append(own.head(len(drawn)).assign(response=pd.array(drawn, dtype="str"), score=0, origin=PSEUDO_ZERO))
    return pd.concat(parts, ignore_index=True)


def training_rows(source: str, answers: pd.DataFrame, criteria: pd.DataFrame) -> pd.DataFrame:
    """What one of `SOURCES` trains on. Among duplicates a criterion beats an answer, which beats a pseudo-zero."""
    if source == "responses":
        return answers
    rubric = with_pseudo_zeros(criteria)
    if source == "criteria":
        return rubric
    return distinct(pd.concat([criteria, answers, rubric[rubric["origin"] == PSEUDO_ZERO]]))


def _default(corpus: Corpus) -> Splits:
    part = folds_by_group(corpus.answers["participant"], 10)
    train = pd.concat([corpus.answers[part >= 2], corpus.criteria])
    return {"train": train, "validation": corpus.answers[part == 1], "test": corpus.answers[part == 0]}


def _by_participant(corpus: Corpus) -> Splits:
    fold_of_row, splits = folds_by_group(corpus.answers["participant"], FOLDS), {}
    for fold in range(FOLDS):
        splits[f"train_{fold}"] = pd.concat([corpus.answers[fold_of_row != fold], corpus.criteria])
        splits[f"test_{fold}"] = corpus.answers[fold_of_row == fold]
    return splits


def experiment1(corpus: Corpus, source: str, pairing: str, *, literal: bool = False) -> Splits:
    """Five folds of the pilot's distinct answers.

    `literal` leaves the test answers in training, as the paper's wording of its combination conditions does.
    """
    pilot, same_pair, splits = distinct(corpus.cohort("pilot")), pairing == "same-pair", {}
    fold_of_row = _folds_within_items(pilot["item"]) if same_pair else folds_by_group(pilot["item"], FOLDS)
    for fold in range(FOLDS):
        test = pilot[fold_of_row == fold]
        criteria = corpus.criteria if same_pair else corpus.criteria[~corpus.criteria["item"].isin(test["item"])]
        splits[f"train_{fold}"] = training_rows(source, pilot if literal else pilot[fold_of_row != fold], criteria)
        splits[f"test_{fold}"] = test
    return splits


def _experiment2(corpus: Corpus, source: str) -> Splits:
    train = training_rows(source, corpus.cohort("pilot"), corpus.criteria)
    return {"train": train, "test": distinct(corpus.cohort("study1"))}


def _retest(corpus: Corpus) -> Splits:
    train = pd.concat([corpus.cohort("pilot", "study1"), corpus.criteria])
    return {"train": train, "test": distinct(corpus.cohort("study2"))}


CONFIGS: dict[str, Callable[[Corpus], Splits]] = {
    "default": _default,
    **{
        f"exp1-{source}-{pairing}": partial(experiment1, source=source, pairing=pairing)
        for source in SOURCES
        for pairing in PAIRINGS
    },
    **{f"exp2-{source}": partial(_experiment2, source=source) for source in SOURCES},
    "by-participant": _by_participant,
    "retest": _retest,
    "rubric": lambda corpus: {"train": corpus.criteria},
}


def check_config(config: str) -> None:
    """Refuse a name that is not one of `CONFIGS`."""
    if config not in CONFIGS:
        raise InputError(f"sst_ja has no config {config!r}. Its configs are {', '.join(CONFIGS)}.")


def split(corpus: Corpus, config: str) -> Splits:
    """A config's splits by name: `train` and `test`, or with folds `train_0`, `test_0` and so on."""
    check_config(config)
    return {name: rows.reset_index(drop=True) for name, rows in CONFIGS[config](corpus).items()}


def train_test_pairs(splits: Splits) -> list[tuple[pd.DataFrame, pd.DataFrame]]:
    """Each test split with its training split."""
    return [(splits[name.replace("test", "train")], rows) for name, rows in splits.items() if name.startswith("test")]
