import os
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
import unidic_lite
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from sst_hf.cli import main
from sst_hf.corpus import source
from sst_hf.tables import read_sheets
from tests.tables import shapes
from tests.tables.shapes import found, save, triples


def test_the_sample(cli, tmp_path):
    code, printed = cli("score", "--sample", "-o", tmp_path / "out.xlsx")
    sheets = read_sheets(tmp_path / "out.xlsx")
    totals = sheets["totals"].set_index("participant")
    assert code == 0
    assert "4 participants, 67 answers" in printed
    assert int(totals.loc["A01", "total"]) > int(totals.loc["A02", "total"]) > int(totals.loc["A03", "total"])
    assert totals.loc["A04", ["total", "status", "missing"]].tolist() == ["", "incomplete", "13"]
    assert {"score", "confidence", "needs_review", "p0", "p1", "p2", "expected_score"} < set(sheets["answers"])


def test_a_study_with_a_dropout_and_kept_columns(cli, tmp_path):
    study = shapes.STUDY | {"200": ["飛ぶ"] * 8 + [""] * 12}
    rows = [[*row, row[0][0], n] for n, row in enumerate(triples(study))]
    path = save(tmp_path / "a.csv", [["id", "item", "answer", "group", "rt"], *rows])
    assert cli("score", path, "--keep", "group", "--keep", "rt", "-o", tmp_path / "out.csv")[0] == 0
    answers, totals = (
        pd.read_csv(tmp_path / n, dtype=str, keep_default_na=False) for n in ("out.csv", "out_totals.csv")
    )
    assert found(answers) == triples(study)
    assert set(answers["needs_review"]) <= {"true", "false"}
    assert totals["group"].tolist() == ["0", "0", "1", "2"]
    assert totals["status"].tolist() == ["complete"] * 3 + ["incomplete"]
    assert "rt" in answers
    assert "rt" not in totals


def test_one_answer_with_its_reason(cli, tmp_path):
    rubric = save(tmp_path / "r.csv", [["item", "criterion", "score"], ["鳥-飛行機", "空を飛ぶもの", 2]])
    code, printed = cli("score", "--item", "鳥と飛行機", "--response", "空を飛ぶ", "--explain", "--rubric", rubric)
    assert code == 0
    assert "\nscore: 2\n" in printed
    assert "nearest_criterion: 空を飛ぶもの" in printed


def test_without_an_output_nothing_is_written(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli("score", "--sample")[0] == 0
    assert not list(tmp_path.iterdir())


def test_earlier_results_in_a_folder_are_not_scored_again(cli, tmp_path):
    save(tmp_path / "a.csv", shapes.long())
    assert cli("score", tmp_path, "-o", tmp_path / "out.csv")[0] == 0
    assert "3 participants, 60 answers" in cli("score", tmp_path)[1]


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ([], 2, "give one of"),
        (["--item", "道-川"], 2, "give one of"),
        (["--item", "鳥-飛行器", "--response", "飛ぶ"], 1, "nearest is 鳥-飛行機"),
        (["absent.csv"], 1, "Cannot read"),
        (["--sample", "-o", "out.pdf"], 1, "must end in"),
    ],
)
def test_faults(arguments, code, message, cli):
    result = cli("score", *arguments)
    assert result[0] == code
    assert message in result[1]


@settings(max_examples=8, phases=[Phase.explicit, Phase.generate])  # shrinking would take minutes
@given(st.lists(st.text(max_size=30).filter(shapes.is_kept_as_typed), min_size=19, max_size=19))
def test_any_answer_is_scored(tmp_path_factory, texts):
    study, folder = {"1": ["飛ぶ", *texts]}, tmp_path_factory.mktemp("any")
    assert main(["score", str(save(folder / "a.csv", shapes.long(study))), "-o", str(folder / "out.csv")]) == 0
    answers = read_sheets(folder / "out.csv")["answers"]
    assert found(answers) == triples(study)
    assert set(answers["score"]) <= {"0", "1", "2"}


def test_a_japanese_windows_console(tmp_path):
    path = save(tmp_path / "調査 結果" / "回答.csv", shapes.long({"𠮷田😀": ["飛ぶ"] * 20}))
    command = [sys.executable, "-m", "sst_hf", "score", path, "-o", path.with_name("採点 済み.xlsx")]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp932"}, capture_output=True, check=True)
    assert "採点 済み.xlsx" in done.stdout.decode("cp932")


def test_a_dictionary_under_a_path_with_spaces_and_japanese(tmp_path):
    installed, moved = Path(unidic_lite.__file__).parent, tmp_path / "山田 太郎's 環境" / "unidic_lite"
    shutil.copytree(installed, moved, copy_function=shutil.copy if os.name == "nt" else os.symlink)
    program = (
        "import unidic_lite; from sst_hf.cli import main;"
        "main(['score', '--item', '鳥-飛行機', '--response', '空を飛ぶ']); print(unidic_lite.DICDIR)"
    )
    environment = os.environ | {"PYTHONPATH": str(moved.parent), "PYTHONIOENCODING": "utf-8"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, encoding="utf-8")
    assert "\nscore: 2\n" in printed
    assert str(moved) in printed


def test_study1_through_the_command_line(cli, upstream_folder, tmp_path):
    assert cli("score", source.fetch("study1"), "-o", tmp_path / "out.csv")[0] == 0
    answers, totals = pd.read_csv(tmp_path / "out.csv"), pd.read_csv(tmp_path / "out_totals.csv")
    assert (len(answers), len(totals)) == (2000, 100)
    assert totals["total"].sum() == answers["score"].sum()
    assert answers["human_score"].count() == 1999
