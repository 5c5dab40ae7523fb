import pandas as pd
import pytest

from sst_hf.corpus import source
from sst_hf.errors import InputError
from sst_hf.instrument import SST, Instrument, Item
from sst_hf.tables import read, read_training_files
from sst_hf.tables.answers.scores import infer_scale
from tests.tables import shapes
from tests.tables.shapes import ITEMS, found, save, save_text

HEADER = ["participant", "item", "response", "score"]


def training(data=None, rubric=None, instrument=None, language=None):
    return read_training_files(data and [data], rubric, instrument, language)


def test_both_templates_describe_one_test(cli, tmp_path):
    paths = [tmp_path / "test.yaml", tmp_path / "test.xlsx"]
    assert [cli("init", path)[0] for path in paths] == [0, 0]
    (first, answers, rubric, _), (second, _, same_rubric, _) = (training(instrument=path) for path in paths)
    assert first == second
    assert (first.items[0], first.scale, first.language) == (Item.pair("candle", "torch"), (0, 1, 2), "en")
    assert answers.empty
    assert rubric.equals(same_rubric)
    assert set(rubric["item"]) == set(first.by_id)
    code, printed = cli("init", paths[0])
    assert code == 1
    assert "exists" in printed


def test_yaml_keeps_text_as_text(tmp_path):
    text = "scale: 1-4\nlanguage: no\nitems:\n- id: 007\n  criteria: {4: [yes, null], 2: 1.50}\n- 川と道\n"
    instrument, _, rubric, _ = training(instrument=save_text(tmp_path / "a.yml", text))
    assert (list(instrument.by_id), instrument.scale, instrument.language) == (["007", "道-川"], (1, 2, 3, 4), "no")
    assert rubric["criterion"].tolist() == ["yes", "null", "1.50"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format_version: 2\nnovelty: 1", "format version '2'"),
        ("itmes: [a]", "unknown field `itmes`"),
        ("items: []", "no items"),
        ("items: [a, A]", "twice"),
        ("items: [{words: [a, b, c]}]", "two words"),
        ("items: [{id: a, criteria: {1: x, 1: y}}]", "written twice"),
        ("items: [{id: a, criteria: {1: [a: b]}}]", r"items\[0\]\.criteria.* quotation marks"),
        ("scale: [0, 1]\nitems: [{id: a, criteria: {2: x}}]", "score 2 is not on the scale"),
        ("scale: [0, 0.5, 1]\nitems: [a]", "whole numbers"),
        ("scale: 0-2\nlanguage: Japanese\nitems: [a]", "not a language code"),
        ("items: [", "not valid YAML"),
        ("- a", "not an instrument file"),
    ],
)
def test_a_faulty_instrument_file(text, message, tmp_path):
    with pytest.raises(InputError, match=message):
        training(instrument=save_text(tmp_path / "a.yaml", text))


def test_the_sst_is_recognised_however_it_is_typed(tmp_path):
    names = ["と".join(reversed(item.words)) for item in SST.items + SST.retired]
    rows = [HEADER, *([person, name, "丸い", 1 + person % 2] for person in range(5) for name in names)]
    instrument, answers, _, summary = training(save(tmp_path / "a.csv", rows))
    assert instrument is SST
    assert answers["item"].tolist() == ITEMS * 5
    assert "20 answers on retired items" in summary
    with pytest.raises(InputError, match="nearest is 鳥-飛行機"):
        training(save(tmp_path / "a.csv", [*rows, [9, "鳥-飛行器", "飛ぶ", 2]]))


def test_items_and_scale_from_a_rubric_alone(tmp_path):
    rows = [["項目", "採点基準", "得点"], ["猫 - 犬", "動物である", 3], [None, "かわいい", 1], ["犬と猫", "ペット", 3]]
    rows += [["学位ー橋", "先へつながる", 3], ["SS_Brian", "おなかがすいた", 1], ["なぜ空は青い？", "光の散乱", 3]]
    instrument, _, rubric, _ = training(rubric=save(tmp_path / "a.xlsx", rows))
    pairs = (Item("猫 - 犬", ("猫", "犬")), Item.pair("学位", "橋"))
    assert instrument.items == (*pairs, Item("SS_Brian"), Item("なぜ空は青い？"))
    assert (instrument.scale, instrument.language) == ((0, 1, 3), "ja")
    assert rubric["item"].tolist()[:3] == ["猫 - 犬"] * 3


@pytest.mark.parametrize(
    ("text", "stated", "language"),
    [("both are pets", None, "en"), ("둘 다 동물", None, "ko"), ("оба животные", None, "und"), ("pets", "pt-BR", "pt")],
)
def test_language(text, stated, language, tmp_path):
    path = save(tmp_path / "a.csv", [HEADER, [1, "Q1", text, 0], [2, "Q1", text, 1]])
    assert training(path, language=stated)[0].language == language


@pytest.mark.parametrize(
    ("counts", "scale"),
    [
        ({0: 100, 1: 900, 2: 900, 9: 1}, (0, 1, 2)),
        ({0: 100, 1: 900, 2: 900, 3: 1}, (0, 1, 2)),
        ({-99: 20, 0: 20, 1: 20, 99: 20}, (0, 1)),
        ({0: 1, 1: 900, 2: 900}, (0, 1, 2)),
        ({0: 9, 5: 9, 10: 1}, (0, 5, 10)),
        ({1: 2, 2: 5, 3: 5, 4: 1}, (1, 2, 3, 4)),
    ],
)
def test_slips_do_not_widen_a_scale(counts, scale):
    assert infer_scale(pd.Series(list(counts)).repeat(list(counts.values()))) == scale


@pytest.mark.parametrize("ids", [("Q1", "Q2", "Q10"), ("1", "2", "10"), ("Why?", "Why not?", "cat-dog")])
def test_other_instruments_read_long_and_wide(ids, tmp_path):
    long = [[person, item, f"text {person} {n}", n] for person in "12" for n, item in enumerate(ids)]
    instrument, answers, _, _ = training(save(tmp_path / "long.csv", [HEADER, *long]))
    assert (tuple(instrument.by_id), answers.to_numpy().tolist()) == (ids, long)
    body = [[person, *(cell for row in long if row[0] == person for cell in row[2:])] for person in "12"]
    for score in ("{}_score", "score"):
        path = save(tmp_path / "wide.csv", [["ID", *(name for i in ids for name in (i, score.format(i)))], *body])
        assert training(path)[0] == instrument
        assert read(path, instrument, scored=True).answers.iloc[:, :4].to_numpy().tolist() == long


def test_a_survey_names_free_questions_by_their_text(tmp_path):
    instrument = Instrument("t", (Item("Q1", (), "Why did he hide?"), Item("Q2", (), "Why did she run?")), (0, 1), "en")
    rows = [["ResponseId", "Finished", "Q1", "Q2", "Q3"], ["Response ID", "Finished", "Do you agree?"]]
    rows[1] += ["Think hard. Why did he hide?", "Why did she run?"]
    answers = read(save(tmp_path / "a.csv", [*rows, ["R_1", "True", "I agree", "fear", "late"]]), instrument).answers
    assert found(answers) == [["R_1", "Q1", "fear"], ["R_1", "Q2", "late"]]


def test_answers_without_scores_cannot_train(tmp_path):
    with pytest.raises(InputError, match="no column of human scores"):
        training(save(tmp_path / "a.csv", shapes.long()))


def test_the_authors_rubric(real_rubric):
    instrument, _, rubric, _ = training(rubric=source.fetch("rubric"))
    assert instrument is SST
    assert rubric.equals(real_rubric)


def test_answers_are_matched_to_the_rubrics_items(tmp_path):
    rubric = save(tmp_path / "r.csv", [["item", "question", "criterion", "score"], ["Q1", "Why?", "fear", 1]])
    data = save(tmp_path / "a.csv", [HEADER, [1, "why?", "scared", 1], [1, "Q2", "late", 0]])
    assert training(data, rubric)[1]["item"].tolist() == ["Q1", "Q2"]
    with pytest.raises(InputError, match="'story' is not an item"):
        training(save(data, [HEADER, [1, "story", "scared", 1]]), rubric)
