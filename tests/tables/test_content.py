"""Names propose a reading, and the content chooses, asks or refuses."""

import random
from pathlib import Path

import numpy as np
import pytest

from sst_hf import load, read_answers
from sst_hf.errors import AmbiguousInputError, InputError
from sst_hf.instrument import SST, Instrument, Item
from sst_hf.scoring.reading import read_with
from sst_hf.tables import ReadOptions, read
from tests.tables import exports, shapes
from tests.tables.exports import STUDY
from tests.tables.shapes import ITEMS, found, save, save_text, triples

NUMBERS = [f"Q{number}" for number in range(1, 21)]
GOOD = {"A01": STUDY["A01"], "A02": STUDY["A02"]}
POOR = {"1": STUDY["A03"], "2": ["わからない"] * 20, "3": [f"ぼくの{n}ばん" for n in range(20)]}


def numbered(path, study, order=range(20)):
    return save(path / "a.csv", [["ID", *NUMBERS], *([p, *(texts[n] for n in order)] for p, texts in study.items())])


def asked(path, **options):
    with pytest.raises(AmbiguousInputError) as raised:
        read_answers(path, **options)
    return raised.value


@pytest.mark.parametrize("study", [STUDY, {"A01": STUDY["A01"]}])
def test_numbered_questions_need_no_option_when_the_answers_show_the_order(study, tmp_path):
    answers = read_answers(numbered(tmp_path, study))
    assert found(answers) == triples(study)
    assert "which the answers confirm" in answers.attrs["summary"]


def test_two_swapped_questions_are_asked_about(tmp_path):
    path = numbered(tmp_path, STUDY, [1, 0, *range(2, 20)])
    error = asked(path)
    assert error.option == "item_order"
    assert f"{ITEMS[1]}: {STUDY['A01'][1]}" in error.samples[error.choices[-1]]
    assert sorted(found(read_answers(path, item_order=error.choices[-1]))) == sorted(triples(STUDY))


@pytest.mark.parametrize("study", [GOOD, {"A01": STUDY["A01"]}])
def test_an_order_that_the_answers_contradict_is_refused_unless_the_user_insists(study, tmp_path):
    backwards = ",".join(reversed(ITEMS))
    error = asked(numbered(tmp_path, study), item_order=backwards)
    assert error.choices == ("standard",)
    assert "--trust-reading" in str(error)
    assert "--" not in error.say("en") + error.say("ja")
    assert found(read_answers(tmp_path / "a.csv", item_order=backwards, trust_reading=True))[0][1] == ITEMS[-1]
    assert "contradict" in str(asked(numbered(tmp_path, study, range(19, -1, -1)), item_order="standard"))


def test_answers_under_the_wrong_names_are_refused(tmp_path):
    path = save(tmp_path / "a.csv", shapes.wide({p: texts[1:] + texts[:1] for p, texts in GOOD.items()}))
    error = asked(path)
    assert (error.option, "shifted" in str(error)) == ("trust_reading", True)
    assert len(read_answers(path, trust_reading="yes")) == 40


@pytest.mark.parametrize("study", [POOR, *({person: texts} for person, texts in POOR.items())])
def test_poor_answers_are_never_refused(study, tmp_path):
    assert found(read_answers(numbered(tmp_path, study), item_order="standard")) == triples(study)
    for shape in (shapes.wide, shapes.long):
        assert found(read_answers(save(tmp_path / "a.csv", shape(study)))) == triples(study)
    assert "standard" in asked(numbered(tmp_path, {"2": POOR["2"]})).choices


@pytest.mark.parametrize("seed", range(10))
def test_a_judge_that_guesses_refuses_nothing(seed, tmp_path):
    def judge(items, responses):
        return np.array([random.Random(f"{seed}{pair}").random() for pair in zip(items, responses, strict=True)])

    options = ReadOptions(item_order="standard")
    assert found(read(numbered(tmp_path, STUDY), options=options, judge=judge).answers) == triples(STUDY)
    assert found(read(save(tmp_path / "a.csv", shapes.wide(STUDY)), judge=judge).answers) == triples(STUDY)


@pytest.mark.parametrize("decoy", ["", "space", "同じ文"])
def test_a_constant_column_called_response_gives_way(decoy, tmp_path):
    path = save(tmp_path / "a.csv", [["id", "item", "typed", "response"], *([*row, decoy] for row in triples(STUDY))])
    assert found(read_answers(path)) == triples(STUDY)
    assert asked(path, response_column="response").samples["typed"] == STUDY["A01"][:3]


def test_keys_pressed_are_no_answers(tmp_path):
    assert "does not seem" in str(asked(save(tmp_path / "a.csv", shapes.long(dict.fromkeys("12", ["space"] * 20)))))


def test_a_column_that_numbers_trials_is_no_participant(tmp_path):
    rows = [[f"1_{n}", f"{a}-{b}", text, p] for p in STUDY for n, (_, a, b, text) in enumerate(exports.shuffled(p))]
    answers = read_answers(save(tmp_path / "a.csv", [["screen_id", "item", "answer", "name"], *rows]))
    assert sorted(found(answers)) == sorted(triples(STUDY))


@pytest.mark.parametrize("code", ["NA", "N/A", "-99", ".", "NULL", "#N/A", "999", "ー", "―", "未実施"])
def test_a_missing_value_is_no_answer(code, tmp_path):
    study = {"skips": [code, *STUDY["A01"][1:]], "leaves": [*STUDY["A01"][:8], *[code] * 12], "absent": [code] * 20}
    path = save(tmp_path / "a.csv", shapes.wide(study))
    expected = {"skips": ["", *STUDY["A01"][1:]], "leaves": STUDY["A01"][:8], "absent": [""] * 20}
    assert found(read_answers(path)) == triples(expected)
    answers = read_answers(path, blanks="zero")
    assert found(answers) == triples(expected | {"leaves": STUDY["A01"][:8] + [""] * 12})
    assert "could not answer" in answers.attrs["summary"]


def test_among_numbers_99_is_an_answer(tmp_path):
    test = Instrument("sums", (Item("Q1"), Item("Q2")), (0, 1), "en")
    path = save(tmp_path / "a.csv", [["id", "item", "answer"], ["P", "Q1", "99"], ["P", "Q2", "12"]])
    assert read(path, test).answers["response"].tolist() == ["99", "12"]


def test_odd_ids_and_an_ordinary_status_lose_nobody(tmp_path):
    names = ["合計", "例", "Mean", "NA", "-", "々", "1", "01"]
    rows = [[name, "2026-01-01", status, *STUDY["A01"]] for status, name in enumerate(names)]
    answers = read_answers(save(tmp_path / "a.csv", [["ID", "Start date", "Status", *ITEMS], *rows]))
    assert found(answers) == triples(dict.fromkeys(names, STUDY["A01"]))


def test_an_unmarked_quiz_has_no_human_scores(tmp_path):
    with pytest.raises(InputError, match="no human scores"):
        read(exports.microsoft_forms_quiz(tmp_path), scored=True)


@pytest.mark.parametrize(
    ("last", "message"),
    [("P3,a,b", "cut off"), ("P3,a,b,c,d,\n", "more cells"), ("P3,a,b\nb,c,d\n", "line break")],
)
def test_rows_that_do_not_line_up_are_refused(last, message, tmp_path):
    with pytest.raises(InputError, match=f"row 4 .*{message}"):
        read(save_text(tmp_path / "a.csv", f"ID,{','.join(ITEMS[:4])}\nP1,a,b,c,d\nP2,a,b,c,\n{last}"))


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parents[1] / "data" / "saved-by").iterdir()), ids=lambda p: p.name
)
def test_files_saved_by_r_and_libreoffice(path):
    answers = found(read_answers(path))
    assert answers[:60] == triples(STUDY | {"A01": ['いわば"空の旅", をする', *STUDY["A01"][1:]]})
    assert [row[:2] for row in answers[60:]] == [["A04", item] for item in ITEMS[:7]]


@pytest.mark.parametrize(("language", "encoding", "text"), [("en", "cp1252", "I don’t know"), ("ko", "cp949", "모름")])
def test_the_encoding_follows_the_tests_language(language, encoding, text, tmp_path):
    path = save(tmp_path / "a.csv", [["id", "item", "answer"], ["P", "Q1", text]], encoding)
    assert found(read(path, Instrument("t", (Item("Q1"),), (0, 1), language)).answers) == [["P", "Q1", text]]


@pytest.mark.parametrize("option", ["item_column", "response_column", "score_column", "session_column", "group_column"])
def test_an_option_that_names_no_column_is_an_error_on_a_wide_table(option, tmp_path):
    assert asked(save(tmp_path / "a.csv", shapes.wide()), **{option: "absent"}).option == option


@pytest.mark.parametrize("shape", [shapes.long, shapes.wide])
def test_unknown_items_may_be_another_test(shape, tmp_path):
    names = {name: f"Animal {chr(97 + n % 20) * 3}" for n, name in enumerate([*ITEMS, *shapes.SPACED])}
    message = str(asked(save(tmp_path / "a.csv", [[names.get(cell, cell) for cell in row] for row in shape()])))
    assert ("another test" in message, "sst-hf init" in message, "nearest" in message) == (True, True, False)


def test_a_folder_names_every_file_that_it_leaves_out(tmp_path):
    save(tmp_path / "a.csv", shapes.wide())
    save(tmp_path / "ages.csv", [["ID", "age"], ["007", 30]])
    for name in ("empty.csv", "plan.docx"):
        (tmp_path / name).touch()
    reading = read(tmp_path)
    assert all(name in text for name in ("ages", "empty", "plan") for text in (reading.summary, reading.say("ja")))


def test_provenance(tmp_path):
    rows = shapes.qualtrics({" R_1 ": STUDY["A01"], "R_2": STUDY["A01"][:18] + [""] * 2})
    rows = [[*row, cell] for row, cell in zip(rows, ["Duration (in seconds)", "", "", 100, 40], strict=True)]
    rows[-1][3] = "False"
    answers = read_with(load(), save(tmp_path / "a.csv", rows), ReadOptions()).answers
    about = answers[["participant", "source", "given_id", "unfinished", "seconds"]].drop_duplicates()
    assert about.to_numpy().tolist() == [["R_1", "a.csv", " R_1 ", False, 5], ["R_2", "a.csv", "R_2", True, 2]]
    assert not read(tmp_path / "a.csv", SST, ReadOptions(blanks="zero")).answers["unfinished"].any()


def test_an_answer_that_names_its_pair_does_not_turn_the_table_on_its_side(tmp_path):
    study = {"A01": ["鳥と飛行機は空を飛ぶ", *STUDY["A01"][1:]]}
    assert found(read_answers(numbered(tmp_path, study))) == triples(study)


def test_several_kinds_of_missing_value_in_one_file(tmp_path):
    study = {code: [*STUDY["A01"][:4], *[code] * 16] for code in ("-", ".", "-99")}
    assert set(read_answers(save(tmp_path / "a.csv", shapes.wide(study)))["response"]) == set(STUDY["A01"][:4])


def test_an_export_of_the_first_release_keeps_its_people():
    answers = read_answers(Path(__file__).parents[1] / "data" / "format-1" / "review" / "export.xlsx")
    assert {"F002", "Ｆ００２"} <= set(answers["participant"])
