"""The tables that users see, where `score` is the one that counts. Importing this needs no SQLite."""

from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from sst_hf import __version__, columns
from sst_hf.instrument import Instrument
from sst_hf.scoring.totals import final_scores, is_decided, totals
from sst_hf.tables import with_participant_columns

if TYPE_CHECKING:
    from sst_hf.studies.outcome import Outcome


def score_tables(scored: pd.DataFrame, instrument: Instrument, blanks: str | None = None) -> dict[str, pd.DataFrame]:
    """The `answers` that nobody has reviewed, and their `totals` if they have participants."""
    answers = scored.drop(columns=columns.PROVENANCE, errors="ignore")
    tables = {"answers": answers.rename(columns=columns.UNREVIEWED_NAMES)}
    if "participant" in scored:
        tables["totals"] = with_participant_columns(totals(scored, instrument, blanks), answers)
    return tables


def study_tables(outcome: "Outcome", log: pd.DataFrame | None = None) -> dict[str, pd.DataFrame]:
    """A study's `answers`, `totals` and `about`, and with a `log` of them its `decisions`."""
    answers, decided = outcome.answers, is_decided(outcome.answers)
    first = answers[columns.ANSWER].assign(score=final_scores(answers), **{columns.NEW_SCORE: ""})
    first = first.assign(scored_by=np.where(decided, "person", "model"), needs_review=answers["flagged"] & ~decided)
    first = first.join(answers[["confidence", "model_score", *columns.DECISION]])
    about = {"study": outcome.name, "test": outcome.instrument.name, "model": outcome.model.identity}
    about |= {"review_threshold": str(outcome.model.review_threshold), "sst-hf": __version__}
    return {
        "answers": first.join(answers.drop(columns=[*first.columns, *columns.PROVENANCE], errors="ignore")),
        "totals": score_tables(answers, outcome.instrument)["totals"],
        **({} if log is None else {"decisions": log}),
        "about": pd.DataFrame(about.items(), columns=["name", "value"]),
    }
