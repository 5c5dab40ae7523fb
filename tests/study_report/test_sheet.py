import re
from dataclasses import replace

import pandas as pd
import pytest

from sst_hf.instrument import SST, Item
from sst_hf.reports.study import norms
from sst_hf.reports.study.person import Total, Yardstick
from sst_hf.reports.study.sheet import person_sheet
from sst_hf.studies import adding, cards
from sst_hf.studies.decisions import Decision, record
from sst_hf.studies.outcome import unreviewed
from tests.app.made_up import GOOD, participants
from tests.study_report.pages import rows, text, two_sessions


def cells(page, name):
    return [text(cell) for cell in re.findall(f"data-{name}>(.*?)</", page)]


def test_a_sheet_has_one_persons_answers_scores_and_scorers(cli, model, tmp_path):
    answers = participants(3)
    answers.loc[20:22, "response"] = ["<b>飛ぶ</b>", "わからない", ""]
    study = adding.start(tmp_path / "s.sqlite", "s", answers, model)
    own = [card for card in cards.find(study, "P002", "", 100) if card["response"] != "わからない"]
    record(study, [Decision(card["id"], 1, "search", "Dr <Ito>") for card in own if card["response"]])
    assert cli("report", study.path, "--participant", "Ｐ００２", "-o", tmp_path / "p.html", "--language", "en")[0] == 0
    page = (tmp_path / "p.html").read_text(encoding="utf-8")

    lines = rows(page, "answers")
    assert len(lines) == 20 and lines[0] == "1. 鳥 – 飛行機 <b>飛ぶ</b> 1 Dr <Ito> Partly right"
    assert lines[1:3] == ["2. 剣 – 拳銃 わからない 0 Model Does not know", "3. みかん – ボール (blank) 0 Model"]
    assert (cells(page, "total"), cells(page, "interval")) == (["18"], ["14–22"])
    assert cells(page, "percentile") == [str(norms.percentile(18))]
    assert "not a diagnosis" in page and "pilot and Study 1" in page and not re.search("P001|P003|<b>飛", page)
    code, printed = cli("report", study.path, "--participant", "p2", "-o", tmp_path / "p.html")
    assert code == 1 and "P002" in printed


@pytest.mark.parametrize(("gain", "verdict"), [(7, "higher"), (6, "same"), (-4, "same"), (-5, "lower")])
def test_reliable_change_allows_for_practice_and_scoring_error(model, gain, verdict):
    yardstick = Yardstick.of(unreviewed("s", participants(1), model), "")
    first, second = (Total("", value, (value, value), [], 0) for value in (25, 25 + gain))
    assert yardstick.change(first, second).verdict == verdict
    assert yardstick.change(first, second).index == pytest.approx((gain - 1.26) / 2.92)
    unsure = replace(first, scoring_interval=(22, 28))
    assert yardstick.change(unsure, second).verdict == "same" and yardstick.interval(unsure) == (20, 30)


def test_sessions_in_order_and_no_rank_under_a_caution(model):
    result = unreviewed("s", two_sessions(4), model)
    totals = result.answers.groupby(["participant", "session"])["model_score"].sum()["secret-002"]
    page = person_sheet(result, "secret-002", "en")
    assert cells(page, "total") == [str(totals["pre"]), str(totals["post"])] and "RCI = " in cells(page, "change")[1]
    assert cells(person_sheet(result, "secret-002", "ja", session="pre"), "total") == [str(totals["pre"])]
    cautioned = person_sheet(result, "secret-001", "en")
    assert cells(cautioned, "percentile")[0] == cells(cautioned, "change")[1] == "–" and "may be invalid" in cautioned


def test_no_interval_without_a_measured_model_a_total_or_a_sample(model):
    unmeasured = replace(model, manifest=replace(model.manifest, review_curve=()))
    for result in (unreviewed("s", participants(1), unmeasured), unreviewed("s", participants(1)[:9], model)):
        page = person_sheet(result, "P001")
        assert cells(page, "interval") == cells(page, "percentile") == ["–"]
    other = replace(SST, name="mine", items=tuple(Item(f"Q{item.id}", question="Why?") for item in SST.items))
    for count in (30, 31):
        result = unreviewed("s", participants(count), model)
        answers = result.answers.assign(item="Q" + result.answers["item"], caution="")
        page = person_sheet(replace(result, instrument=other, answers=answers), "P001", "en")
        assert ("among 30 other people" in page) == (cells(page, "interval") != ["–"]) == (count == 31)
        assert "Oka" not in page and "1. Why?" in page


@pytest.mark.parametrize("language", ["ja", "en"])
def test_a_sheet_prints_on_one_page(chromium, model, language):
    wordy = participants(1).assign(
        response=[f"ええと、どちらも{answer}というところが似ていると思いますけど、どうでしょうか" for answer in GOOD]
    )
    twice = pd.concat([wordy.assign(session="pre"), wordy.assign(session="post")])
    page = chromium.new_page()
    for answers, name in ((wordy, "P001"), (twice, "P001"), (two_sessions(3), "secret-001")):
        page.set_content(person_sheet(unreviewed("s", answers, model), name, language))
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, (name, paper)
    page.close()
