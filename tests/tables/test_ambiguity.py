import pytest

from sst_hf import load, read_answers
from sst_hf.errors import AmbiguousInputError, InputError
from sst_hf.tables import ReadOptions, read
from tests.tables import shapes
from tests.tables.shapes import ITEMS, STUDY, found, save, triples

NUMBERS = [f"Q{number}" for number in range(1, 21)]


def _numbered_wide():
    return [["ID", *NUMBERS], *shapes.wide()[1:]]


def _trials_without_pairs():
    records = shapes.trials(answer_column=False)
    return shapes.trial_rows([{name: t[name] for name in t if name != "word_pair"} for t in records])


# The table, the option that the error names, and the choice that gives the study
CASES = {
    "two answer columns": (
        lambda: [["id", "item", "response", "answer"], *([p, i, t + "の別案", t] for p, i, t in triples())],
        ("response_column", "answer"),
    ),
    "two participant columns": (
        lambda: [["subject", "participant", "item", "answer"], *(["x" + row[0], *row] for row in triples())],
        ("participant_column", "participant"),
    ),
    "two item columns": (
        lambda: [["id", "item", "answer", "pair"], *([*row, ITEMS[0]] for row in triples())],
        ("item_column", "item"),
    ),
    "an unknown answer column": (lambda: shapes.long(header=["id", "item", "備考"]), ("response_column", "備考")),
    "an unknown participant column": (lambda: shapes.long(header=["誰", "item", "回答"]), ("participant_column", "誰")),
    "numbered columns": (_numbered_wide, ("item_order", "standard")),
    "numbered items": (
        lambda: [["id", "項目", "回答"], *([p, ITEMS.index(i) + 1, t] for p, i, t in triples())],
        ("item_order", "standard"),
    ),
    "trials without their pair": (_trials_without_pairs, ("item_order", "standard")),
    "a second answer": (lambda: [*shapes.long(), ["007", ITEMS[3], "やり直し"]], ("repeats", "first")),
    "a practice item": (lambda: [*shapes.long(), ["007", "椅子-ソファ", "座る"]], ("unknown_items", "skip")),
    "two versions on two sheets": (
        lambda: {"old": shapes.wide({"007": ["前"] * 20}), "new": shapes.wide()},
        ("sheet", "new"),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_the_error_names_the_option_that_settles_it(name, tmp_path):
    rows, (option, choice) = CASES[name]
    path = save(tmp_path / "a.xlsx", rows())
    with pytest.raises(AmbiguousInputError, match="--" + option.replace("_", "-")) as raised:
        read(path)
    assert raised.value.option == option
    assert choice in raised.value.choices
    assert found(read_answers(path, **{option: choice})) == triples()


def test_numbered_columns_among_others_in_the_users_order(tmp_path):
    path = save(tmp_path / "a.csv", [[*row, "Q21" if not n else "40歳"] for n, row in enumerate(_numbered_wide())])
    with pytest.raises(AmbiguousInputError) as raised:
        read(path)
    assert (raised.value.option, raised.value.choices) == ("question_columns", ("Q1:Q20", "Q2:Q21"))
    answers = read_answers(path, question_columns="Q1:Q20", item_order=",".join(reversed(ITEMS)))
    assert found(answers)[0] == ["007", ITEMS[-1], STUDY["007"][0]]


@pytest.mark.parametrize("shape", [shapes.long, shapes.wide])
def test_an_unknown_pair_gets_the_nearest(shape, tmp_path):
    rows = [[cell.replace("拳銃", "挙銃") for cell in row] for row in shape()]
    with pytest.raises(InputError, match=r"a\.csv, (row 3|header): .*挙銃.*nearest is 剣-拳銃"):
        read(save(tmp_path / "a.csv", rows))


def test_a_restart_is_a_second_attempt(tmp_path):
    path = save(tmp_path / "a.csv", [*shapes.long({"1": ["前"] * 5}), *triples({"1": ["後"] * 20})])
    answers = read_answers(path, repeats="separate")
    assert found(answers) == triples({"1": ["前"] * 5}) + triples({"1": ["後"] * 20})
    assert answers["session"].tolist() == ["1"] * 5 + ["2"] * 20
    assert found(read_answers(path, repeats="people")) == triples({"1": ["前"] * 5, "1 (2)": ["後"] * 20})
    assert found(read_answers(path, repeats="last")) == triples({"1": ["後"] * 20})


def test_sessions_are_told_apart_by_two_columns(tmp_path):
    rows = [["ID", "time", "item", "answer"], ["1", "pre", ITEMS[0], "羽"], ["1", "post", ITEMS[0], "翼"]]
    answers = read_answers(save(tmp_path / "a.csv", rows), participant_column="ID,time")
    assert answers["participant"].tolist() == ["1 pre", "1 post"]


def test_kept_columns(tmp_path):
    path = save(tmp_path / "a.csv", [[*row, "群" if not n else "対照", "note"] for n, row in enumerate(shapes.forms())])
    answers = read_answers(path, load(), keep=["群,note", "メールアドレス"])
    assert answers.iloc[0, 3:].to_dict() == {"群": "対照", "input_note": "note", "メールアドレス": "a@example.org"}
    with pytest.raises(InputError, match="no column 'group'"):
        read_answers(path, keep="group")
    with pytest.raises(InputError, match="no option 'sheets'"):
        read_answers(path, sheets="1")


def test_a_survey_without_ids_numbers_its_rows(tmp_path):
    answers = read_answers(save(tmp_path / "a.csv", [row[:2] + row[3:] for row in shapes.forms()]))
    assert answers["participant"].unique().tolist() == ["row 2", "row 3", "row 4"]


def test_files_that_share_an_id_or_have_none_stay_apart(tmp_path):
    for name, texts in STUDY.items():
        save(tmp_path / "demo" / f"{name}.csv", shapes.trial_rows(shapes.trials({"2277818": texts})))
        save(tmp_path / "plain" / f"{name}.csv", [row[1:] for row in shapes.long({name: texts})])
    save(tmp_path / "plain" / "notes.txt", [["二日目は雨"]])
    (tmp_path / "plain" / "~$007.xlsx").write_bytes(b"lock")
    assert found(read(tmp_path / "demo").answers) == triples({f"2277818 ({p})": texts for p, texts in STUDY.items()})
    reading = read(tmp_path / "plain")
    assert found(reading.answers) == triples()
    assert "notes.txt (no item of the test)" in reading.summary
    assert found(read([tmp_path / "plain" / "*.csv", tmp_path / "plain" / "007.csv"]).answers) == triples()


def test_files_of_one_name_in_several_folders(tmp_path):
    for name, texts in STUDY.items():
        save(tmp_path / name / "data.csv", [row[1:] for row in shapes.wide({name: texts})])
    assert found(read(tmp_path).answers) == triples({f"{p}/data.csv": texts for p, texts in STUDY.items()})


def test_one_persons_two_halves_are_joined(tmp_path):
    header, *rows = shapes.long({"007": STUDY["007"]})
    files = [save(tmp_path / "a.csv", [header, *rows[:10]]), save(tmp_path / "b.csv", [header, *rows[10:]])]
    assert found(read(files).answers) == rows


def _scored(tmp_path, scores, header=("score",)):
    rows = [["item", "response", *header], *([ITEMS[0], "飛ぶ", *row] for row in scores)]
    return save(tmp_path / "a.csv", rows)


def test_human_scores(tmp_path):
    scores = [["２", "2", ""], ["1.0", "1", "0"], ["", "", ""], ["0点", "0", "0"]]
    reading = read(_scored(tmp_path, scores, ["最終得点", "rater_a", "rater_b"]), scored=True)
    assert reading.answers["participant"].is_unique
    assert reading.answers[["human_score", "rater1", "rater2"]].fillna(-1).to_numpy().tolist() == [
        [2, 2, -1],
        [1, 1, 0],
        [0, 0, 0],
    ]
    assert "1 answer without a human score (row 4)" in reading.summary


def test_an_off_scale_score_is_a_slip_only_if_rare(tmp_path):
    with pytest.raises(InputError, match="row 3: the score '9' is not on the scale"):
        read(_scored(tmp_path, ["1", "9"]), scored=True)
    reading = read(_scored(tmp_path, "9" + "1" * 300), scored=True)
    assert len(reading.answers) == 300
    assert "scored '9'" in reading.summary


def test_two_raters_without_a_final_score(tmp_path):
    path = _scored(tmp_path, ["12", "22"], ["rater1", "rater2"])
    with pytest.raises(AmbiguousInputError, match="--score-column"):
        read(path, scored=True)
    assert read(path, options=ReadOptions(score_column="rater1"), scored=True).answers["human_score"].tolist() == [1, 2]


def test_someone_who_left_before_the_first_item_does_not_stop_the_rest(tmp_path):
    early = save(tmp_path / "early.csv", shapes.trial_rows(shapes.trials({"999": []})))
    reading = read([early, save(tmp_path / "rest.csv", shapes.trial_rows(shapes.trials()))])
    assert found(reading.answers) == triples()
    assert "early.csv (no item of the test)" in reading.summary
    with pytest.raises(InputError, match=r"early\.csv"):
        read(early)
