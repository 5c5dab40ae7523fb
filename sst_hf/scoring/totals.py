"""Each participant's total, with its interval, and who has none because they dropped out."""

import numpy as np
import pandas as pd

from sst_hf import columns
from sst_hf.errors import InputError
from sst_hf.instrument import Instrument

DROPOUT_SHARE = 0.25  # blanks to the end on this share of the items (5 of the SST's 20) mean that someone stopped
DROPOUT_MINIMUM = 3
NORMAL_95 = 1.96


def _dropped_out(blank: pd.Series, person: np.ndarray, instrument: Instrument) -> np.ndarray:
    """Per participant: whether their rows, in the order given, end in a long run of blanks."""
    backwards = blank[::-1].astype(int).groupby(person[::-1]).cumprod()
    run = np.bincount(person[::-1], backwards)
    items = len(instrument.items)
    return np.asarray(run >= min(items, max(DROPOUT_MINIMUM, DROPOUT_SHARE * items)))


def _variance(scored: pd.DataFrame, instrument: Instrument) -> np.ndarray:
    probabilities = scored[columns.probabilities(instrument.scale)].to_numpy(float)
    scale = np.array(instrument.scale)
    return np.asarray((probabilities * (scale - (probabilities @ scale)[:, None]) ** 2).sum(1))


def is_decided(scored: pd.DataFrame) -> np.ndarray:
    """Per answer: whether it has a `person_score`."""
    return np.asarray(scored["person_score"].notna()) if "person_score" in scored else np.zeros(len(scored), bool)


def final_scores(scored: pd.DataFrame) -> pd.Series:
    """Per answer, the score that counts: a person's, or else the model's."""
    if "person_score" not in scored:
        return scored["model_score"]
    return scored["person_score"].fillna(scored["model_score"]).astype(int)


def totals(scored: pd.DataFrame, instrument: Instrument) -> pd.DataFrame:
    """One row per participant, in order of appearance, from `Model.score_answers`'s table.

    A `person_score`, where there is one, is taken as certain. The interval is where a psychologist's total
    would lie 95 times in 100.
    """
    if (repeated := scored.duplicated(["participant", "item"])).any():
        first = scored[repeated].iloc[0]
        raise InputError(f"Participant {first['participant']} answers {first['item']} twice, so has no one total.")
    person, names = pd.factorize(scored["participant"], use_na_sentinel=False)

    def per_person(values: pd.Series | np.ndarray) -> np.ndarray:
        return np.bincount(person, np.asarray(values, dtype=float), len(names))

    blank = scored["note"] == "empty"
    by_model, score = ~is_decided(scored), final_scores(scored)
    total = per_person(score)
    centre = per_person(np.where(by_model, scored["expected_score"], score))
    margin = NORMAL_95 * np.sqrt(per_person(_variance(scored, instrument) * by_model))
    lowest, highest = (len(instrument.items) * end for end in (instrument.scale[0], instrument.scale[-1]))
    missing = len(instrument.items) - np.bincount(person, minlength=len(names))
    incomplete = (missing > 0) | _dropped_out(blank, person, instrument)

    def if_complete(values: np.ndarray) -> pd.Series:
        return pd.Series(values.round().clip(lowest, highest)).astype("Int64").mask(incomplete)

    return pd.DataFrame(
        {
            "participant": names,
            "total": if_complete(total),
            "total_low": if_complete(np.minimum(centre - margin, total)),
            "total_high": if_complete(np.maximum(centre + margin, total)),
            "status": np.where(incomplete, "incomplete", "complete"),
            "answered": per_person(~blank).astype(int),
            "empty": per_person(blank).astype(int),
            "missing": missing,
            "flagged": per_person(scored["flagged"] & by_model).astype(int),
        }
    )
