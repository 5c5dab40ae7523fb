import re
from dataclasses import replace
from string import Formatter

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import sst_hf
from sst_hf.app.context import wording
from sst_hf.instrument import SST, Instrument, Item
from sst_hf.reports.page import REPORT_WORDING
from sst_hf.reports.study import norms as study_norms
from sst_hf.reports.study.notation import coefficient
from sst_hf.reports.study.plots import Histogram
from sst_hf.reports.study.report import study_report
from sst_hf.reports.study.statistics import Statistics
from sst_hf.statistics.reliability import reliability
from sst_hf.studies import adding, analysis, audit, cards, scoring
from sst_hf.studies.decisions import Decision, record
from sst_hf.studies.outcome import outcome, unreviewed
from sst_hf.studies.teaching import teach_decisions
from sst_hf.wording import sentences
from tests.app.made_up import participants
from tests.studies.seen import shown


def test_the_norms_are_the_published_cohorts(real_answers):
    totals = real_answers.groupby(["cohort", "participant"])["human_score"].sum()
    assert {cohort: totals[cohort].value_counts().to_dict() for cohort in totals.index.levels[0]} == study_norms.COUNTS
    assert len(totals["study2"].index.intersection(totals["study1"].index)) == 77


def test_percentile_ranks():
    reference = study_norms.cohort_totals("pilot", "study1")
    for total in (0, 20, 29, 33, 40):
        assert study_norms.percentile(total) == round(stats.percentileofscore(reference, total, kind="mean"))


def test_alpha_and_its_interval_on_shrout_and_fleiss_table():
    """α equals ICC(3,k), which Shrout & Fleiss (1979) give as .91 for these ratings."""
    found = reliability(np.array([[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]]))
    assert found.alpha.value == pytest.approx(0.91, abs=0.005)
    ratio = 1 / (1 - found.alpha.value)
    assert found.alpha.interval == pytest.approx(
        [1 - stats.f.ppf(0.975, 5, 15) / ratio, 1 - 1 / (ratio * stats.f.ppf(0.975, 15, 5))]
    )


def test_item_statistics_come_from_complete_participants(model):
    answers = participants(30)[:-3].sample(frac=1, random_state=0)
    result = unreviewed("s", answers, model)
    found = Statistics.of(result)
    wide = result.answers.pivot(index="participant", columns="item", values="model_score").dropna()
    assert (len(found.people), len(found.totals)) == (30, 29)
    for item, row in zip(SST.by_id, found.items, strict=True):
        rest = wide.drop(columns=item)
        assert row.difficulty == pytest.approx(wide[item].mean() / 2)
        assert row.correlation == pytest.approx(wide[item].corr(rest.sum(axis=1)))
        assert row.alpha_without == pytest.approx(19 / 18 * (1 - rest.var().sum() / rest.sum(axis=1).var()))


def test_the_report_of_a_reviewed_study(cli, model, tmp_path):
    answers = participants(12, prefix="secret-")
    study = adding.start(tmp_path / "s.sqlite", "<script>alert(1)</script> **s**", answers, model)
    audit.draw(study, 50)
    record(study, [Decision(card["id"], card["id"] % 3, "audit") for card in cards.blind(study, "")])
    assert cli("report", study.path, "-o", tmp_path / "r.html", "--language", "en")[0] == 0
    page, result = (tmp_path / "r.html").read_text(encoding="utf-8"), outcome(study)

    reviewed = (shown(study)["scored_by"] == "person").sum()
    mean = shown(study)["score"].sum() / 12
    japanese, english = (re.search(f'class="paste" lang="{code}">(.*)</p>', page)[1] for code in ("ja", "en"))
    for paragraph in (japanese, english):
        for fact in (
            f"{reviewed / 240:.1%}",
            f"{mean:.2f}",
            f"κ = {coefficient(result.audits[0].agreement.measures['cohen_kappa'])}, 95% CI",
        ):
            assert fact in paragraph
        assert model.identity in paragraph and "Oka et al." in paragraph
    assert "reviewed earlier" not in page and "would inflate" not in page
    assert "Study 2 (a retest)" in page and "10.1038/s41598-024-56743-6" in page
    assert "&lt;script&gt;alert(1)&lt;/script&gt; **s**" in page
    assert not re.search(r"<script|<link|\ssrc=|url\(|secret-", page)
    assert not any(response in page for response in answers["response"] if len(response) > 4)


def test_methods_stay_true_after_teaching_and_a_late_audit(model, tmp_path):
    study = adding.start(tmp_path / "s.sqlite", "s", participants(3, varied=0.3), model)
    flagged = cards.flagged(study)
    count = sum(card["uses"] for card in flagged)
    record(study, [Decision(card["id"], (card["model_score"] + 1) % 3, "review") for card in flagged])
    assert f"the flagged ones (n = {count}) were all reviewed" in study_report(outcome(study))

    scoring.rescore(study, sst_hf.load(teach_decisions(study, model).folder))
    answers = shown(study)
    assert (answers["score"] != answers["model_score"]).sum() < count
    assert re.search(
        rf"\(n = {count}\) were all reviewed|raters reviewed {count} of these", study_report(outcome(study))
    )
    assert f"for {count} they differed" in study_report(outcome(study))

    audit.draw(study)
    record(study, [Decision(card["id"], 1, "audit") for card in cards.blind(study, "")])
    page = study_report(outcome(study), "en")
    assert "with the model was" not in page and "too high, and no evidence of validity" in page
    assert f"Of that sample, {count} had been reviewed earlier" in page and "would inflate agreement" in page


def test_human_scores_in_the_file_give_agreement(cli, model, tmp_path):
    answers = participants(10)
    human = model.score(answers)["score"].where(answers.index % 4 > 0, lambda score: (score + 1) % 3)
    answers.assign(score=human).to_csv(tmp_path / "scored.csv", index=False)
    assert cli("report", tmp_path / "scored.csv", "-o", tmp_path / "r.html")[0] == 0
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert '<html lang="ja">' in page and "exact agreement with the model was 75.0%" in page
    assert cli("report", tmp_path / "scored.csv", "-o", tmp_path / "scored.csv")[0] == 2


@pytest.mark.parametrize("rows", [3, 20, 40])
def test_a_tiny_study_claims_nothing_that_it_cannot_know(model, rows):
    page = study_report(unreviewed("s", participants(2)[:rows], model), "en")
    assert "α was" not in page and "has not been measured" in page
    assert not re.search(r"\b(nan|None|inf)\b", page)


def test_another_test_gets_no_sst_norms(model):
    result = unreviewed("s", participants(8), model)
    items = tuple(Item(f"Q{item.id}", question=f"Why {number}?") for number, item in enumerate(SST.items))
    renamed = replace(SST, name="Lab <test>", items=items, language="en")
    answers = result.answers.assign(item="Q" + result.answers["item"])
    own = replace(result.model, trained_on="user")
    page = study_report(replace(result, instrument=renamed, answers=answers, model=own, models=[own]))
    assert "Oka" not in page and "<td>Why 3?</td>" in page and "Q鳥" not in page
    assert '<html lang="en">' in page and "Lab &lt;test&gt;" in page
    assert "Study 2" not in page and "Semantic Similarity" not in page and "<polyline" not in page


def test_a_wide_scale_is_binned():
    wide = Instrument("wide", tuple(Item(str(number)) for number in range(50)), tuple(range(-2, 9)), "en")
    bars = pd.DataFrame(Histogram.of([-100, -91, -90, 400], wide).bars, columns=["start", "people", "height"])
    assert len(bars) <= 60
    assert bars[bars["people"] > 0][["start", "people"]].to_numpy().tolist() == [[-100, 2], [-90, 1], [400, 1]]


def test_coefficients_are_written_as_journals_print_them():
    assert list(map(coefficient, (0.5, -0.256, -0.001, 0.999, -10.5, None))) == [
        *(".50", "−.26", ".00", "1.00", "−10.50", "–")
    ]


def test_every_sentence_is_in_both_languages_with_the_same_fields():
    for key, both in sentences(*wording("en").files, *REPORT_WORDING.parent.glob("*.yaml"), analysis.WORDING).items():
        assert both.keys() - {"cli"} == {"en", "ja"}, key
        english, japanese = (
            {field[1:3] for field in Formatter().parse(text) if field[1]} for text in (both["en"], both["ja"])
        )
        assert english == japanese, key
