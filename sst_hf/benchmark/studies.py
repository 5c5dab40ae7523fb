"""Keeping a large study: adding to it, reporting on it, migrating it, and refitting at the desk."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import pandas as pd

from sst_hf.benchmark.timing import Row, command, seconds
from sst_hf.columns import ANSWER
from sst_hf.instrument import SST
from sst_hf.scoring.model import load
from sst_hf.studies import adding, decisions, learning
from sst_hf.studies.database import transaction
from sst_hf.studies.keys import answer_key
from sst_hf.studies.migrations import APPLICATION_ID
from sst_hf.studies.records import record_of
from sst_hf.studies.scoring import MODEL_COLUMNS, model_values
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.refit import first_model

BATCH = 10  # people
DECISIONS = 300  # before the timed refit

# The columns of a format 1 review file, which is all that its migration reads
_FORMAT_1 = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = 1;
CREATE TABLE study (name, instrument, model);
CREATE TABLE texts (id INTEGER PRIMARY KEY AUTOINCREMENT, item, normalised, {MODEL_COLUMNS});
CREATE TABLE answers (id INTEGER PRIMARY KEY, participant TEXT, text INTEGER, response, other_columns);
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY, token, text INTEGER, score, source, reviewer, decided_at, model_score, model, undone_at
);
CREATE TABLE audit (position INTEGER PRIMARY KEY, answer INTEGER, model_score, model);
CREATE TABLE withdrawn (digest);
CREATE INDEX answers_by_text ON answers (text);
CREATE INDEX decisions_by_text ON decisions (text);
CREATE VIEW standing AS SELECT * FROM decisions;
"""


def write_format_1(answers: pd.DataFrame, path: Path) -> None:
    """Write `answers` as a review file of format 1, scored by the packaged model, with every tenth text decided."""
    model = load()
    scored = model.score_answers(answers).assign(key=answers["response"].map(answer_key))
    scored["text"] = scored.groupby(["item", "key"], sort=False).ngroup() + 1
    texts = scored.drop_duplicates("text")
    rows = zip(texts[["text", "item", "key"]].to_numpy().tolist(), model_values(texts, model), strict=True)
    about = "old", json.dumps(model.instrument.to_dict()), json.dumps(asdict(record_of(model)))
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(_FORMAT_1)
        database.execute("INSERT INTO study VALUES (?, ?, ?)", about)
        database.executemany("INSERT INTO texts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (a + b for a, b in rows))
        given = scored[["participant", "text", "response"]].to_numpy().tolist()
        database.executemany("INSERT INTO answers VALUES (NULL, ?, ?, ?, '{}')", given)
        database.execute(
            """INSERT INTO decisions SELECT NULL, 'token' || id, id, model_score, 'review', 'A',
            '2025-01-01T00:00:00+00:00', model_score, ?, NULL FROM texts WHERE id % 10 = 0""",
            (model.identity,),
        )


def large_study(answers: pd.DataFrame, folder: Path) -> Iterator[Row]:
    """Time commands on a study of all but the last few people in `answers`. `folder` is for scratch files."""
    first, batch = answers[ANSWER][: -BATCH * len(SST.items)], answers[ANSWER][-BATCH * len(SST.items) :]
    first.to_csv(folder / "first.csv", index=False)
    batch.to_csv(folder / "batch.csv", index=False)
    people = f"{first['participant'].nunique():,} people"
    usage = command("review", "add", "large.sqlite", "first.csv", folder=folder)
    yield Row(f"`review add`, {people} to a new study", str(usage))

    (folder / "apart").mkdir()  # a new study is compared with those beside it
    alone = command("review", "add", "apart/small.sqlite", "batch.csv", folder=folder)
    usage = command("review", "add", "large.sqlite", "batch.csv", folder=folder)
    compared = f"{usage.seconds / alone.seconds:.1f} × adding them to a new study"
    yield Row(f"`review add`, {BATCH} more to that study", str(usage), compared)
    yield Row("`report` on that study", str(command("report", "large.sqlite", "-o", "report.html", folder=folder)))

    write_format_1(first, folder / "old.sqlite")
    migrating, migrated = (command("review", "status", "old.sqlite", folder=folder) for _ in range(2))
    compared = f"{migrating.seconds / migrated.seconds:.1f} × opening it afterwards"
    yield Row(f"`review status`, migrating {people} from format 1", str(migrating), compared)


def desk_refit(real: TrainingData, folder: Path) -> Row:
    """Time one refit of a model that began from the rubric, once `DECISIONS` answers of Study 1 are decided."""
    start, answers = TrainingData(SST, rubric=real.rubric), real.answers[real.answers["cohort"] == "study1"]
    study = adding.start(folder / "desk.sqlite", "desk", answers[ANSWER], first_model(start))
    keys = zip(answers["item"], answers["response"].map(answer_key), strict=True)
    human_scores = dict(zip(keys, answers["human_score"].tolist(), strict=True))
    with transaction(study.path) as database:
        texts = database.execute("SELECT id, item, answer_key FROM texts WHERE NOT owner LIMIT ?", (DECISIONS,))
        made = [
            decisions.Decision(id, human_scores[item, key], "review" if id % 5 else learning.BLIND, "A")
            for id, item, key in texts
        ]
    decisions.record(study, made)
    taken = seconds(lambda: learning.refit(study, start))
    return Row(f"The desk's refit and rescoring, Study 1 after {len(made)} decisions", f"{taken:.2f} s")
