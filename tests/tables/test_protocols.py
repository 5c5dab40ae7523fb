"""People and sessions across rows, sheets and files."""

import random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from sst_hf import load, read_answers
from sst_hf.errors import AmbiguousInputError
from sst_hf.scoring.reading import read_with
from sst_hf.scoring.totals import totals
from sst_hf.tables import ReadOptions
from tests.tables import exports, shapes
from tests.tables.shapes import STUDY, found, save, triples

LATER = {person: [f"{text}、後日" for text in texts] for person, texts in STUDY.items()}


def sessions(answers):
    return {name: found(own) for name, own in answers.groupby("session")}


def test_a_cumulative_export_counts_everyone_once(tmp_path):
    early = save(tmp_path / "1.csv", shapes.wide({"007": STUDY["007"], "０１２": STUDY["012"][:5] + [""] * 15}))
    for files in ([early, save(tmp_path / "2.csv", shapes.long())], [tmp_path / "2.csv", early]):
        assert sorted(found(read_answers(files))) == sorted(triples())


def test_a_cumulative_export_without_ids_counts_everyone_once(tmp_path):
    rows = [row[1:] for row in shapes.wide()]
    answers = read_answers([save(tmp_path / "a.csv", rows[:3]), save(tmp_path / "b.csv", rows)])
    assert answers["response"].tolist() == [text for *_, text in triples()]


def test_sheets_and_files_named_for_sessions(tmp_path):
    book = save(tmp_path / "a.xlsx", {"事前": shapes.wide(), "事後": shapes.wide(LATER)})
    assert sessions(read_answers(book)) == {"事前": triples(), "事後": triples(LATER)}
    for name, study in [("pre", STUDY), ("post", LATER)]:
        for person, texts in study.items():
            save(tmp_path / "data" / f"{person}_{name}.csv", shapes.long({person: texts}))
    assert sessions(read_answers(tmp_path / "data")) == {"pre": triples(), "post": triples(LATER)}


def test_other_files_with_the_same_ids_are_a_question(tmp_path):
    files = [save(tmp_path / "may.csv", shapes.wide()), save(tmp_path / "june.csv", shapes.wide(LATER))]
    with pytest.raises(AmbiguousInputError, match="--repeats") as raised:
        read_answers(files)
    assert raised.value.samples == {"first": STUDY["007"][:1], "last": LATER["007"][:1]}
    assert sessions(read_answers(files, repeats="separate")) == {"may": triples(), "june": triples(LATER)}
    assert found(read_answers(files, repeats="last")) == triples(LATER)
    assert read_answers(files, repeats="people")["participant"].unique()[[0, 3]].tolist() == ["007 (may)", "007 (june)"]


def test_a_tools_counter_starts_anew_in_each_file(tmp_path):
    for name, study in [("a", STUDY), ("b", LATER)]:
        rows = [[n, "9:00", *texts] for n, texts in enumerate(study.values(), 1)]
        save(tmp_path / f"{name}.csv", [["ID", "Completion time", *shapes.ITEMS], *rows])
    assert read_answers(tmp_path)["participant"].nunique() == 6


@pytest.mark.parametrize(
    ("name", "options"), [("時点", {}), ("いつ", {"session_column": "いつ"}), ("session", {"keep": "session"})]
)
def test_sessions_and_groups_from_columns(name, options, tmp_path):
    rows = [[*row, when, f"g{row[0]}"] for when, study in [("1", STUDY), ("2", LATER)] for row in triples(study)]
    path = save(tmp_path / "a.csv", [["ID", "item", "answer", name, "arm"], *rows])
    answers = read_answers(path, group_column="arm", **options)
    assert sessions(answers) == {"1": triples(), "2": triples(LATER)}
    assert list(answers)[3:] == ["session", "group"]
    assert answers["group"].tolist() == [row[-1] for row in rows]


def test_a_kept_session_that_would_split_people_is_only_kept(tmp_path):
    rows = [[*row, n % 2] for n, row in enumerate(triples())]
    path = save(tmp_path / "a.csv", [["ID", "item", "answer", "session"], *rows])
    assert list(read_answers(path, keep="session"))[3:] == ["input_session"]
    assert read_answers(path, session="pre", group="x").iloc[-1, 3:].to_dict() == {"session": "pre", "group": "x"}


def test_kept_columns_that_differ_in_case_are_one(tmp_path):
    for name, person in [("Age", "007"), ("AGE", "012")]:
        header, row = shapes.wide({person: STUDY[person]})
        save(tmp_path / f"{person}.csv", [[*header, name], [*row, person[1:]]])
    assert read_answers(tmp_path, keep="age").iloc[[0, -1], 3:].to_dict("list") == {"Age": ["07", "12"]}


def _numbered(study):
    return [["ID", *(f"Q{n}" for n in range(1, 21))], *shapes.wide(study)[1:]]


@settings(max_examples=15, phases=[Phase.explicit, Phase.generate])  # shrinking would take minutes
@given(st.sampled_from([shapes.long, shapes.wide, shapes.two_words, shapes.forms, _numbered]), st.integers())
def test_shuffling_rows_columns_or_files_changes_nobodys_answers_status_or_total(tmp_path_factory, shape, seed):
    dice, model = random.Random(seed), load()
    study = dict(exports.STUDY)
    for person, blanks in [("few", 4), ("many", 5), ("coded", 9)]:
        gaps = dice.sample(range(20), blanks)
        study[person] = ["NA" * (person == "coded") if n in gaps else t for n, t in enumerate(study["A01"])]
    header, *rows = shape(study)

    def results(paths):
        answers = read_with(model, paths, ReadOptions()).answers
        table = totals(model.score_answers(answers), model.instrument).set_index("participant")
        return sorted(found(answers)), table[["status", "total"]].sort_index().astype(str).to_dict()

    folder = tmp_path_factory.mktemp("shuffled")
    expected = results(save(folder / "whole.csv", [header, *rows]))
    dice.shuffle(rows)
    files = []
    for name, part in [("a", rows[::2]), ("b", rows[1::2])]:
        order = dice.sample(range(len(header)), len(header))
        files.append(save(folder / f"{name}.csv", [[row[column] for column in order] for row in [header, *part]]))
    assert results(dice.sample(files, 2)) == expected
