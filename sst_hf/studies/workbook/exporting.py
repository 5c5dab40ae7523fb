"""Writing a study's workbook, or one for a rater who must see no other score."""

import time
from pathlib import Path

import pandas as pd

from sst_hf import columns
from sst_hf.errors import InputError, OutputError
from sst_hf.studies import cards, decisions
from sst_hf.studies.database import transaction
from sst_hf.studies.messages import say, some
from sst_hf.studies.outcome import outcome_in
from sst_hf.studies.results import study_tables
from sst_hf.studies.study import Study
from sst_hf.studies.workbook.edits import answers_sheet, edits_in, export_sheets
from sst_hf.studies.workbook.importing import was_imported
from sst_hf.studies.workbook.row_keys import RowKey, checks
from sst_hf.tables import write_tables
from sst_hf.tables.fingerprints import edited_among

Tables = dict[str, pd.DataFrame]


def _export_name() -> str:
    return f"{time.time_ns() // 1_000_000:011x}"


def _with_criteria(tables: Tables, rubric: pd.DataFrame | None, wanted: pd.Series) -> Tables:
    """The tables, with the item's criteria in the `wanted` rows of the answers, beside the cell for the score."""
    if rubric is None:
        return tables
    criteria = rubric[columns.RUBRIC].drop_duplicates().sort_values("points", ascending=False, kind="stable")
    lines = criteria.groupby(["item", "points"], sort=False)["criterion"].agg(" / ".join).reset_index()
    by_item = (lines["points"].astype("str") + ": " + lines["criterion"]).groupby(lines["item"]).agg("\n".join)
    answers = tables["answers"]
    shown = answers["item"].map(by_item.str[:10_000]).where(wanted).astype("str").fillna("")
    answers = answers.copy()
    answers.insert(answers.columns.get_loc(columns.NEW_SCORE) + 1, "item_criteria", shown)
    return tables | {"answers": answers}


def _study_tables(study: Study, rubric: pd.DataFrame | None) -> Tables:
    uid, name, instrument = study.uid, study.name, study.instrument
    with transaction(study.path) as database:
        outcome, log = outcome_in(database, name, instrument, agreement=False), decisions.log_in(database)
        (version,) = database.execute("SELECT coalesce(max(id), 0) FROM decisions").fetchone()
    tables = study_tables(outcome, log)
    tables = _with_criteria(tables, rubric, tables["answers"]["needs_review"])
    sheet, export = tables["answers"], _export_name()
    shown = [sheet[name].to_numpy(object, na_value=None) for name in ("model_score", "person_score", "disputed")]
    rows = zip(outcome.origins["text"], *shown, checks(sheet), strict=True)
    return tables | {
        "answers": sheet.assign(**{columns.ROW_KEY: [str(RowKey(uid, export, version, *row)) for row in rows]})
    }


def _blind_tables(study: Study, scope: cards.Scope, rubric: pd.DataFrame | None) -> Tables:
    dealt = pd.DataFrame(cards.blind(study, None, scope))
    if dealt.empty:
        raise InputError(say(f"export.no_{scope}"))
    with transaction(study.path) as database:
        (version,) = database.execute("SELECT coalesce(max(id), 0) FROM decisions").fetchone()
    sheet = dealt[["item", "response"]].assign(**{columns.NEW_SCORE: ""})
    questions = {item.id: item.question for item in study.instrument.items if item.question}
    if questions:
        sheet["question"] = sheet["item"].map(questions)
    sheet, export = _with_criteria({"answers": sheet}, rubric, sheet["item"].notna())["answers"], _export_name()
    rows = zip(dealt["id"], checks(sheet), strict=True)
    keys = [str(RowKey(study.uid, export, version, text, None, None, False, check)) for text, check in rows]
    return {"answers": sheet.assign(**{columns.ROW_KEY: keys})}


def _check_imported(study: Study, path: Path, kept_columns: list[str]) -> bool:
    """Refuse a file that is no export, or has something that this study lacks. False if it is another study's."""
    sheets = export_sheets(path)
    if not sheets:
        raise OutputError(say("export.other_file", path=path))
    try:
        sheet, scale = answers_sheet(sheets, path, study), study.instrument.scale
        with transaction(study.path) as database:
            found = edits_in(database, sheet, path.name, scale)
            waiting = [edit.row for edit in found.scores if not was_imported(database, edit)]
    except InputError:
        return False
    if waiting:
        raise OutputError(say("export.scores_waiting", path=path, rows=some(waiting)))
    own_columns = columns.ROW_KEY not in sheet and {*columns.kept(sheet)} - {*kept_columns}
    if found.mismatched_rows or found.other_rows or own_columns or edited_among(sheets, path) - {"answers"}:
        raise OutputError(say("export.other_edits", path=path))
    return True


def export(
    study: Study, path: Path, rubric: pd.DataFrame | None = None, blind: cards.Scope | None = None
) -> list[Path]:
    """Write the study as OUT.xlsx, or as OUT.csv and its companions. Returns the files.

    With `blind`, it has only the distinct answers of that scope, for any rater to score. With a `rubric`, the rows that
    are to be scored show their item's criteria. Only an earlier export is replaced, if nothing is lost by that.
    """
    tables = _blind_tables(study, blind, rubric) if blind else _study_tables(study, rubric)
    if rubric is not None and path.suffix.lower() == ".xlsx":
        tables["criteria"] = rubric[columns.RUBRIC].drop_duplicates().rename(columns={"points": "score"})
    is_there = path.is_file() and path.stat().st_size > 0
    imported = is_there and _check_imported(study, path, columns.kept(tables["answers"]))
    return write_tables(path, tables, [study.path], scale=study.instrument.scale, imported=imported)
