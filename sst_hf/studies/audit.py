"""The blind audit: a random sample of answers, scored by a person who cannot see the model's score."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from sst_hf.statistics import agreement as metrics
from sst_hf.studies.database import transaction

SAMPLE_SIZE = 100
FEWEST_ANSWERS = 20  # below this, no agreement is stated

_MODEL = "(SELECT json_extract(model, '$.identity') FROM study)"
_BLIND_SCORE = (
    "(SELECT score FROM decisions WHERE decisions.text = answers.text AND source = 'audit' AND undone_at IS NULL "
    "ORDER BY id DESC LIMIT 1)"
)
_REVIEWED_FIRST = (
    "SELECT text FROM decisions WHERE id IN (SELECT min(id) FROM decisions GROUP BY text) AND source != 'audit'"
)
# The latest sample. Each model has its own.
SAMPLE = f"""
    SELECT position, participant, text, audit.model, audit.model_score, {_BLIND_SCORE} AS blind_score
    FROM audit JOIN answers ON answers.id = audit.answer
    WHERE audit.model = (SELECT model FROM audit ORDER BY position DESC LIMIT 1)
"""


@dataclass(frozen=True)
class Audit:
    agreement: metrics.Agreement  # of the blind scores with the model's, with intervals over participants
    model: str  # the identity of the model that was tested
    seen: int  # answers that had been reviewed before, with the model's score in view


def draw(path: Path, size: int = SAMPLE_SIZE) -> int:
    """Enlarge the sample, and return by how much. Every answer that is not blank has the same chance.

    Answers that were reviewed are drawn too: without those, the hard ones, agreement would come out too high.
    """
    with transaction(path, write=True) as database:
        return database.execute(
            f"""INSERT INTO audit (answer, model_score, model)
            SELECT answers.id, model_score, {_MODEL} FROM answers JOIN texts ON texts.id = answers.text
            WHERE note != 'empty' AND answers.id NOT IN (SELECT answer FROM audit WHERE model = {_MODEL})
            ORDER BY random() LIMIT ?""",
            (size,),
        ).rowcount


def agreement(path: Path, scale: Sequence[int]) -> Audit | None:
    """The result of the latest sample, or None while too little of it is scored.

    Of an unfinished sample only the unbroken start counts: later answers are settled early only if they are common.
    """
    with transaction(path) as database:
        sample = pd.read_sql(
            f"SELECT *, text IN ({_REVIEWED_FIRST}) AS seen FROM ({SAMPLE}) ORDER BY position", database
        )
    done = sample[sample["blind_score"].isna().cumsum() == 0]
    if len(done) < FEWEST_ANSWERS:
        return None
    people = pd.factorize(done["participant"])[0]
    agreed = metrics.agreement(done["blind_score"], done["model_score"], scale, people)
    return Audit(agreed, done["model"].iloc[0], int(done["seen"].sum()))
