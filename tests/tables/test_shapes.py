import json
import unicodedata

import pandas as pd
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import sst_hf
from sst_hf.corpus import source
from sst_hf.instrument import SST
from sst_hf.tables import read
from tests.tables import shapes
from tests.tables.shapes import ITEMS, SHAPES, SPACED, STUDY, found, save, save_text, triples


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_answers(shape, tmp_path):
    answers = sst_hf.read_answers(SHAPES[shape](tmp_path, STUDY))
    assert found(answers) == triples()
    assert list(answers) == ["participant", "item", "response"]  # no IP address or e-mail
    assert "3 participants, 60 answers" in answers.attrs["summary"]


TRICKY = [
    "none",
    "なし",
    "007",
    "=1+1",
    "'=1",
    " 前後 ",
    'a,"b";c\td',
    "一行目\r\n二行目",
    "",
    "鳥-飛行機",
    "回答",
]


@settings(max_examples=12, phases=[Phase.explicit, Phase.generate])  # shrinking would take minutes
@given(
    st.lists(st.text(max_size=12).filter(shapes.is_kept_as_typed) | st.sampled_from(TRICKY), min_size=38, max_size=38)
)
def test_any_table_survives_every_shape(tmp_path_factory, texts):
    study = {"007": ["飛ぶ", *texts[:19]], "P 2": ["羽", *texts[19:]]}
    folder = tmp_path_factory.mktemp("shapes")
    for name, write in SHAPES.items():
        assert found(read(write(folder, study)).answers) == triples(study), name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize(("delimiter", "ending"), [(",", "\r"), (";", "\r\n"), ("\t", "\n")])
def test_encodings_separators_and_line_ends(encoding, delimiter, ending, tmp_path):
    study = {"007": ["①丸い, 赤い; ㈱髙", "ﾌﾞｷ", "(^_^;)"]}
    rows = shapes.long(study, ["参加者ＩＤ", " Word Pair ", "回答（自由記述）"])
    path = save(tmp_path / "回答 1.CSV", rows, encoding, delimiter=delimiter, lineterminator=ending)
    assert found(read(path).answers) == triples(study)


@pytest.mark.parametrize(
    ("typed", "item"),
    [
        *(
            (f"鳥{joiner}飛行機", "鳥-飛行機")
            for joiner in ["ー", "―", "−", "ｰ", "と", " / ", "　", "・", "_", "〜", "..."]
        ),
        ("「飛行機」と「鳥」", "鳥-飛行機"),
        ("ﾀﾞｲﾔﾓﾝﾄﾞ -雪片", "ダイヤモンド-雪片"),
        (unicodedata.normalize("NFD", "なぞなぞー迷宮"), "なぞなぞ-迷宮"),
        ("ミカンーボール", "みかん-ボール"),
    ],
)
def test_pairs_as_people_type_them(typed, item):
    assert SST.resolve(typed).id == item


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("Q1鳥-飛行機2", ["鳥-飛行機"]),
        ("<p>山頂</p>&nbsp;<p>針</p>", ["山頂-針"]),
        ("剣（けん）と拳銃（けんじゅう）の共通点", ["剣-拳銃"]),
        ("鉄道 - 川", []),
        ("鳥 - 飛行機雲", []),
    ],
)
def test_pairs_inside_questions(text, items):
    assert [item.id for item in SST.find(text)] == items


def _with_example():
    return shapes.wide(question="例: 鳥と飛行機なら「飛ぶ」。 {} は？")


def _microsoft_forms():
    header, *rows = shapes.wide(first="クラウドワークスID")
    extra = [f"{kind} - {pair}" for pair in SPACED for kind in ("点数", "フィードバック")]
    top = ["ID", "開始時刻", "完了時刻", "メール", "名前", *header, *extra]
    return [
        top,
        *([n, "4/1/26", "4/1/26", "anonymous", None, *row, *[None, "良い"] * 20] for n, row in enumerate(rows)),
    ]


def _merged_ids():
    rows = [[person if item == ITEMS[0] else None, item, text] for person, item, text in triples()]
    return [["回答一覧", None, "2026年度"], [], [None, "ID", "課題", "回答"], *([None, *row] for row in rows)]


def _hand_made():
    header, *rows = shapes.wide(first="番号")
    return [header, ["記入例", *["飛ぶ"] * 20], *rows[:2], [], header, rows[2], ["※空欄は無回答"]]


def _two_row_header():
    top = ["ID", *(cell for pair in SPACED for cell in (pair, None))]
    rows = [[person, *(cell for text in texts for cell in (text, 1))] for person, texts in STUDY.items()]
    return [top, [None, *["回答", "得点"] * 20], *rows]


def _numbered_rows():
    return [["No.", "氏名", "単語対", "回答", "回答時間"], *([n, *row, 3.5] for n, row in enumerate(triples()))]


WORKBOOKS = {
    "qualtrics": lambda: shapes.qualtrics(import_row=False),
    "an example in every question": _with_example,
    "microsoft forms": _microsoft_forms,
    "merged IDs under a title": _merged_ids,
    "sample row, second header and footnote": _hand_made,
    "two-row header": _two_row_header,
    "row numbers beside names": _numbered_rows,
    "no header": triples,
    "answers on the last sheet": lambda: {
        "空": [],
        "項目": [["No", "単語ペア"], *enumerate(SPACED)],
        "得点": shapes.wide({"007": [2] * 20}),
        "回答": shapes.wide(),
    },
    "a sheet for each group": lambda: {"A": shapes.wide()[:3], "B": shapes.wide({"130": STUDY["130"]})},
    "a sheet for each person": lambda: {p: [["項目", "回答"], *zip(ITEMS, t, strict=True)] for p, t in STUDY.items()},
    "forms with the ID on top": lambda: {
        f"s{p}": [["ID:", p, "実施日", "4/1"], ["No", "項目", "回答"], *zip(range(20), ITEMS, t, strict=True)]
        for p, t in STUDY.items()
    },
}


@pytest.mark.parametrize("name", WORKBOOKS)
def test_workbooks(name, tmp_path):
    assert found(read(save(tmp_path / "a.xlsx", WORKBOOKS[name]())).answers) == triples()


def test_typed_cells_read_as_excel_shows_them(tmp_path):
    rows = [[], [], ["ID", "item", "answer"], [7, ITEMS[0], 1.5], [7, ITEMS[1], "#NAME?"], [7, "鍵-答え", "x"]]
    reading = read(save(tmp_path / "a.xlsx", rows))
    assert found(reading.answers) == [["7", ITEMS[0], "1.5"], ["7", ITEMS[1], "#NAME?"]]
    assert "1 answer on retired items (row 6)" in reading.summary


def test_qualtrics_previews_and_unfinished_responses(tmp_path):
    rows = shapes.qualtrics(STUDY | {"R_4": ["飛ぶ"] * 19 + [""], "R_5": ["-99", *["丸い"] * 19]})
    rows[3][1], rows[6][3] = "Survey Preview", "False"
    reading = read(save(tmp_path / "a.csv", rows))
    assert reading.answers.groupby("participant").size().to_dict() == {"012": 20, "130": 20, "R_4": 19, "R_5": 20}
    assert found(reading.answers)[-20] == ["R_5", ITEMS[0], ""]
    assert "1 row of survey previews, tests or spam (row 4)" in reading.summary
    assert "1 answer never given, in unfinished responses (row 7)" in reading.summary


def test_jspsych_practice_and_stimulus_text(tmp_path):
    records = shapes.trials(answer_column=False)
    for record in records:
        record["stimulus"] = f"<p>似ている点は？</p><p>{record.pop('word_pair', '例: 鳥 - 飛行機')}</p>"
    practice = records[1] | {"stimulus": "椅子 - ソファ"}
    reading = read(save(tmp_path / "a.csv", shapes.trial_rows([practice, records[1] | {"task": "practice"}, *records])))
    assert found(reading.answers) == triples()
    assert "椅子 - ソファ" in reading.summary


@pytest.mark.parametrize("orient", ["records", "columns", "list"])
def test_json_from_pandas(orient, tmp_path):
    table = pd.DataFrame(triples(), columns=["participant", "item", "response"])
    text = json.dumps(table.to_dict("list")) if orient == "list" else table.to_json(orient=orient)
    assert found(read(save_text(tmp_path / "a.json", text)).answers) == triples()


def test_half_an_emoji_in_json(tmp_path):
    path = save_text(tmp_path / "a.json", '[{"id": 1, "item": "道-川", "answer": "長い\\ud83d"}]')
    assert found(read(path).answers) == [["1", "道-川", "長い\ufffd"]]


def test_spaces_after_separators(tmp_path):
    path = save_text(tmp_path / "a.csv", 'sep=,\nid, item, answer\n1, 道-川, "長い, 続く"\n')
    assert found(read(path).answers) == [["1", "道-川", "長い, 続く"]]


@pytest.mark.parametrize(("cohort", "scored"), [("pilot", 1600), ("study1", 1999), ("study2", 1600)])
def test_the_authors_workbooks(cohort, scored, real_answers):
    expected = real_answers[real_answers["cohort"] == cohort]
    answers = read(source.fetch(cohort)).answers
    assert answers["participant"].nunique() == expected["participant"].nunique()
    assert (answers[["item", "response"]].to_numpy() == expected[["item", "response"]].to_numpy()).all()
    answers = read(source.fetch(cohort), scored=True).answers
    assert len(answers) == scored
    assert answers[["human_score", "rater2"]].sum().tolist() == expected[["human_score", "rater2"]].sum().tolist()
