"""Each protocol's total, with its interval, and which have none. A protocol is one person's answers in one session."""

import numpy as np
import pandas as pd

from sst_hf import columns
from sst_hf.errors import InputError
from sst_hf.instrument import Instrument

BLANK_SHARE = 0.25  # blanks on this share of the items (5 of the SST's 20) mean that someone stopped
NORMAL_95 = 1.96


def protocol_numbers(answers: pd.DataFrame) -> np.ndarray:
    """Per answer, its protocol's row in `totals`."""
    numbers = pd.factorize(answers["participant"], use_na_sentinel=False)[0]
    if "session" in answers:
        sessions, names = pd.factorize(answers["session"], use_na_sentinel=False)
        numbers = pd.factorize(numbers * len(names) + sessions)[0]
    return np.asarray(numbers)


def _variance(scored: pd.DataFrame, instrument: Instrument) -> np.ndarray:
    probabilities = scored[columns.probabilities(instrument.scale)].to_numpy(float)
    scale = np.array(instrument.scale)
    return np.asarray((probabilities * (scale - (probabilities @ scale)[:, None]) ** 2).sum(1))


def is_decided(scored: pd.DataFrame) -> np.ndarray:
    """Per answer: whether it has a `person_score`."""
    return np.asarray(scored["person_score"].notna()) if "person_score" in scored else np.zeros(len(scored), bool)


def needs_review(scored: pd.DataFrame) -> pd.Series:
    """Per answer: whether it is flagged and undecided, or its raters differ."""
    return (scored["flagged"] & ~is_decided(scored)) | scored.get("disputed", False)


def final_scores(scored: pd.DataFrame) -> pd.Series:
    """Per answer, the score that counts: a person's, or else the model's."""
    if "person_score" not in scored:
        return scored["model_score"]
    return scored["person_score"].fillna(scored["model_score"]).astype(int)


def totals(
    scored: pd.DataFrame, instrument: Instrument, blanks: str | None = None, measured: bool = True
) -> pd.DataFrame:
    """One row per protocol, in order of appearance, from `Model.score_answers`'s table.

    A protocol has no total if it is `unfinished`, lacks an item, or has a quarter or more of its items blank. With
    `blanks="zero"`, any number may be. A `person_score` is taken as certain, and a blank that has one as answered.
    The interval is where a psychologist's total would lie 95 times in 100. A model that was never `measured`
    claims none, until a person has scored every answer.
    """
    protocol = protocol_numbers(scored)
    repeated = pd.DataFrame({"protocol": protocol, "item": scored["item"]}).duplicated()
    if repeated.any():
        first = scored[repeated].iloc[0]
        raise InputError(f"Participant {first['participant']} answers {first['item']} twice, so has no one total.")
    first_rows = scored.iloc[np.unique(protocol, return_index=True)[1]].reset_index(drop=True)

    def summed(values: pd.Series | np.ndarray) -> np.ndarray:
        return np.bincount(protocol, np.asarray(values, dtype=float), len(first_rows))

    def counted(chosen: pd.Series | np.ndarray) -> np.ndarray:
        return summed(chosen).astype(int)

    by_model, score = ~is_decided(scored), final_scores(scored)
    blank = scored["note"] == "empty"
    total = summed(score)
    centre = summed(np.where(by_model, scored["expected_score"], score))
    margin = NORMAL_95 * np.sqrt(summed(_variance(scored, instrument) * by_model))
    items = len(instrument.items)
    missing = items - np.bincount(protocol, minlength=len(first_rows))
    incomplete = missing > 0
    if "unfinished" in scored:
        incomplete |= counted(scored["unfinished"]) > 0
    if blanks != "zero":
        incomplete |= counted(blank & by_model) >= BLANK_SHARE * items

    no_interval = incomplete | ((counted(by_model & ~blank) > 0) & (not measured))

    def as_total(values: np.ndarray, unknown: np.ndarray) -> pd.Series:
        on_scale = values.round().clip(items * instrument.scale[0], items * instrument.scale[-1])
        return pd.Series(on_scale).astype("Int64").mask(unknown)

    return first_rows.filter(["participant", *columns.SESSION_AND_GROUP]).assign(
        total=as_total(total, incomplete),
        total_low=as_total(np.minimum(centre - margin, total), no_interval),
        total_high=as_total(np.maximum(centre + margin, total), no_interval),
        status=np.where(incomplete, "incomplete", "complete"),
        answered=counted(~blank),
        empty=counted(blank),
        missing=missing,
        flagged=counted(needs_review(scored)),
        caution=first_rows.get("caution", ""),
    )
