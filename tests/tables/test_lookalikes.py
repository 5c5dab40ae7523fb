"""Tables in which something looks like a header, a participant or an answer, and is none."""

import json

import openpyxl
import pandas as pd
import pytest

from sst_hf import read_answers
from sst_hf.errors import AmbiguousInputError, InputError
from sst_hf.instrument import SST, Instrument, Item
from sst_hf.tables import read, read_rubric, read_training_files
from tests.tables import shapes
from tests.tables.shapes import ITEMS, SPACED, STUDY, found, save, triples

ONE = {"007": STUDY["007"]}


def _in_turn():
    """Each person's pairs and answers across one row, in an order of their own."""
    rows = []
    for shift, (person, texts) in enumerate(STUDY.items()):
        blocks = list(zip(ITEMS, texts, strict=True))
        rows.append([person, *(cell for block in blocks[shift:] + blocks[:shift] for cell in block)])
    return rows


def _with_columns(rows, names, values):
    return [[*names, *rows[0]], *([*values(number), *row] for number, row in enumerate(rows[1:]))]


def _trials(change):
    return shapes.trial_rows(
        [change(t | {"trial_index": n % 21}) for n, t in enumerate(shapes.trials(answer_column=False))]
    )


def _without_id(trial):
    return {name: value for name, value in trial.items() if name != "cwid"}


def _typed_id(trial):
    survey = {"trial_type": "survey-text", "response": {"participant_id": trial["cwid"]}}
    return _without_id(trial | ({} if trial["trial_index"] else survey))


def _version_6(trial):
    return trial | (
        {"response": "", "responses": trial["response"]} if trial["trial_index"] else {"response": {"a": 1}}
    )


# Each holds the study, and nothing else
TABLES = {
    "pairs and answers in turn": lambda: [
        ["ID", *(f"{name}{n}" for n in range(1, 21) for name in ("pair", "answer"))],
        *_in_turn(),
    ],
    "a row of counts": lambda: [*shapes.wide(), ["回答数", *[3] * 20]],
    "scores under the answers": lambda: [*shapes.wide(), ["", *[2, 1] * 10], ["得点", *[1] * 20]],
    "totals in a long table": lambda: [*shapes.long(), ["007", "合計", ""], ["合計", "", 60]],
    "a sample row in a long table": lambda: [*shapes.long(), ["記入例", ITEMS[0], "とぶ"]],
    "a total under the answers": lambda: [[*row, 1] for row in [*shapes.long(), ["", "", "合計"]]],
    "an example with another pair": lambda: [*shapes.long(), ["例", "犬-猫", "動物"]],
    "a title over each group's table": lambda: [["A群"], *shapes.wide()[:3], ["B群"], *shapes.wide()[::3]],
    "a pair's words in two rows": lambda: [
        *zip(("ID", ""), *(item.words for item in SST.items), strict=True),
        *shapes.wide()[1:],
    ],
    "an answer and a score under each ID": lambda: [
        ["", *(cell for person in STUDY for cell in (person, ""))],
        ["項目", *["回答", "得点"] * 3],
        *([row[0], *(cell for text in row[1:] for cell in (text, 1))] for row in shapes.transposed()[1:]),
    ],
    "ditto marks": lambda: [shapes.long()[0], *([p if i == ITEMS[0] else "〃", i, t] for p, i, t in triples())],
    "scores and remarks beside transposed answers": lambda: [
        [*row, *([1, "迷った"] if n else ["得点", "備考"])] for n, row in enumerate(shapes.transposed())
    ],
    "a status that is not Qualtrics'": lambda: _with_columns(shapes.wide(), ["status", "完了"], lambda n: [n, 1]),
    "the examiner's ID": lambda: _with_columns(shapes.wide(first="番号"), ["検査者ID"], lambda n: [f"T{n}"]),
    "Microsoft Forms' second ID": lambda: _with_columns(
        shapes.wide(first="ID2"), ["ID", "Completion time"], lambda n: [n + 1, "9:00"]
    ),
    "labelled words": lambda: [
        ["ID", *("単語1：{}\n単語2：{}".format(*item.words) for item in SST.items)],
        *shapes.wide()[1:],
    ],
    "an ID on the first trial only": lambda: _trials(lambda t: _without_id(t) if t["trial_index"] else t),
    "an ID typed into a trial": lambda: _trials(_typed_id),
    "both response and responses": lambda: _trials(_version_6),
}


@pytest.mark.parametrize("name", TABLES)
def test_only_the_study_is_read(name, tmp_path):
    assert sorted(found(read_answers(save(tmp_path / "a.csv", TABLES[name]())))) == sorted(triples())


def test_a_form_in_two_columns_keeps_its_order(tmp_path):
    rows = [row[1:] for row in triples(ONE)]
    form = [["問題", "回答"] * 2, *(left + right for left, right in zip(rows[:10], rows[10:], strict=True))]
    assert found(read_answers(save(tmp_path / "007.xlsx", form))) == triples(ONE)


@pytest.mark.parametrize("rows", [_in_turn(), [*shapes.wide(), ["ID", *SPACED[::-1]], ["200", *["答え"] * 20]]])
def test_pairs_are_not_scored_as_answers(rows, tmp_path):
    with pytest.raises(InputError, match=r"row \d has items where answers should be"):
        read(save(tmp_path / "a.csv", rows))


@pytest.mark.parametrize("repeated", [3, 20])
def test_answers_that_repeat_their_pair_are_no_header(repeated, tmp_path):
    echoes = ["{}と{}は".format(*item.words) + chr(ord("か") + n) * 2 for n, item in enumerate(SST.items)]
    study = STUDY | {"007": echoes[:repeated] + STUDY["007"][repeated:]}
    path = save(tmp_path / "a.csv", [["ID", *(f"Q{n}" for n in range(1, 21))], *shapes.wide(study)[1:]])
    with pytest.raises(AmbiguousInputError, match="--item-order"):
        read(path)
    assert found(read_answers(path, item_order="standard")) == triples(study)


def test_a_time_does_not_stand_in_for_an_answer_that_nobody_gave(tmp_path):
    header = ["ID", *(item + suffix for item in ITEMS[:2] for suffix in ("_rt", "_answer"))]
    answers = read_answers(save(tmp_path / "a.csv", [header, ["1", 1.5, "飛ぶ", 2.5, ""]]))
    assert answers["response"].tolist() == ["飛ぶ", ""]


def test_runs_without_an_id_stay_apart(tmp_path):
    expected = triples({f"run {n}": texts for n, texts in enumerate(STUDY.values(), 1)})
    assert found(read_answers(save(tmp_path / "a.csv", _trials(_without_id)))) == expected


def test_an_index_that_does_not_count_splits_nobody(tmp_path):
    rows = shapes.trial_rows(list(map(_without_id, shapes.trials(ONE))))
    assert found(read_answers(save(tmp_path / "007.csv", rows))) == triples(ONE)


def test_a_trials_right_answer_is_not_taken_for_the_typed_one(tmp_path):
    path = save(tmp_path / "a.csv", _trials(lambda trial: trial | {"answer": f"{trial.get('word_pair')}の正解"}))
    assert found(read(path).answers) == triples()


@pytest.mark.parametrize(("above", "name"), [(["ID：A01"], "A01"), (["ID", "", "氏名", "某"], "form")])
def test_an_id_above_the_header(above, name, tmp_path):
    path = save(tmp_path / "form.xlsx", [above, *(row[1:] for row in shapes.long(ONE))])
    assert set(read_answers(path)["participant"]) == {name}


@pytest.mark.parametrize(("number_format", "name"), [("000", "007"), ('"S"00', "S07"), ("0.0", "7")])
def test_an_id_is_read_as_excel_shows_it(number_format, name, tmp_path):
    book = openpyxl.Workbook()
    sheet = book.create_sheet("回答")
    for row, cells in enumerate([["ID", "item", "answer"], [7, ITEMS[0], 5]], 3):
        for column, cell in enumerate(cells, 2):
            sheet.cell(row, column, cell)
    sheet["B4"].number_format = number_format
    book.save(tmp_path / "a.xlsx")
    assert found(read_answers(tmp_path / "a.xlsx")) == [[name, ITEMS[0], "5"]]


def test_text_named_xls_and_split_json(tmp_path):
    assert found(read_answers(save(tmp_path / "a.xls", shapes.long(), delimiter="\t"))) == triples()
    split = pd.DataFrame(triples(), columns=["id", "item", "answer"]).to_dict("split")
    assert found(read_answers(shapes.save_text(tmp_path / "a.json", json.dumps(split)))) == triples()


def test_a_pair_with_articles():
    item = Item.pair("apple", "pear")
    assert Instrument("fruit", (item,), (0, 1), "en").find("How are a pear and an apple alike?") == [item]


def test_a_rubric_with_a_column_for_each_score(tmp_path):
    rows = [["単語ペア", "2点", "1点"], [ITEMS[0], "飛行\n空中移動", "翼"], ["", "", "尾"]]
    rubric = read_rubric(save(tmp_path / "a.xlsx", rows), SST)
    assert rubric[["criterion", "points"]].to_numpy().tolist() == [["飛行", 2], ["空中移動", 2], ["翼", 1], ["尾", 1]]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([["id", "item", "score"], *([p, i, n % 3] for n, (p, i, _) in enumerate(triples()))], "no column named"),
        ([["item", "answer", "score"], *(["a-b", "x", score] for score in (0, 0.5, 1))], "not a whole number"),
        (
            [["item", "answer", "score"], *([i, t, 1] for _, i, t in triples()), ["鳥-飛行船", "空", 0]],
            "nearest is 鳥-飛行機",
        ),
    ],
)
def test_faulty_training_data_is_refused(rows, message, tmp_path):
    with pytest.raises(InputError, match=message):
        read_training_files(save(tmp_path / "a.csv", rows), None, None, None)
