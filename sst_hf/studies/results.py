"""The tables that users see, where `score` is the one that counts. `score` starts with this, so it needs no SQLite."""

from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from sst_hf import __version__, columns
from sst_hf.scoring.model import Model
from sst_hf.scoring.totals import final_scores, is_decided, needs_review, totals
from sst_hf.tables import with_participant_columns

if TYPE_CHECKING:
    from sst_hf.studies.outcome import Outcome

SHOWN_CAUTIONS = 10


def score_tables(scored: pd.DataFrame, model: Model, blanks: str | None = None) -> dict[str, pd.DataFrame]:
    """The `answers` that `model` scored and nobody has reviewed, and their `totals` if they have participants."""
    answers = scored.drop(columns=columns.PROVENANCE, errors="ignore")
    tables = {"answers": answers.rename(columns=columns.UNREVIEWED_NAMES)}
    if "participant" in scored:
        found = totals(scored, model.instrument, blanks, model.manifest.is_measured)
        tables["totals"] = with_participant_columns(found, answers)
    return tables


def caution_lines(found: pd.DataFrame) -> list[str]:
    """For the terminal: who in a table with `participant` and `caution` has one, and why."""
    cautioned = found[found["caution"] != ""]
    lines = []
    for row in cautioned.head(SHOWN_CAUTIONS).to_dict("records"):
        session = f" [{row['session']}]" if row.get("session") else ""
        lines.append(f"Caution for {row['participant'][:40]!r}{session}: {row['caution']}.")
    if len(cautioned) > SHOWN_CAUTIONS:
        lines.append(f"... and {len(cautioned) - SHOWN_CAUTIONS:,} more, in the caution column of the totals.")
    return [*lines, "A caution changes no score. It flags all of that person's answers for review."] if lines else []


def answers_table(answers: pd.DataFrame) -> pd.DataFrame:
    """An outcome's answers as users see them, with the score that counts and who gave it."""
    first = answers[columns.ANSWER].assign(
        score=final_scores(answers),
        **{columns.NEW_SCORE: ""},
        scored_by=pd.array(["model", "person"], dtype="str").take(is_decided(answers).astype(np.intp)),
        needs_review=needs_review(answers),
    )
    first = first.join(answers[["confidence", "model_score", *columns.DECISION]])
    return first.join(answers.drop(columns=[*first.columns, *columns.PROVENANCE], errors="ignore"))


def _about(outcome: "Outcome") -> pd.DataFrame:
    about = {
        "study": outcome.name,
        "test": outcome.instrument.name,
        "model": ", ".join(dict.fromkeys(model.identity for model in outcome.models or [outcome.model])),
        "review_threshold": outcome.model.review_threshold,
        "sst-hf": __version__,
        **({"blanks": outcome.settings.blanks} if outcome.settings.blanks else {}),
    }
    return pd.DataFrame(about.items(), columns=["name", "value"])


def study_tables(outcome: "Outcome", log: pd.DataFrame | None = None) -> dict[str, pd.DataFrame]:
    """A study's `answers`, `totals`, `items`, `codebook` and `about`, and with a `log` of them its `decisions`."""
    from sst_hf.studies.analysis import analysis_tables  # here, since `score` needs none of it

    answers = outcome.answers
    found = with_participant_columns(outcome.totals(answers), answers)
    reasons = answers.groupby("participant")["exclusion_reason"].first()
    return {
        "answers": answers_table(answers),
        "totals": found.join(reasons, on="participant"),
        **({} if log is None else {"decisions": log}),
        "about": _about(outcome),
        **analysis_tables(outcome),
    }
