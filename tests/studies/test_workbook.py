"""What is typed into a workbook is stored as typed or refused by row, and is never overwritten."""

import os
import shutil
import subprocess
import tempfile
import zipfile

import openpyxl
import pandas as pd
import pytest
from openpyxl.comments import Comment

from sst_hf.studies import adding, cards, decisions, raters
from sst_hf.studies.workbook.exporting import export
from sst_hf.tables import read_sheets, workbook_cells, write_tables
from tests.app.made_up import participants
from tests.studies.seen import shown

RUBRIC = pd.DataFrame({"item": "鳥-飛行機", "criterion": ["空中を進む", "翼がある", "速い"], "points": [2, 1, 1]})


@pytest.fixture
def answers():
    table = participants(3, varied=1).assign(age="23", code="007")
    table.loc[1:3, "response"] = ["=1+1", "二行の\n回答 ", "007"]
    return table


@pytest.fixture
def book(study, tmp_path):
    return export(study, tmp_path / "scores.xlsx")[0]


def typed(path, cells, to=None, sheet="answers"):
    """Type into cells, each named by its row and its column's header, and save."""
    opened = openpyxl.load_workbook(path)
    header = [cell.value for cell in opened[sheet][1]]
    for (row, name), value in cells.items():
        opened[sheet].cell(row, header.index(name) + 1).value = value
    for cell in opened["answers"]["C"]:
        cell.data_type = cell.data_type.replace("f", "s")  # openpyxl takes =1+1 for a formula
    opened.save(to or path)
    return to or path


def through_libreoffice(paths, folder):
    program = shutil.which("soffice")
    assert program, "This test needs LibreOffice, which ./run test installs."
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [program, profile, "--headless", "--convert-to", "xlsx", "--outdir", folder, *paths]
    subprocess.run(command, check=True, capture_output=True)
    return [folder / path.name for path in paths]


@pytest.mark.parametrize("column", ["new_score", "score", "person_score"])
def test_a_score_is_stored_as_typed_in_any_score_column(review, study, book, column):
    assert shown(study)["score"][0] != 0
    review("import", typed(book, {(2, column): 0}), "--reviewer", "A")
    review("export", "-o", book)
    review("import", typed(book, {(2, column): 1}), "--reviewer", "A")
    assert decisions.log(study)["score"].tolist() == [0, 1]


@pytest.mark.parametrize(
    ("cells", "code", "said"),
    [
        ({(2, "model_score"): 0}, 1, "row 2: model_score was changed"),
        ({(2, "new_score"): 1, (2, "score"): 0}, 1, "row 2: two different scores"),
        ({(2, "person_score"): "one"}, 1, "row 2: 'one' is not among"),
        ({(2, "new_score"): 1, (2, "response"): "別の回答"}, 0, "row_key was changed: rows 2"),
        ({(2, "new_score"): 1, (2, "row_key"): None}, 0, "row_key was changed: rows 2"),
        ({(3, "confidence"): 1, (4, "age"): 24}, 0, "Other cells were changed in rows 3, 4"),
    ],
)
def test_other_edits_are_refused_by_row_and_never_overwritten(review, study, book, cells, code, said):
    assert said in review("import", typed(book, cells), code=code)
    assert decisions.log(study).empty
    assert "never imported" in review("export", "-o", book, code=1)


def test_an_older_workbook_reverts_nothing(review, study, book, tmp_path):
    review("import", typed(book, {(2, "new_score"): 0}), "--reviewer", "A")
    (newer,) = export(study, tmp_path / "newer.xlsx")
    review("import", typed(newer, {(2, "new_score"): 1}), "--reviewer", "A")
    for name in (["--reviewer", "A"], []):
        assert "newer decision stands: rows 2" in review("import", book, *name)
    assert shown(study).loc[0, ["score", "disputed"]].tolist() == [1, False]
    assert "taken back: 1 (workbook)" in review("undo", "--reviewer", "A")
    assert shown(study)["score"][0] == 0


def test_another_studys_workbook_is_neither_imported_nor_overwritten(review, study, answers, model, tmp_path):
    (theirs,) = export(adding.start(tmp_path / "other.sqlite", "study", answers, model), tmp_path / "theirs.xlsx")
    assert "another study" in review("import", typed(theirs, {(2, "new_score"): 0}), code=1)
    assert "never imported" in review("export", "-o", theirs, code=1)


def test_two_raters_work_blind_in_excel_and_a_third_settles(review, study, tmp_path):
    assert "review audit" in review("export", "--blind", "audit", "-o", tmp_path / "blind.xlsx", code=1)
    review("audit", "--size", 30)
    review("export", "--blind", "audit", "-o", blind := tmp_path / "blind.xlsx")
    assert not {"score", "model_score", "confidence", "participant"} & set(read_sheets(blind)["answers"])
    scores = {(row, "new_score"): row % 3 for row in range(2, 32)}
    assert "--reviewer" in review("import", typed(blind, scores, tmp_path / "a.xlsx"), code=1)
    review("import", tmp_path / "a.xlsx", "--reviewer", "A")
    second = typed(blind, scores | {(3, "new_score"): 2}, tmp_path / "b.xlsx")
    assert "raters differ: 1." in review("import", second, "--reviewer", "B")
    assert "A and B, 30 distinct answers, blind: agreement 96.7%" in review("status")

    review("export", "-o", book := tmp_path / "all.xlsx")
    (row,) = read_sheets(book)["answers"].query("rater_scores == 'A: 0; B: 2'").index
    review("import", typed(book, {(row, "new_score"): 0}), "--reviewer", "A")
    assert cards.progress(study).disputed == 0 and raters.pairs(study)[0].agreement.n == 30
    review("undo", "--reviewer", "A")
    assert "Decisions taken back: 30" in review("undo", "--reviewer", "B")


def test_the_workbook_shows_criteria_is_protected_and_has_numbers(study, tmp_path):
    study.configure(review_everything=True)
    opened = openpyxl.load_workbook(export(study, tmp_path / "out.xlsx", RUBRIC)[0])
    row = {head.value: cell for head, cell in zip(*opened["answers"][1:2], strict=True)}
    assert row["item_criteria"].value == "2: 空中を進む\n1: 翼がある / 速い"
    assert [row[name].value for name in ("age", "code")] == [23, "007"] and opened["answers"]["C5"].value == "007"
    assert isinstance(dict(opened["about"].values)["review_threshold"], float)
    assert all(sheet.protection.sheet for sheet in opened)
    assert {name for name, cell in row.items() if not cell.protection.locked} == {"score", "new_score", "person_score"}


def add_a_sheet(opened):
    opened.create_sheet("analysis")["A1"] = "=AVERAGE(totals!B:B)"


def add_a_note(opened):
    opened["totals"]["A2"].comment = Comment("ask again", "A")


def add_a_column(opened):
    opened["totals"]["Z2"] = "checked"


def change_a_score(opened):
    next(cell for cell in opened["answers"][2] if cell.value in (1, 2)).value = 0


@pytest.mark.parametrize("work", [add_a_sheet, add_a_note, add_a_column, change_a_score])
def test_no_command_replaces_a_workbook_that_someone_worked_in(cli, review, book, tmp_path, work):
    for command in (["review", "export", tmp_path / "study.sqlite"], ["score", "--sample"]):
        book.unlink()
        assert cli(*command, "-o", book)[0] == cli(*command, "-o", book)[0] == 0
        opened = openpyxl.load_workbook(book)
        work(opened)
        opened.save(book)
        before = book.read_bytes()
        assert "never imported" in cli("score", "--sample", "-o", book)[1]
        review("export", "-o", book, code=1)
        assert book.read_bytes() == before


def test_the_round_trip_through_libreoffice(cli, review, study, tmp_path):
    study.configure(review_everything=True)
    (full,), (blind,) = export(study, tmp_path / "full.xlsx", RUBRIC), export(study, tmp_path / "b.xlsx", RUBRIC, "all")
    cli("score", "--sample", "-o", plain := tmp_path / "plain.xlsx")
    scored = typed(full, {(row, "new_score"): 1 for row in (3, 4, 5)} | {(2, "person_score"): 0}, tmp_path / "a.xlsx")
    typed(blind, {(2, "new_score"): 2})
    full, scored, blind, plain = through_libreoffice([full, scored, blind, plain], tmp_path / "saved")
    assert "LibreOffice" in zipfile.ZipFile(full).read("docProps/app.xml").decode()

    assert cli("score", "--sample", "-o", plain)[0] == cli("score", "--sample", "-o", full)[0] == 0  # only saved again
    review("export", "-o", scored, code=1)
    said = review("import", scored, "--reviewer", "A")
    assert "imported: 4." in said and "changed" not in said
    assert shown(study)["person_score"][:4].tolist() == [0, 1, 1, 1]
    assert "imported: 1." in review("import", blind, "--reviewer", "B")
    review("export", "-o", scored)


def test_writing_a_workbook_leaves_a_kill_nothing_to_leave_behind(study, tmp_path, monkeypatch):
    (abandoned := tmp_path / ".0123abcd.partial.csv").touch()
    os.utime(abandoned, (0, 0))
    for name in ("mkstemp", "mkdtemp"):
        monkeypatch.setattr(tempfile, name, lambda *_, **__: pytest.fail("a temporary file was made"))
    assert {*export(study, tmp_path / "out.xlsx"), study.path} == set(tmp_path.iterdir())


def test_every_kind_of_value_is_read_back_from_a_workbook(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook_cells, "_ROWS_AT_ONCE", 3)
    texts = ["=1+1", " <r>a&b</r> ", "一行目\n二行目", "", "007", "_x0041_", "😀", "=1+1"]
    numbers = [1e-7, None, 2.5, -3.0, 0.0, 1e20, 0.1, 2.5]
    table = pd.DataFrame({"response": texts, "confidence": numbers, "flagged": [True, False] * 4})
    table["score"] = pd.array([0, 1, None, 2] * 2, dtype="Int64")
    odd = pd.DataFrame({"response": ["a\x01b\rc", "_x0041_"]})
    (path,) = write_tables(tmp_path / "a.xlsx", {"answers": table, "none": table[:0], "odd": odd}, scale=[0, 1, 2])
    expected = table.astype(object).where(table.notna() & (table != "").fillna(False), None).to_numpy().tolist()
    for read_only in (False, True):
        opened = openpyxl.load_workbook(path, read_only=read_only)
        assert [list(row) for row in opened["answers"].values] == [list(table), *expected]
        assert [cell.data_type for cell in opened["answers"][2]] == ["s", "n", "b", "n"]
        assert list(opened["none"].values) == [tuple(table)]
        opened.close()
    assert read_sheets(path)["odd"]["response"].tolist() == odd["response"].tolist()
