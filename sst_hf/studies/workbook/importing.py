"""Taking the scores that were typed into a study's export. Each is stored as typed, or refused by row."""

import sqlite3
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from sst_hf.errors import InputError
from sst_hf.studies import decisions
from sst_hf.studies.database import transaction
from sst_hf.studies.messages import say, some
from sst_hf.studies.standing import after_decisions, tally
from sst_hf.studies.study import Study
from sst_hf.studies.workbook.edits import Edit, answers_sheet, edits_in
from sst_hf.tables import read_sheets
from sst_hf.tables.fingerprints import edited_among
from sst_hf.wording import Message


@dataclass(frozen=True)
class Imported:
    reviewer: str
    decisions: int
    unchanged: int  # scores that were there already
    disputed: int  # distinct answers in the whole study, afterwards
    outdated_rows: list[int]  # the rater has given another score since, which stands
    unknown_rows: list[int]  # this and the next two as in `Edits`
    mismatched_rows: list[int]
    other_rows: list[int]
    other_sheets: list[str]  # that were changed or added

    def warnings(self) -> list[Message]:
        """A line for each kind of edit that was not taken, or not wholly."""
        kinds = {name: getattr(self, f"{name}_rows") for name in ("outdated", "unknown", "mismatched", "other")}
        lines = [say(f"import.{kind}", count=len(rows), rows=some(rows)) for kind, rows in kinds.items() if rows]
        return lines + ([say("import.sheets", sheets=some(self.other_sheets))] if self.other_sheets else [])

    def summary(self) -> list[Message]:
        """What to tell the user, the `warnings` included."""
        done = say("import.done", count=self.decisions, unchanged=self.unchanged, reviewer=self.reviewer)
        return [done, *self.warnings(), *([say("import.disputed", count=self.disputed)] if self.disputed else [])]


class _Logged(NamedTuple):
    id: int
    reviewer: str
    person_score: int
    export: str | None
    live: bool


def _log(database: sqlite3.Connection, edit: Edit) -> list[_Logged]:
    query = "SELECT id, reviewer, person_score, export, undone_at IS NULL FROM decisions WHERE text = ? ORDER BY id"
    return [_Logged(*row) for row in database.execute(query, (edit.key.text,))]


def was_imported(database: sqlite3.Connection, edit: Edit) -> bool:
    """Whether anyone has given this score since the workbook was written."""
    return any(one.id > edit.key.version and one.person_score == edit.person_score for one in _log(database, edit))


def _verdict(database: sqlite3.Connection, edit: Edit, rater: str, named: bool) -> Literal["new", "there", "outdated"]:
    since = [one for one in _log(database, edit) if one.live and one.id > edit.key.version]
    own = [one for one in since if one.reviewer == rater]
    # Without a name, it is the workbook that tells whether this score has come before.
    repeated = [one for one in (own if named else since) if one.export == edit.key.export]
    repeated = [one for one in repeated if one.person_score == edit.person_score]
    if own and own[-1].person_score == edit.person_score:
        return "there"
    if repeated:
        return "outdated" if since[-1].person_score != edit.person_score else "there"
    # A rater's newer decision gives way only to a correction in the same workbook, or to a later workbook.
    if own and not (own[-1].export and own[-1].export <= edit.key.export):
        return "outdated"
    return "new"


def import_edits(study: Study, path: Path, reviewer: str = "") -> Imported:
    """Record the scores typed into an export as one action of `reviewer`, by default the account's name.

    A score that differs from another rater's makes a dispute. One in a row that showed a dispute settles it.
    """
    sheets = read_sheets(path)
    sheet, scale = answers_sheet(sheets, path, study), study.instrument.scale
    with transaction(study.path, write=True) as database:
        found, rater = edits_in(database, sheet, path.name, scale), decisions.rater_name(database, reviewer)
        named = bool(reviewer.strip())
        if not named and any(edit.key.model_score is None for edit in found.scores):
            raise InputError(say("import.blind_unnamed", name=path.name))
        verdicts = {edit: _verdict(database, edit, rater, named) for edit in found.scores}
        new, action = [edit for edit in found.scores if verdicts[edit] == "new"], decisions.new_token()
        for edit in new:
            key = edit.key
            source = "blind workbook" if key.model_score is None else "workbook"
            made = decisions.Decision(key.text, edit.person_score, source, rater, settles=key.version * key.disputed)
            decisions.insert(database, made, action, key.export)
        after_decisions(database, [edit.key.text for edit in new])
        disputed = int(tally(database).disputed)
    outdated = [edit.row for edit in found.scores if verdicts[edit] == "outdated"]
    unchanged = len(found.scores) - len(new) - len(outdated)
    refused = found.unknown_rows, found.mismatched_rows, found.other_rows
    other_sheets = sorted(edited_among(sheets, path) - {"answers"})
    return Imported(rater, len(new), unchanged, disputed, outdated, *refused, other_sheets)
