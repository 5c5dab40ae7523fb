"""Reviewing without the app: `sst-hf review`, and an edited workbook."""

import openpyxl
import pandas as pd
import pytest

from sst_hf.errors import InputError
from sst_hf.studies import cards, decisions
from sst_hf.studies.decisions import Decision, record
from sst_hf.studies.outcome import outcome
from sst_hf.studies.study import Study
from sst_hf.studies.workbook.importing import import_edits
from sst_hf.tables import read_sheets, write_tables
from tests.app.made_up import participants
from tests.studies.seen import shown


@pytest.fixture
def export(cli, study, tmp_path):
    assert cli("review", "export", study.path, "-o", tmp_path / "out.csv")[0] == 0
    return read_sheets(tmp_path / "out.csv")["answers"]


@pytest.fixture
def bring_back(study, tmp_path):
    def run(sheet):
        write_tables(tmp_path / "edited.csv", {"answers": sheet}, imported=True)
        return import_edits(study, tmp_path / "edited.csv")

    return run


def test_from_answers_through_excel_to_the_export(cli, answers, tmp_path):
    answers.loc[0, "response"] = "=1+1"
    answers.to_csv(tmp_path / "answers.csv", index=False)
    study, book_path = tmp_path / "s.sqlite", tmp_path / "scores.xlsx"
    assert "Answers: 240" in cli("review", "add", study, tmp_path / "answers.csv")[1]
    cli("review", "export", study, "-o", book_path)

    book = openpyxl.load_workbook(book_path)
    assert book.sheetnames[:4] == ["answers", "totals", "decisions", "about"]
    header, *rows = map(list, book["answers"].values)
    assert book["answers"]["C2"].data_type == "s"
    rows[0][header.index("new_score")] = 2
    book["answers"].delete_rows(2, len(rows))
    for row in sorted(rows[:50], key=lambda row: row[2], reverse=True):  # filtered and sorted
        book["answers"].append(row)
    book["answers"].cell(next(r[0].row for r in book["answers"] if r[2].value == "=1+1"), 3).data_type = "s"
    book.save(book_path)

    code, said = cli("review", "export", study, "-o", book_path)
    assert code == 1 and "never imported" in said
    assert "imported: 1." in cli("review", "import", study, book_path, "--reviewer", "B")[1]
    assert "imported: 0. Already there: 1" in cli("review", "import", study, book_path)[1]
    assert cli("review", "export", study, "-o", book_path)[0] == 0
    result = read_sheets(book_path)["answers"]
    assert result.iloc[0][["score", "scored_by", "reviewer", "model_score"]].tolist() == ["2", "person", "B", "0"]
    assert set(result["scored_by"][1:]) == {"model"}

    assert "erased: 20" in cli("review", "remove", study, "P001")[1]
    assert "withdrew: 1" in cli("review", "add", study, tmp_path / "answers.csv")[1]
    assert "Answers: 220" in cli("review", "status", study)[1]
    assert "no such answer: rows 2" in cli("review", "import", study, _edited(book_path))[1]


def _edited(path):
    sheet = read_sheets(path)["answers"]
    sheet.loc[2, "new_score"] = "1"
    return write_tables(path, {"answers": sheet}, imported=True)[0]


def test_an_export_replaces_no_other_file_and_is_not_read_as_answers(cli, study, export, answers, tmp_path):
    answers.to_csv(original := tmp_path / "answers.csv", index=False)
    before = original.read_bytes()
    assert cli("review", "export", study.path, "-o", original)[0] == 1
    assert original.read_bytes() == before
    code, said = cli("report", tmp_path / "out.csv", "-o", tmp_path / "report.html")
    assert code == 1 and "review file" in said


def test_typing_over_the_score_counts_and_so_does_a_full_width_digit(study, export, bring_back):
    first, second = export.query("score == '2'").drop_duplicates("item").index[:2]
    export.loc[first, "score"], export.loc[second, "new_score"] = "0", " １"
    assert bring_back(export).decisions == 2
    export.loc[second, "new_score"] = "2.0"
    assert bring_back(export).decisions == 1
    assert outcome(study).answers.loc[[first - 2, second - 2], "person_score"].tolist() == [0, 2]


@pytest.mark.parametrize(("edits", "message"), [(["1", "3"], "row 3: '3' is not"), (["1", "0"], "rows 2 and 3")])
def test_a_wrong_or_contradictory_score_imports_nothing(study, export, bring_back, edits, message):
    with pytest.raises(InputError, match=message):
        bring_back(pd.concat([export[:1]] * 2).assign(new_score=edits))
    assert decisions.log(study).empty


def test_an_old_workbook_does_not_undo_a_newer_decision(study, export, bring_back):
    card = next(card for card in cards.find(study, "P001") if card["item"] == export["item"][2])
    record(study, [Decision(card["id"], 0, "search")])
    assert bring_back(export[:1].assign(new_score="1")).outdated_rows == [2]
    assert shown(study)["person_score"][0] == 0


def test_teaching_writes_a_new_model_that_the_study_can_go_on_with(cli, study, model, answers, tmp_path):
    assert "at least" in cli("review", "teach", study.path)[1]
    record(study, [Decision(card["id"], 1, "review") for card in cards.flagged(study)])
    code, said = cli("review", "teach", study.path)
    (folder,) = (tmp_path / "study-models").iterdir()
    assert code == 0 and "held out" in said and study.model.identity == model.identity
    assert cli("review", "rescore", study.path, "--model", folder)[0] == 0
    assert Study(study.path).model.identity == folder.name != model.identity
    participants(12, "new", seed=5).to_csv(tmp_path / "more.csv", index=False)
    assert f"480, scored with {folder.name}" in cli("review", "add", study.path, tmp_path / "more.csv")[1]


def test_a_kept_column_named_reviewer_survives(cli, answers, tmp_path):
    answers.assign(reviewer="theirs").to_csv(tmp_path / "answers.csv", index=False)
    cli("review", "add", tmp_path / "s.sqlite", tmp_path / "answers.csv", "--keep", "reviewer")
    cli("review", "export", tmp_path / "s.sqlite", "-o", tmp_path / "out.xlsx")
    sheets = read_sheets(tmp_path / "out.xlsx")
    assert set(sheets["answers"]["input_reviewer"]) == set(sheets["totals"]["input_reviewer"]) == {"theirs"}
