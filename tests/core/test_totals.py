import pandas as pd
import pytest

from sst_hf.errors import InputError
from sst_hf.instrument import SST
from sst_hf.scoring.evaluation import evaluate
from sst_hf.scoring.totals import totals

ITEMS = list(SST.by_id)


def person(name, scores, confidence=1.0):
    """A scored table by hand. None is a blank answer."""
    rows = [
        {"participant": name, "item": item, "response": f"{name}{score}", "model_score": score or 0}
        | {f"p{level}": confidence if level == (score or 0) else (1 - confidence) / 2 for level in SST.scale}
        | {"confidence": confidence, "flagged": confidence < 0.9, "note": "empty" if score is None else ""}
        for item, score in zip(ITEMS, scores, strict=False)
    ]
    return pd.DataFrame(rows).assign(expected_score=lambda table: table["p1"] + 2 * table["p2"])


def test_skips_score_nothing_and_dropouts_get_no_total():
    people = {
        "007": [2] * 20,
        "skips": [None] * 2 + [1] * 16 + [None] * 2,
        "stops": [2] * 15 + [None] * 5,
        "absent": [2] * 19,
    }
    interleaved = pd.concat(person(*one) for one in people.items()).sort_index(kind="stable")
    table = totals(interleaved, SST).set_index("participant")
    assert table["total"].to_dict() == {"007": 40, "skips": 16, "stops": None, "absent": None}
    assert table["status"].tolist() == ["complete", "complete", "incomplete", "incomplete"]
    counts = table[["answered", "empty", "missing"]].to_numpy().tolist()
    assert counts == [[20, 0, 0], [16, 4, 0], [15, 5, 0], [19, 0, 1]]


def test_blanks_count_wherever_they_lie_unless_they_are_zeros_or_a_person_scored_them():
    scored = person("a", [None, 2, 2, 2] * 5)
    assert totals(scored, SST)["status"].tolist() == ["incomplete"]
    assert totals(scored, SST, blanks="zero")["total"].tolist() == [30]
    oral = scored.assign(person_score=pd.array([1, *[None] * 19], "Int64"))
    assert totals(oral, SST)["total"].tolist() == [31]
    assert totals(person("a", [2] * 20).assign(unfinished=True), SST)["status"].tolist() == ["incomplete"]


def test_each_session_has_its_own_total_and_caution():
    pre = person("a", [1] * 20).assign(session="pre", caution="")
    post = person("a", [2] * 20).assign(session="post", caution="too fast")
    table = totals(pd.concat([pre, post]).assign(group="control"), SST)
    assert table[["participant", "session", "group", "total", "caution"]].to_numpy().tolist() == [
        ["a", "pre", "control", 20, ""],
        ["a", "post", "control", 40, "too fast"],
    ]


def test_the_interval_narrows_as_people_decide():
    scored = person("a", [1] * 20, confidence=0.8)
    assert totals(scored, SST).loc[0, ["total_low", "total_high", "flagged"]].tolist() == [16, 24, 20]
    assert totals(scored.assign(person_score=1), SST).loc[0, ["total_low", "total_high"]].tolist() == [20, 20]


def test_an_item_is_never_counted_twice():
    with pytest.raises(InputError, match="twice"):
        totals(pd.concat([person("a", [1] * 20)] * 2), SST)


def test_evaluation_of_a_known_case():
    scored = pd.concat(person(f"p{n}", [2] * n + [1] * (20 - n), confidence=0.95) for n in range(10))
    weakest = scored["participant"].isin(["p0", "p1"])
    scored["human_score"] = scored["model_score"].mask(weakest & (scored.index >= 15), 0)
    scored = scored.assign(rater1=scored["human_score"], rater2=scored["human_score"].where(weakest), weak=weakest)
    result = evaluate(scored.assign(weak=weakest.map({True: "yes", False: "no"})), SST, ("weak",)).to_json()
    assert result["all"]["accuracy"] == 0.95
    assert result["calibration"]["expected_error"] == pytest.approx(0)
    assert result["totals"]["bias_by_fifth"] == [5, 0, 0, 0, 0]
    assert result["totals"]["interval_coverage"] == 0.8
    assert [result["raters"][who]["accuracy"] for who in ("model", "second_rater")] == [0.75, 1]
    assert {group["group"]: group["accuracy"] for group in result["subgroups"]["weak"]} == {"no": 1, "yes": 0.75}
