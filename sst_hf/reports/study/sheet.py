"""One person's sheet: their answers and what their total means, on one printed page."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any
from unicodedata import east_asian_width

import pandas as pd

from sst_hf import __version__
from sst_hf.errors import InputError
from sst_hf.instrument import Instrument
from sst_hf.models import SOUNDS_ALIKE
from sst_hf.reports import page
from sst_hf.reports.page import REPORT_WORDING, default_language
from sst_hf.reports.study import norms, notation
from sst_hf.reports.study.person import Total, Yardstick
from sst_hf.scoring import cautions, notes
from sst_hf.scoring.totals import final_scores, is_decided, needs_review
from sst_hf.studies import messages
from sst_hf.studies.keys import id_key, loose_id_key
from sst_hf.studies.outcome import Outcome
from sst_hf.studies.score_table import in_time_order
from sst_hf.wording import Message, Wording

WORDING = REPORT_WORDING.with_name("sheet_wording.yaml")
SESSIONS_SHOWN = 2  # with their answers, side by side
_NOT_ERRORS = (*notes.UNSURE, "unfamiliar", SOUNDS_ALIKE)
_TYPE_SIZES = ((26, 10), (32, 9), (38, 8), (45, 7), (56, 6))  # points, for a table of up to so many lines


@dataclass(frozen=True)
class Line:
    response: str
    score: int
    rater: str | None  # None if the score is the model's
    remark: str  # the kind of error, or why the answer needs review
    waiting: bool


def wording(language: str) -> Wording:
    """The sheet's sentences."""
    return Wording(language, (REPORT_WORDING, WORDING, notes.WORDING, cautions.WORDING))


def remark(note: str, score: int, waiting: bool, scale: Sequence[int], say: Wording) -> str:
    """The kind of error in an answer with this `score` and this `note` of the model's, or why it is `waiting`."""
    if note == "empty":
        return ""
    if f"note.{note}" in say and (waiting or (score == scale[0] and note not in _NOT_ERRORS)):
        return say(f"note.{note}")
    return "" if score == scale[-1] else say("sheet.no_credit" if score == scale[0] else "sheet.partial")


def _participant(outcome: Outcome, typed: str) -> str:
    names = outcome.answers["participant"].unique().tolist()
    found = [typed] if typed in names else [name for name in names if id_key(name) == id_key(typed)]
    if len(found) != 1:
        alike = [name for name in names if loose_id_key(name) == loose_id_key(typed)]
        key = "person.alike" if alike else "person.unknown"
        raise InputError(messages.say(key, typed=typed, alike=messages.some(alike)))
    return str(found[0])


def _total(row: dict[Any, Any]) -> Total:
    interval = None if pd.isna(row["total_low"]) else (row["total_low"], row["total_high"])
    reasons = list(filter(None, row["caution"].split(cautions.SEPARATOR)))
    return Total(
        row.get("session", ""), None if pd.isna(row["total"]) else row["total"], interval, reasons, row["flagged"]
    )


def _lines(answers: pd.DataFrame, scale: Sequence[int], say: Wording) -> dict[str, Line]:
    marked = answers.assign(score=final_scores(answers), decided=is_decided(answers), waiting=needs_review(answers))
    return {
        row["item"]: Line(
            row["response"],
            row["score"],
            row["reviewer"] if row["decided"] else None,
            say("sheet.disputed") if row["disputed"] else remark(row["note"], row["score"], row["waiting"], scale, say),
            row["waiting"],
        )
        for row in marked.to_dict("records")
    }


def _type_size(lines: dict[str, dict[str, Line]], instrument: Instrument) -> int:
    """The size in points at which the answers should leave room on the page for the rest."""

    def width(text: str) -> int:
        return sum(1 + (east_asian_width(letter) in "WF") for letter in text)

    for most, size in _TYPE_SIZES:
        points = 450 if len(lines) == 1 else 270  # twice a column's width, since a letter is half as wide as high
        count = 0
        for item in instrument.items:
            given = [answers[item.id] for answers in lines.values() if item.id in answers]
            texts = [line.response + (line.remark if len(lines) > 1 else "") for line in given]
            count += max(math.ceil((width(text) + 1) * size / points) for text in [item.label, *texts])
        if count <= most:
            break
    return size


def person_sheet(
    outcome: Outcome,
    participant: str,
    language: str | None = None,
    session: str | None = None,
    earlier_total: int | None = None,
) -> str:
    """The sheet's HTML: every total up to `session` (by default the last), and the answers of the last two.

    An `earlier_total`, of a session that the outcome does not have, is compared with too.
    """
    say, participant = wording(language or default_language(outcome.instrument)), _participant(outcome, participant)
    answers = outcome.answers[outcome.answers["participant"] == participant]
    by_session = {total.session: total for total in map(_total, outcome.totals(answers).to_dict("records"))}
    in_order = in_time_order(outcome.answers["session"].unique()) if "session" in answers else [""]
    names = [name for name in in_order if name in by_session]
    if session and session not in names:
        raise InputError(Message(WORDING, "sheet.no_session", {"session": session, "sessions": messages.some(names)}))
    names = names[: names.index(session) + 1] if session else names
    sessions = answers.get("session", pd.Series("", answers.index))
    lines = {name: _lines(answers[sessions == name], outcome.instrument.scale, say) for name in names[-SESSIONS_SHOWN:]}
    totals = [by_session[name] for name in names]
    if earlier_total is not None:
        totals.insert(0, Total(say("sheet.earlier"), earlier_total, (earlier_total, earlier_total), [], 0))
    return page.render(
        "sheet.html",
        say=say,
        outcome=outcome,
        person=answers.iloc[0].to_dict(),
        totals=totals,
        yardstick=Yardstick.of(outcome, participant),
        lines=lines,
        models=outcome.origins.loc[answers.index, "model"].unique().tolist(),
        type_size=_type_size(lines, outcome.instrument),
        norms=norms,
        notation=notation,
        version=__version__,
        today=date.today().isoformat(),
    )
