import csv
import errno
import io
import json
import os
import zipfile

import openpyxl
import pandas as pd
import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from sst_hf.errors import AmbiguousInputError, InputError, OutputError
from sst_hf.tables import check_output, check_unedited, read, read_sheets, write_tables
from sst_hf.tables.formats import loading as formats
from tests.tables import shapes
from tests.tables.shapes import ITEMS, found, save, save_text

FORMULAS = ["=1+1", "+1", "-a", "@SUM(A1)", "＝1", " =1", "\t=1", "'=1", "''-"]


def results(texts):
    table = pd.DataFrame({"participant": "007", "item": ITEMS[: len(texts)], "response": texts})
    return table.assign(score=1, confidence=0.5, needs_review=False)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@settings(max_examples=25, phases=[Phase.explicit, Phase.generate])  # shrinking would take minutes
@given(texts=st.lists(st.text(max_size=20), min_size=1, max_size=20))
@example(texts=FORMULAS)
@example(texts=["\x00\x07\x1b", "a\r\nb\r", "_x0041_", "<r>x</r>", "<r><t>\x01_x0041_ </r>", "\ufffe", " ", '{"a": 1}'])
def test_our_output_reads_back(tmp_path_factory, suffix, texts):
    path = tmp_path_factory.mktemp("out") / f"out{suffix}"
    write_tables(path, {"answers": results(texts), "totals": pd.DataFrame({"participant": ["007"], "total": [3]})})
    answers = read(path).answers
    assert found(answers) == found(results(texts))
    assert "score" not in answers
    assert read_sheets(path)["answers"]["response"].tolist() == texts
    check_unedited(path)


def test_formulas_stay_text(tmp_path):
    table = results(FORMULAS).assign(**{"=name": "x"})
    write_tables(tmp_path / "a.csv", {"answers": table})
    data = (tmp_path / "a.csv").read_bytes()
    header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    assert data.startswith(b"\xef\xbb\xbf")
    assert [header[-1], *(row[2] for row in rows)] == ["'" + text for text in ["=name", *FORMULAS]]
    write_tables(tmp_path / "a.xlsx", {"answers": table})
    sheet = openpyxl.load_workbook(tmp_path / "a.xlsx")["answers"]
    assert {cell.data_type for column in "ACG" for cell in sheet[column]} == {"s"}


def test_a_models_scores_never_pass_for_human_ones(tmp_path):
    path, table = tmp_path / "a.csv", results(["飛ぶ", "武器"])
    write_tables(path, {"answers": table.rename(columns=str.title)})
    with pytest.raises(AmbiguousInputError, match="a model's scores"):
        read(path, scored=True)
    write_tables(path, {"answers": table.assign(human_score=[2, 0])})
    assert read(path, scored=True).answers["human_score"].tolist() == [2, 0]
    write_tables(path, {"answers": table.assign(scored_by=["model", "person"])})
    assert read(path, scored=True).answers["response"].tolist() == ["武器"]


def test_inputs_are_never_overwritten(tmp_path):
    source = save(tmp_path / "a_totals.csv", shapes.long())
    before = source.read_bytes()
    os.link(source, tmp_path / "link.csv")
    for output, given_as in [("a_totals.csv", source), ("a.csv", source), ("link.csv", source), ("a.csv", tmp_path)]:
        with pytest.raises(OutputError, match="one of the inputs"):
            write_tables(tmp_path / output, {"answers": results(["x"]), "totals": results(["x"])}, [given_as])
    assert source.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "rows", "message"),
    [
        ("a.txt", 0, r"end in \.csv"),
        ("a.xlsx", 2**20, "do not fit"),
        ("file/a.csv", 0, "not a folder"),
        ("d.csv", 0, "d"),
    ],
)
def test_an_impossible_output_is_refused_early(name, rows, message, tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "d.csv").mkdir()
    with pytest.raises(OutputError, match=message):
        check_output(tmp_path / name, rows=rows)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize(
    ("fault", "raised"),
    [(OSError(errno.ENOSPC, "No space left"), OutputError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_write_leaves_the_previous_files(suffix, fault, raised, tmp_path, monkeypatch):
    paths = write_tables(tmp_path / f"a{suffix}", {"answers": results(["前"]), "totals": results(["前"])})
    before, calls = {path: path.read_bytes() for path in paths}, []

    def fail_on_the_last_file(_):
        calls.append(_)
        if len(calls) == len(paths):
            raise fault

    monkeypatch.setattr(os, "fsync", fail_on_the_last_file)
    with pytest.raises(raised):
        write_tables(paths[0], {"answers": results(["後"]), "totals": results(["後"])})
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


HEAD = "id,item,answer\n"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "empty"),
        ("a.csv", HEAD, "only a header"),
        ("a.csv", "id,answer\n1,飛ぶ\n", "no column of items"),
        ("a.csv", "id,item\n1,道-川\n", "no column named 'response'"),
        ("a.csv", HEAD + "1,道-川,長い,続く\n", "row 2 has more cells"),
        ("a.csv", HEAD + '1,道-川,"長い\n2,道-川,流れる\n', "row 2: a quotation mark"),
        ("a.csv", HEAD + "1,道-川,長い\n,会社-木,枝\n2,道-川,長い\n", "row 3 has no participant"),
        pytest.param("a.csv", HEAD + "1,道-川," + "長" * 2001, "row 2: .* 2,001 characters", id="long answer"),
        ("a.csv", bytes(range(128, 256)), "not text"),
        ("a.xlsx", HEAD, "not a readable Excel"),
        ("a.xlsx", b"PK\x03\x04 cut short", "not a readable Excel"),
        ("a.parquet", HEAD, "not a readable parquet"),
        ("a.json", '[{"id": 1},', "not valid JSON"),
        pytest.param("a.json", "[" * 60 + "]" * 60, "nested too deeply", id="deep"),
        pytest.param("a.json", "[" * 100_000, "nested too deeply", id="very deep"),
        ("a.json", "[1, 2]", "no answers"),
    ],
)
def test_a_bad_file_gets_one_clear_message(name, content, message, tmp_path):
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    with pytest.raises(InputError, match=message):
        read(tmp_path / name)


def test_missing_and_oversized_files(tmp_path):
    with pytest.raises(InputError, match="Cannot read"):
        read(tmp_path / "absent.csv")
    with pytest.raises(InputError, match="holds no file"):
        read(tmp_path)
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(formats.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="too large"):
        read(tmp_path / "big.csv")
    with zipfile.ZipFile(save(tmp_path / "a.xlsx", shapes.long()), "a", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/padding.xml", " " * 21_000_000)
    with pytest.raises(InputError, match="bytes when unpacked"):
        read(tmp_path / "a.xlsx")


def test_a_small_file_cannot_ask_for_a_huge_table(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "x"
    book.save(tmp_path / "a.xlsx")
    keys = json.dumps([dict.fromkeys(map(str, range(10_000)), "x"), *[{"0": "x"}] * 4000])
    ragged = "x," * 10_000 + "\nx" * 4000
    for path in (tmp_path / "a.xlsx", save_text(tmp_path / "a.json", keys), save_text(tmp_path / "a.csv", ragged)):
        with pytest.raises(InputError, match="too large"):
            read(path)
