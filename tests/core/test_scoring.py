import pickle
import unicodedata
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import sst_hf
from sst_hf.errors import InputError
from sst_hf.instrument import SST
from sst_hf.scoring import model as scoring
from sst_hf.scoring.reasons import add_reasons
from sst_hf.text import MAX_ANSWER_LENGTH
from sst_hf.text.language import language_for

PROBES = pd.read_csv(Path(__file__).parent.parent / "data" / "probes.csv", keep_default_na=False)
BIRD = "鳥-飛行機"


def test_one_answer(packaged):
    result = packaged.score("飛行機と鳥", "大空を飛んでいく")
    assert (result["item"], result["score"], result["needs_review"]) == (BIRD, 2, False)
    assert result["confidence"] == result["p2"] > 0.9
    assert result["expected_score"] == pytest.approx(result["p1"] + 2 * result["p2"], abs=1e-3)


def test_a_table_keeps_its_rows_index_and_columns(packaged):
    responses = ["飛ぶ", None, "翼がついている", "飛ぶ"]
    table = pd.DataFrame({"item": "鳥 - 飛行機", "response": responses, "score": 1}, index=[7, 7, 3, 1])
    scored = packaged.score(table)
    assert scored["score"].to_dict() == {7: 0, 3: 1, 1: 2}
    assert scored["note"].tolist() == ["", "empty", "", ""]
    assert scored["human_score"].tolist() == table["score"].tolist() == [1] * 4
    assert packaged.score(table.head(0)).empty


def test_neither_batch_nor_chunk_changes_a_result(packaged, monkeypatch):
    alone = [packaged.score(*probe)["p1"] for probe in zip(PROBES["item"], PROBES["response"], strict=True)]
    assert packaged.score(PROBES)["p1"].tolist() == pytest.approx(alone, abs=2e-4)
    monkeypatch.setattr(scoring, "CHUNK_CHARACTERS", 50)
    assert packaged.score(PROBES["item"], PROBES["response"])["p1"].tolist() == pytest.approx(alone, abs=2e-4)


def test_a_model_can_be_sent_to_another_process(packaged):
    assert pickle.loads(pickle.dumps(packaged)).score(BIRD, "飛ぶ") == packaged.score(BIRD, "飛ぶ")


JAPANESE = st.sampled_from([*"ないずはもてが、。飛ぶ鳥①ｶﾞー\n\t\x00\x03 %\\", "ない", "どちらも"])


@given(st.lists(st.text(st.characters(), max_size=30) | st.lists(JAPANESE).map("".join), min_size=1, max_size=6))
def test_any_text_scores_and_leaves_its_neighbours_alone(packaged, responses):
    scored = packaged.score([BIRD] * (len(responses) + 1), [*responses, "空を飛べる"])
    assert np.allclose(scored[["p0", "p1", "p2"]].sum(axis=1), 1, atol=1e-3)
    assert scored["p2"].iloc[-1] == pytest.approx(packaged.score(BIRD, "空を飛べる")["p2"], abs=2e-4)


@pytest.mark.parametrize(
    "variant",
    [
        "どちらもキラキラ輝くという点で似ていると思います。",
        "両方ともｷﾗｷﾗ輝くところではないでしょうか",
        " キラキラ輝く\u200b ",
        unicodedata.normalize("NFD", "キラキラ輝くものです"),
    ],
)
def test_wrapping_and_width_change_nothing(packaged, variant):
    plain = packaged.score("ダイヤモンド-雪片", "キラキラ輝く")
    assert packaged.score("ダイヤモンド-雪片", variant) == plain | {"response": variant}


def test_probes_of_the_general_rules(packaged):
    scored = packaged.score(PROBES)
    wrong = scored["score"] != scored["human_score"]
    assert wrong.mean() <= 0.1
    assert (wrong & ~scored["needs_review"]).mean() <= 0.015


def test_no_rule_overrides_what_psychologists_reward(packaged):
    assert packaged.score("なぞなぞ-迷宮", "わからない")["score"] == 2
    assert packaged.score("なぞなぞ-迷宮", "すみません、わかりません")["score"] == 0
    assert packaged.score(BIRD, "わからない")["note"] == "does not know"


def test_an_unfamiliar_answer_is_flagged_at_any_threshold(packaged):
    result = packaged.with_review(review_share=0).score(BIRD, "甲殻の触角")
    assert (result["needs_review"], result["note"]) == (True, "unfamiliar")


def test_the_review_threshold_moves(packaged):
    def flagged(**aim):
        return packaged.with_review(**aim).score(PROBES)["needs_review"].sum()

    assert flagged(review_share=0.03) < flagged() < flagged(target_accuracy=0.997) < flagged(review_share=1)
    with pytest.raises(InputError, match="from 0 to 1"):
        packaged.with_review(target_accuracy=99)


def test_bad_input_is_named(packaged):
    with pytest.raises(InputError, match=r"Row 1: '鳥-飛行船'.*nearest is 鳥-飛行機"):
        packaged.score([BIRD, "鳥-飛行船"], ["飛ぶ", "飛ぶ"])
    with pytest.raises(InputError, match="no column 'response'"):
        packaged.score(pd.DataFrame({"item": [BIRD]}))
    with pytest.raises(InputError, match="two lists of one length"):
        packaged.score([BIRD], [])
    with pytest.raises(InputError, match="limit is 2,000"):
        packaged.score(BIRD, "あ" * (MAX_ANSWER_LENGTH + 1))


def test_reasons(packaged):
    rubric = pd.DataFrame(
        {"item": [BIRD, BIRD, "道-川"], "criterion": ["宙を飛ぶ", "翼を持つ", "翼"], "points": [2, 1, 1]}
    )
    scored = packaged.score([BIRD] * 4, ["どちらも飛ぶ", "大きな翼がある", "飛ばない", "パス"]).rename(
        columns={"score": "model_score"}
    )
    explained = add_reasons(packaged, scored, rubric)
    assert [reason.split(", ")[0] for reason in explained["reason"]] == ["飛ぶ", "翼", "飛ばない", "gives up"]
    assert explained["nearest_criterion"].tolist() == ["宙を飛ぶ (2)", "翼を持つ (1)", "", ""]
    assert set(add_reasons(packaged, scored)["nearest_criterion"]) == {""}
    swapped = add_reasons(packaged, scored, rubric.assign(points=[1, 2, 2]))
    assert not {"宙を飛ぶ (1)", "翼を持つ (2)"} & set(swapped["nearest_criterion"])  # they would contradict the scores


def test_the_packaged_model_is_small_and_holds_no_text(packaged):
    files = {path.name: path for path in scoring.locate(None).iterdir()}
    assert files.keys() == {"sst_hf.json", "lexical.safetensors"}
    assert sum(path.stat().st_size for path in files.values()) < 15_000_000
    assert packaged.instrument == SST
    manifest = files["sst_hf.json"].read_text(encoding="utf-8")
    assert {letter for letter in manifest if not letter.isascii()} <= set(repr((SST, language_for("ja").profile)))


def test_scoring_under_datasets_map_in_two_processes(packaged):
    import datasets

    rows = datasets.Dataset.from_pandas(PROBES[["item", "response"]])
    mapped = rows.map(lambda batch: packaged.score(batch["item"], batch["response"]), batched=True, num_proc=2)
    assert list(mapped["score"]) == packaged.score(PROBES)["score"].tolist()


def test_a_users_columns_survive_scoring():
    table = pd.DataFrame({"item": "鳥-飛行機", "response": ["飛べる"], "score": 1, "note": "tired", "confidence": 4})
    scored = sst_hf.load().score(table.assign(input_note="earlier", status="done"))
    kept = scored[["human_score", "input_input_note", "input_note", "input_confidence", "status"]]
    assert kept.iloc[0].tolist() == [1, "tired", "earlier", 4, "done"]
    assert scored["score"].tolist() == [2]


def test_scoring_again_changes_nothing_and_keeps_edits():
    model = sst_hf.load()
    scored = model.score(["鳥-飛行機"], ["飛べる"])
    assert model.score(scored).equals(scored)
    assert model.score(scored.assign(score=0))[["input_score", "score"]].iloc[0].tolist() == [0, 2]


def test_duplicate_columns_are_refused_and_half_an_emoji_is_scored():
    model = sst_hf.load()
    with pytest.raises(sst_hf.SSTError, match="two columns named 'response'"):
        model.score(pd.DataFrame([["鳥-飛行機", "a", "b"]], columns=["item", "response", "response"]))
    broken = "空を飛べる\ud83d"
    assert model.score("鳥-飛行機", broken)["score"] == 2
    assert model.score(["鳥-飛行機"], [broken])["score"].tolist() == [2]
    table = pd.DataFrame({"item": ["鳥-飛行機"], "response": [broken]}, dtype=object)
    assert model.score(table)["score"].tolist() == [2]
    with pytest.raises(sst_hf.SSTError, match="not an item"):
        model.score(["\ud83d"], ["飛べる"])


@pytest.mark.parametrize(("header", "typed"), [("status", "status"), ("Group", "group"), ("reviewer", "reviewer")])
def test_evaluation_by_any_column(cli, tmp_path, header, typed):
    rows = [(f"P{n}", "鳥-飛行機", "飛べる" * (n + 1), n % 3, ["young", "old"][n % 2]) for n in range(6)]
    pd.DataFrame(rows, columns=["participant", "item", "response", "score", header]).to_csv(tmp_path / "a.csv")
    code, printed = cli("evaluate", tmp_path / "a.csv", "--by", typed)
    assert code == 0
    assert "young" in printed
