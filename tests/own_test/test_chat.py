"""The prompt for a chat model, and its reply as people paste it."""

import openpyxl
import pandas as pd
import pytest

import sst_hf
from sst_hf import columns
from sst_hf.errors import InputError
from sst_hf.instrument import Instrument, Item
from sst_hf.training.chat.prompt import write_prompt
from sst_hf.training.chat.reply import read_reply

LONG = "Why do so many people keep a diary, even when nobody else will ever read a word of it?"
TEST = Instrument("mine", (Item.pair("傘", "屋根"), Item(LONG, (), LONG)), (0, 1, 2), "ja")
RUBRIC = pd.DataFrame(
    [("傘-屋根", "雨を防ぐ", 2), ("傘-屋根", "守る", 2), (LONG, "覚えておく", 2)], columns=columns.RUBRIC
)
EXPECTED = {("傘-屋根", "雨よけ", 2), ("傘-屋根", "濡れない", 2), ("傘-屋根", "瓦", 0), (LONG, "習慣", 1)}
CLEAN = "傘-屋根 | 2 | 雨よけ | 濡れない\n傘-屋根 | 0 | 瓦\n#2 | 1 | 習慣\nEND"
PASTED = {
    "clean": [CLEAN],
    "chatter and a fence": [
        f"はい、傘-屋根 の回答例です！\n\n```text\n{CLEAN}\n```\n\n他にも必要ですか？ 2 / 3 まで書けます"
    ],
    "table": [
        "| 項目 | 得点 | 回答例 |\n|---|:-:|---|\n| **傘-屋根** | 2 | 雨よけ<br>濡れない |\n"
        "| | 0 | 瓦 |\n| #2 | 1 | 習慣 |"
    ],
    "copied from a rendered table": [
        "項目\t得点\t回答例\r\n傘-屋根\t2\t雨よけ\t濡れない\r\n\t0\t瓦\r\n#2\t1\t習慣\r\nEND"
    ],
    "full width": [
        "［傘－屋根］｜２点｜「雨よけ」｜濡れない\n傘ー屋根\u3000｜\u3000０\u3000｜瓦\n＃２｜１｜習慣\nＥＮＤ"
    ],
    "a list": ["1. `傘-屋根` | 2 | 雨よけ | 濡れない\n- [傘-屋根] | 0 | 瓦\n- [#2] | 1 | 習慣\n**END**"],
    "headings": ["### 傘-屋根\n**2点**：雨よけ / 濡れない\n\n**0点**\n- 瓦\n\n## [#2] の回答例\n1 | 習慣\nEND"],
    "score last": ["傘-屋根 | 雨よけ | 2\n傘-屋根 | 濡れない | 2\n傘-屋根 | 瓦 | 0\n#2 | 習慣 | 1"],
    "two files, cut off": [
        "傘-屋根 | 2 | 雨よけ | 濡れ",
        "傘-屋根 | 2 | 濡れない\n傘-屋根 | 0 | 瓦\n#2 | 1 | 習慣 | 思い",
    ],
    "the whole chat": [f"{write_prompt(TEST, RUBRIC)}\n傘-屋根 | 2 | 雨よけ | 濡\n続けて\n承知しました。\n{CLEAN}"],
}


def rows(reply):
    return set(reply.examples.itertuples(index=False, name=None))


@pytest.mark.parametrize("shape", PASTED)
def test_every_way_of_pasting_gives_the_same_examples(shape):
    reply = read_reply(PASTED[shape], TEST, RUBRIC)
    assert rows(reply) == EXPECTED
    assert len(reply.examples) == len(EXPECTED)
    assert (reply.unread, reply.missing) == ([], [])


def test_what_is_left_out_is_counted_and_said():
    pasted = (
        "傘-屋根 | 2 | 雨よけ | 高い\n傘-屋根 | 1 | 高い\n傘-屋根 | 3 | 最高\n猫-犬 | 2 | 動物\n傘-屋根 | 0 | 瓦 | 持ち"
    )
    reply = read_reply([pasted], TEST, RUBRIC)
    assert rows(reply) == {("傘-屋根", "雨よけ", 2), ("傘-屋根", "瓦", 0)}
    assert (len(reply.unread), reply.contradicted, reply.cut_off, reply.missing) == (2, ["高い"], 1, [LONG])
    assert "続けて" in reply.say("ja")
    assert "最高" in reply.say("en")


def test_a_shortened_question_names_its_item_unless_two_begin_so():
    questions = ["Why does ice float on water?", "Why does ice melt when it is salted?"]
    test = Instrument("ice", tuple(Item(text, (), text) for text in questions), (0, 1), "en")
    pasted = (
        "[Why does ice melt…] | 1 | it freezes lower\nWhy does ice... | 0 | cold\n## Why does ice float\n1 | light\nEND"
    )
    reply = read_reply([pasted], test, RUBRIC)
    assert rows(reply) == {(questions[1], "it freezes lower", 1), (questions[0], "light", 1)}
    assert reply.unread == ["Why does ice... | 0 | cold"]


def test_examples_under_an_unknown_heading_go_to_no_other_item():
    reply = read_reply(["## 傘-屋根\n2 | 雨よけ\n## 猫-犬\n2 | 動物\nEND"], TEST, RUBRIC)
    assert rows(reply) == {("傘-屋根", "雨よけ", 2)}
    assert reply.unread == ["2 | 動物"]


@pytest.mark.parametrize("pasted", ["", "すみません、お手伝いできません。", write_prompt(TEST, RUBRIC)])
def test_a_reply_without_examples_is_refused(pasted):
    with pytest.raises(InputError, match="No examples"):
        read_reply([pasted], TEST, RUBRIC)


def test_from_prompt_to_model_on_the_command_line(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli("init", "test.yaml")
    code, prompt = cli("examples", "prompt", "--instrument", "test.yaml")
    assert code == 0
    assert all(text in prompt for text in ("[candle-torch]", "they give light", "Why do people keep a diary?"))

    right, wrong = "illuminate | illumination | they illuminate rooms", "wax | a wick | batteries | birthdays"
    (tmp_path / "reply.txt").write_text(f"candle-torch | 2 | {right}\ncandle-torch | 0 | {wrong}\nEND", "utf-16")
    code, said = cli("examples", "read", "reply.txt", "--instrument", "test.yaml", "-o", "examples.xlsx")
    assert (code, "map-recipe" in said) == (0, True)
    book = openpyxl.load_workbook("examples.xlsx")
    book.active.append(["candle-torch", 2, "bright | lit"])
    book.save("examples.xlsx")

    assert cli("train", "--instrument", "test.yaml", "--examples", "examples.xlsx", "--output", "model")[0] == 0
    model = sst_hf.load("model")
    assert model.manifest.training_counts["model-written examples"] == 8
    assert model.score("candle-torch", "both illuminate things")["score"] == 2
    assert cli("train", "--instrument", "test.yaml", "--data", "examples.xlsx", "--output", "other")[0] == 1
