"""Reasons are words as the person wrote them, whichever pieces the scorer names."""

from dataclasses import replace
from types import SimpleNamespace

import pandas as pd
import pytest

from sst_hf.scoring.reasons import add_reasons


@pytest.mark.parametrize(
    ("response", "pieces", "language", "reason"),
    [
        ("どちらも食べられない", ["食べ (negated)", "られ (negated)"], "ja", "食べられない"),
        ("空を飛ぶわけではない", ["飛ぶ (negated)"], "ja", "飛ぶ（否定）"),
        ("空を飛ぶわけではない", ["飛ぶ (negated)"], "en", "飛ぶ (negated)"),
        ("先がとがっている", ["とがっ", "先"], "ja", "とがっている, 先"),
        ("リング状です", ["リング", "状"], "ja", "リング状"),
        ("すいっちでひかる", ["すいっ", "ち"], "ja", "すいっち"),
        ("ソラヲトブ", ["とぶ"], "ja", "トブ"),
        ("丸い形で、磨かなければならない", ["丸い", "必要", "磨か"], "ja", "丸い, 磨かなければならない"),
    ],
)
def test_whole_words(packaged, response, pieces, language, reason):
    model = replace(packaged, scorer=SimpleNamespace(driving_words=lambda *_: [pieces]))
    scored = pd.DataFrame({"item": ["鳥-飛行機"], "response": response, "model_score": 1, "note": ""})
    assert add_reasons(model, scored, language=language)["reason"].item() == reason
