"""Files as they look once a study is under way: more classes, more sessions, and rows that were never used."""

import pytest

from sst_hf import read_answers
from sst_hf.errors import AmbiguousInputError, InputError
from tests.tables import exports, shapes
from tests.tables.shapes import ITEMS, STUDY, found, save, triples
from tests.tables.test_content import NUMBERS, asked
from tests.tables.test_protocols import LATER, sessions


@pytest.mark.parametrize("units", [["クラス"], ["学年", "組"]])
def test_numbers_that_start_anew_in_each_class(units, tmp_path):
    classes = ["A", "B", "C"] if len(units) == 1 else ["1 A", "1 B", "2 A"]
    study = {f"{own} {n}": [f"{own}の{n}番の{k}つめ" for k in range(20)] for own in classes for n in range(1, 5)}
    path = save(tmp_path / "a.csv", [[*units, "出席番号", *ITEMS], *([*p.split(), *t] for p, t in study.items())])
    error = asked(path)
    assert found(read_answers(path, **{error.option: error.choices[0]})) == triples(study)
    assert asked(path, **{error.option: error.choices[1]}).option == "repeats"


def test_a_workers_id_wins_over_their_name(tmp_path):
    header, *rows = shapes.wide(first="作業者ID")
    path = save(tmp_path / "a.csv", [["作業者", *header], *([f"user{row[0]}", *row] for row in rows)])
    assert found(read_answers(path)) == triples()


def test_a_column_of_answers_cannot_name_the_participants(tmp_path):
    assert asked(save(tmp_path / "a.csv", shapes.wide()), participant_column=shapes.SPACED[0]).choices == ("ID",)


def test_a_row_or_form_with_neither_id_nor_answers_is_nobody(tmp_path):
    header, *rows = shapes.wide(STUDY | {"": LATER["007"]})
    spare = [["No", *header], *([n, *row] for n, row in enumerate([*rows, [""] * 21]))]
    answers = read_answers(save(tmp_path / "a.csv", spare), blanks="zero")
    assert found(answers) == triples(STUDY | {"row 5": LATER["007"]})
    assert "without an ID (row 6)" in answers.attrs["summary"]
    forms = {
        f"s{person}": [["ID", person], ["項目", "回答"], *zip(ITEMS, texts, strict=True)]
        for person, texts in (STUDY | {"": [""] * 20}).items()
    }
    assert found(read_answers(save(tmp_path / "a.xlsx", forms))) == triples()


def _with_column(path, name):
    header, *rows = shapes.wide(question="Q: {}, alike?")
    return save(path / "a.csv", [[*header, name], *([*row, f"{row[0]}です"] for row in rows)])


@pytest.mark.parametrize("name", ["ご感想（例：鳥と飛行機が難しかった）", "感想 鳥-飛行機"])
def test_a_comment_that_mentions_a_pair_is_no_answer(name, tmp_path):
    assert found(read_answers(_with_column(tmp_path, name))) == triples()


def test_of_two_columns_for_an_item_the_choice_works_whatever_signs_the_questions_hold(tmp_path):
    path = _with_column(tmp_path, "もう一度、鳥と飛行機")
    error = asked(path)
    assert found(read_answers(path, question_columns=error.choices[0])) == triples()


def test_sheets_named_for_an_intervention(tmp_path):
    book = save(tmp_path / "a.xlsx", {"介入前": shapes.wide(), "介入後": shapes.wide(LATER)})
    assert sessions(read_answers(book)) == {"介入前": triples(), "介入後": triples(LATER)}


@pytest.mark.parametrize("names", [ITEMS, NUMBERS])
def test_sessions_side_by_side(names, tmp_path):
    header = ["ID", *(f"{when}_{name}" for when in ("pre", "post") for name in names)]
    path = save(tmp_path / "a.csv", [header, *([p, *STUDY[p], *LATER[p]] for p in STUDY)])
    assert sessions(read_answers(path, item_order="standard")) == {"pre": triples(), "post": triples(LATER)}
    assert found(read_answers(path, item_order="standard", question_columns=":".join(header[21::19]))) == triples(LATER)


def test_sessions_in_merged_cells(tmp_path):
    top = ["", "事前", *[""] * 19, "事後", *[""] * 19]
    across = [top, ["ID", *ITEMS, *ITEMS], *([p, *STUDY[p], *LATER[p]] for p in STUDY)]
    down = [["ID", "時点", *ITEMS], *(row for p in STUDY for row in ([p, "事前", *STUDY[p]], ["", "事後", *LATER[p]]))]
    for rows in (across, down):
        assert sessions(read_answers(save(tmp_path / "a.csv", rows))) == {"事前": triples(), "事後": triples(LATER)}


def test_a_first_person_is_never_taken_for_the_header(tmp_path):
    rows = shapes.wide(exports.STUDY)[1:]
    assert found(read_answers(save(tmp_path / "a.csv", [["", *range(1, 21)], *rows]))) == triples(exports.STUDY)
    with pytest.raises(InputError, match="answers where its header should be"):
        read_answers(save(tmp_path / "a.csv", rows))


def test_people_across_the_top_under_their_names(tmp_path):
    study = dict(zip(["甲", "乙", "丙"], STUDY.values(), strict=True))
    path = save(tmp_path / "a.csv", shapes.transposed(study))
    error = asked(path)
    assert found(read_answers(path, **{error.option: error.choices[0]})) == triples(study)


def test_one_patients_sessions_side_by_side(tmp_path):
    rows = [["項目", "回答（事前）", "回答（事後）"], *zip(ITEMS, STUDY["007"], LATER["007"], strict=True)]
    found = sessions(read_answers(save(tmp_path / "007.xlsx", rows)))
    assert found == {"事前": triples()[:20], "事後": triples(LATER)[:20]}


@pytest.mark.parametrize("names", [ITEMS, NUMBERS])
def test_another_scale_that_was_given_twice_makes_no_sessions(names, tmp_path):
    header = ["ID", *names, *(f"{when}_mood{n}" for when in ("pre", "post") for n in range(1, 21))]
    rows = [[person, *texts, *["あてはまる"] * 40] for person, texts in exports.STUDY.items()]
    assert found(read_answers(save(tmp_path / "a.csv", [header, *rows]))) == triples(exports.STUDY)


def test_questions_called_t1_and_t2_are_no_sessions(tmp_path):
    path = save(tmp_path / "a.csv", [["ID", *(f"sst_T{n}" for n in range(1, 21))], *shapes.wide()[1:]])
    assert found(read_answers(path, item_order="standard")) == triples()


@pytest.mark.parametrize("names", [ITEMS, NUMBERS])
def test_a_second_file_that_asked_in_another_order_is_not_read_like_the_first(names, tmp_path):
    people = [(f"{p}-{n}", [text + "。" * n for text in t]) for p, t in exports.STUDY.items() for n in range(4)]
    save(tmp_path / "a.csv", [["ID", *names], *([p, *texts] for p, texts in people)])
    save(tmp_path / "b.csv", [["ID", *names], *([p, *texts[::-1]] for p, texts in exports.STUDY.items())])
    with pytest.raises(AmbiguousInputError, match=r"In b\.csv.*another order"):
        read_answers(tmp_path)
