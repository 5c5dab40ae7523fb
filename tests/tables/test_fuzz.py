import random

import pytest

from sst_hf.errors import AmbiguousInputError, InputError
from sst_hf.tables import ReadOptions, read
from tests.tables import shapes
from tests.tables.shapes import ITEMS, found, save


def mangled(seed):
    """One of the shapes after a few random edits, and random options."""
    dice = random.Random(seed)
    study = {person: texts for person, texts in shapes.STUDY.items() if dice.random() < 0.6}
    makers = [shapes.long, shapes.wide, shapes.two_words, shapes.transposed, shapes.forms, shapes.qualtrics]
    rows = dice.choice([*makers, lambda s: shapes.trial_rows(shapes.trials(s, dice.random() < 0.5))])(study) or [["x"]]
    cells = [
        "",
        " ",
        "ID",
        "item",
        "回答",
        "score",
        "Q1",
        "1",
        "0.5",
        "trial_type",
        "NULL",
        "{}",
        '{"a":1,"b":2}',
        *ITEMS[:2],
    ]
    for _ in range(dice.randint(1, 4)):
        row, column, cell = dice.randrange(min(len(rows), 5)), dice.randrange(6), dice.choice(cells)
        rows = dice.choice(
            [
                rows[:row] + rows[row + 1 :],
                rows[: row + 1],
                [*rows[:row], dice.choices(cells, k=column), *rows[row:]],
                [*rows[:row], [*rows[row][:column], cell, *rows[row][column + 1 :]], *rows[row + 1 :]],
                [line[:column] + line[column + 1 :] for line in rows],
                [line[: column + 1] for line in rows],
                [line[:column] + line[column : column + 1] + line[column:] for line in rows],
                [[*line[:column], cell, *line[column:]] for line in rows],
                [rows[0], *([*line[:column], cell, *line[column + 1 :]] for line in rows[1:])],
            ]
        ) or [["x"]]
    choices = {
        "item_order": "standard",
        "repeats": dice.choice(["first", "separate"]),
        "unknown_items": "skip",
        "participant_column": dice.choice(["file-name", "row-number", "column-name", "ID"]),
        "question_columns": dice.choice(["Q1:Q20", "ID"]),
        "response_column": "回答",
        "item_column": dice.choice(["item", "単語１,単語２"]),
    }
    return rows, {name: value for name, value in choices.items() if dice.random() < 0.15}


def check_mangled(seed, folder):
    rows, options = mangled(seed)
    try:
        answers = read(save(folder / "a.csv", rows), options=ReadOptions(**options)).answers
    except InputError:
        return False
    assert set(answers["item"]) <= set(ITEMS)
    assert not answers.duplicated(["participant", "item"]).any()
    own = answers["response"].str.extract(r"の(\d+)番目")[0].dropna().astype(int)  # a made-up answer names its item
    misplaced = own != answers["item"][own.index].map(ITEMS.index)
    # A heading that was overwritten with another item is the only fault that these answers cannot show
    assert options.get("item_order") or answers["item"][own.index][misplaced].isin(ITEMS[:2]).all(), seed
    return True


def test_mangled_tables_are_read_or_refused(tmp_path):
    assert 30 < sum(check_mangled(seed, tmp_path) for seed in range(200)) < 170


def test_fuzz_find_a_wide_table_as_one_persons_file(tmp_path):
    path = save(tmp_path / "007.csv", shapes.wide({"x": shapes.STUDY["007"]}))
    assert set(read(path, options=ReadOptions(participant_column="file-name")).answers["participant"]) == {"007"}


def test_fuzz_find_a_trial_is_not_a_header(tmp_path):
    rows = shapes.trial_rows(shapes.trials({"007": shapes.STUDY["007"]}, answer_column=False))[1:]
    with pytest.raises(AmbiguousInputError, match="--response-column"):
        read(save(tmp_path / "a.csv", rows))


def test_fuzz_find_answers_that_name_pairs_are_not_a_header(tmp_path):
    study = {person: ["飛ぶ"] * 5 + [ITEMS[number]] + ["丸い"] * 14 for number, person in enumerate(["P1", "P2", "P3"])}
    assert found(read(save(tmp_path / "a.csv", shapes.transposed(study))).answers) == shapes.triples(study)


def test_fuzz_find_cp932_full_of_symbols(tmp_path):
    study = {"1": ["ｦ⑭}ぺ~ﾟ鬮#⑦", "ｯ|③^ﾞ曩`ｩ"]}
    assert found(read(save(tmp_path / "a.csv", shapes.long(study), "cp932")).answers) == shapes.triples(study)


@pytest.mark.parametrize("shape", [shapes.wide, shapes.qualtrics])
def test_fuzz_find_answers_like_headings_stay_answers(shape, tmp_path):
    study = {"P1": ["回答"] * 18 + ["status", "終了"], "P2": ["丸い"] * 20}
    assert found(read(save(tmp_path / "a.csv", shape(study))).answers) == shapes.triples(study)
