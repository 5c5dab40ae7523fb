"""The reader's data: header patterns, tools and messages."""

import re
import string
from pathlib import Path

import pytest

from sst_hf import read_answers, tables
from sst_hf.instrument import Instrument, Item
from sst_hf.tables.answers import headers
from sst_hf.tables.messages import MESSAGES
from sst_hf.tables.tools import tools
from sst_hf.wording import load_yaml
from tests.tables import exports

PATTERNS = load_yaml(headers.PATTERNS)


@pytest.mark.parametrize("role", PATTERNS["roles"])
def test_each_tier_has_examples_that_fall_in_it(role):
    for tier, entry in PATTERNS["roles"][role].items():
        assert {headers.tier(role, name) for name in entry["examples"]} == {tier}


@pytest.mark.parametrize("kind", PATTERNS["texts"])
def test_each_kind_of_text_has_examples_that_match(kind):
    assert {headers.is_a(kind, text) for text in PATTERNS["texts"][kind]["examples"]} == {True}
    assert not headers.is_a(kind, "空を飛ぶ")


@pytest.mark.parametrize(
    "name", ["sender_id", "trial_id", "電話番号", "検査者ID", "valid", "Email ID", "学籍番号 [スコア]"]
)
def test_names_that_are_no_participants(name):
    assert headers.tier("participant", name) is None


def test_every_tool_has_an_export_that_is_recognised(tmp_path):
    summaries = ""
    for name, (write, _) in exports.EXPORTS.items():
        (tmp_path / name).mkdir()
        summaries += read_answers(write(tmp_path / name)).attrs["summary"]
    assert [tool.name for tool in tools() if f" {tool.name} table" not in summaries] == []


def test_every_message_is_in_both_languages_and_only_the_terminals_names_options():
    for key, texts in load_yaml(MESSAGES).items():
        english, japanese = (
            {field for _, field, _, _ in string.Formatter().parse(texts[code])} for code in ("en", "ja")
        )
        assert english - {"s", None} == japanese - {None}, key
        assert not re.search(r"--\w|`sst-hf", texts["en"] + texts["ja"]), key


def test_every_message_that_the_code_names_exists():
    code = "".join(path.read_text("utf-8") for path in Path(tables.__file__).parent.rglob("*.py"))
    keys = set(re.findall(r'\b(?:say|fault)\(\s*"([\w.]+)"', code))
    assert len(keys) > 80
    assert keys - load_yaml(MESSAGES).keys() == set()


def test_looking_an_item_up_tries_only_the_likely_ones(monkeypatch):
    test = Instrument("t", tuple(Item(f"Q{n}", (), f"Why is story {n} sad?") for n in range(1000)), (0, 1), "en")
    tried, mentions = [], Item._mentions
    monkeypatch.setattr(Item, "_mentions", lambda item, *rest: tried.append(item) or mentions(item, *rest))
    assert test.find("Think: why is story 731 sad?") == [test.items[731]]
    assert len(tried) < 5
