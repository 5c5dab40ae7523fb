"""The blind audit: a random sample of answers, which each rater scores without seeing any other score.

Every answer gets a random lot when it is added, and the lowest are drawn first. So a further draw first catches up on
later batches, and the sample is again a simple random one of the whole study.
"""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from sst_hf.statistics.agreement import Agreement, agreement
from sst_hf.studies import history
from sst_hf.studies.database import transaction
from sst_hf.studies.standing import ANSWERS
from sst_hf.studies.study import Study

SAMPLE_SIZE = 100
FEWEST_ANSWERS = 20  # below this, no agreement is stated

# The sample, without those who were excluded since
DRAWN = """audit CROSS JOIN answers ON answers.id = audit.answer JOIN protocols ON protocols.id = answers.protocol
    JOIN people ON people.id = protocols.person AND excluded = ''"""
_ELIGIBLE = f"{ANSWERS} JOIN models ON models.id = texts.model WHERE NOT owner AND excluded = ''"
_OF_TEXT = "decisions INDEXED BY decisions_by_text WHERE decisions.text = audit.text"
# `settles = id` marks the decisions of format 1, where raters shared one pile and one audit.
_SAMPLE = f"""SELECT answer, draw, lot, person, audit.model, audit.model_score,
    (SELECT person_score FROM {_OF_TEXT} AND reviewer = :rater AND blind AND undone_at IS NULL ORDER BY id DESC)
        AS blind_score,
    coalesce((SELECT NOT blind FROM {_OF_TEXT} AND (reviewer = :rater OR settles = id) ORDER BY id), 0) AS seen,
    EXISTS (SELECT 1 FROM taught WHERE taught.text = audit.text AND taught.model = audit.model) AS taught,
    audit.text IN (SELECT text FROM decisions WHERE blind AND settles = id AND undone_at IS NULL) AS from_format_1
    FROM {DRAWN} ORDER BY position"""


@dataclass(frozen=True)
class Audit:
    """How one rater's blind scores of the sample agree with the scores that one model gave when it was drawn."""

    rater: str
    model: str  # its identity
    agreement: Agreement  # with intervals over participants
    seen: int  # answers that the rater had decided before, with the model's score in view
    taught: int  # answers that the model had been taught
    draws: list[int]  # the events in which they were drawn
    whole_study: bool  # whether they are a random sample of the study as it is now, and not of earlier batches only


def draw(study: Study, size: int = SAMPLE_SIZE) -> int:
    """Enlarge the sample, and return by how much. Blanks and excluded people's answers are never drawn.

    Answers that were reviewed are drawn too: without those, the hard ones, agreement would come out too high.
    """
    with transaction(study.path, write=True) as database:
        rows = database.execute(
            f"""SELECT answers.id, texts.id, model_score, identity FROM {_ELIGIBLE}
            AND answers.id NOT IN (SELECT answer FROM audit) ORDER BY lot LIMIT ?""",
            (size,),
        ).fetchall()
        if rows:
            (eligible,) = database.execute(f"SELECT count(*) FROM {_ELIGIBLE}").fetchone()
            event = history.note(database, history.Draw(len(rows), eligible))
            database.executemany("INSERT INTO audit VALUES (NULL, ?, ?, ?, ?, ?)", [(event, *row) for row in rows])
    return len(rows)


def _unbroken_start(sample: pd.DataFrame) -> pd.DataFrame:
    """What counts of an unfinished sample: later answers are scored early only if they are common."""
    unscored = sample["blind_score"].isna()
    gaps = unscored & (sample["from_format_1"] == 0)
    return sample[(gaps.cumsum() == 0) & ~unscored]


def audits_in(database: sqlite3.Connection, scale: Sequence[int]) -> list[Audit]:
    """`audits`, of an open review file."""
    found = []
    for (rater,) in database.execute("SELECT name FROM raters ORDER BY rowid").fetchall():
        sample = pd.read_sql(_SAMPLE, database, params={"rater": rater})
        for model, drawn in sample.groupby("model", sort=False):
            done = _unbroken_start(drawn)
            if len(done) < FEWEST_ANSWERS:
                continue
            # An answer with a lower lot should be in this sample too, unless it had been drawn before.
            lower = database.execute(f"SELECT answers.id FROM {_ELIGIBLE} AND lot < ?", (done["lot"].max(),))
            accounted = {*done["answer"], *sample.loc[sample["draw"] < done["draw"].min(), "answer"]}
            whole_study = {answer for (answer,) in lower} <= accounted
            agreed = agreement(done["blind_score"], done["model_score"], scale, done["person"])
            counts = int(done["seen"].sum()), int(done["taught"].sum())
            found.append(Audit(rater, model, agreed, *counts, done["draw"].unique().tolist(), whole_study))
    return found


def audits(study: Study) -> list[Audit]:
    """A result for each rater and each model that they tested, once they have scored enough of its sample."""
    scale = study.instrument.scale
    with transaction(study.path) as database:
        return audits_in(database, scale)
