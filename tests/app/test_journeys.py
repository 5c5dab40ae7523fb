"""Whole sittings in Chromium: a cold start with another test, the public app, and a real study."""

from collections import Counter

import pandas as pd
from playwright.sync_api import expect

from sst_hf.instrument import SST, Instrument, Item
from sst_hf.statistics import agreement as metrics
from sst_hf.studies import cards, scoring
from sst_hf.studies.outcome import outcome
from sst_hf.studies.teaching import taught_from
from sst_hf.tables import read_sheets
from sst_hf.text import normalise
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.fit import fit_lexical
from tests.app.driving import (
    card_id,
    download,
    drop,
    go_to,
    open_desk,
    open_study,
    part,
    press,
    saved,
    serving,
    upload,
)
from tests.app.made_up import participants


def test_a_cold_start_with_another_test(visitor, tmp_path):
    questions = (Item("rain", question="Why do people carry umbrellas?"), Item("bank", question="Why save money?"))
    instrument = Instrument("Everyday reasons", questions, (0, 1, 2, 3), "en")
    criteria = [("rain", "to stay dry", 3), ("rain", "it rains", 1), ("bank", "for the future", 3), ("bank", "rich", 2)]
    rubric = pd.DataFrame(criteria, columns=["item", "criterion", "points"])
    cold = fit_lexical(TrainingData(instrument, rubric=rubric)).save(tmp_path / "cold")
    endings = ["today", "outside", "at work", "all week", "in town", "at school", "again", "in spring"]
    given = [("rain", f"to avoid getting soaked {ending}") for ending in endings]
    given += [("bank", f"to afford emergencies {ending}") for ending in endings]
    answers = pd.DataFrame(given, columns=["item", "response"]).assign(participant=list("abcdefgh") * 2)

    with serving(cold, studies=tmp_path / "studies") as address:
        page = visitor.open(address)
        expect(page.locator("#item input")).to_have_value("Why do people carry umbrellas?")
        study = upload(page, "reasons.csv", answers)
        assert page.locator("#overview polyline").count() == 0
        expect(page.locator("#overview")).to_contain_text("Its scores are a first guess")
        open_desk(page)
        expect(part(page, "errors")).to_contain_text("Errors left: unknown")
        expect(part(page, "scores").locator("b")).to_have_text(["0", "1", "2", "3"])
        for _ in range(12):
            card_id(page)
            page.keyboard.press("1")
        saved(page)
        before = cards.flagged(study)

        page.get_by_role("button", name="Teach or change").click()
        page.get_by_role("button", name="Teach the model").click()
        expect(page.locator("#taught")).to_contain_text("On 12 decided answers")
        (taught,) = taught_from(study)
        expect(page.get_by_label("Taught from")).to_be_checked(checked=taught.better)
        page.get_by_label("Taught from").check()
        assert study.model.identity == cold.identity
        page.get_by_role("button", name="Rescore the study").click()
        expect(page.locator("#taught")).to_contain_text("Every decision is kept")
        expect(part(page, "about")).to_contain_text("Model: 1")
        assert len(before) == 4 and 1 not in {card["model_score"] for card in before}
        assert set(outcome(study).answers["model_score"]) == {1}
        assert scoring.own_model(study, cold).identity == study.model.identity != cold.identity

        go_to(page, "study")
        press(page, "Delete this study")
        expect(page.locator("#delete [name=models_too]")).to_be_visible()  # the form is drawn anew for the taught model
        page.locator("#delete [name=sure]").check()
        page.locator("#delete button").click()
        expect(page.locator("#understood")).to_contain_text("The models taught from it stay")
        drop(page, "next.csv", answers)
        expect(page.locator("#start").get_by_label("Starting model")).to_be_checked(checked=not taught.better)
        expect(page.locator("#start").get_by_label("Taught from “reasons”")).not_to_be_checked()
        page.locator("#start").get_by_label("Taught from").check()
        press(page, "Start the study")
        expect(page.locator("#overview code")).to_contain_text("next")
        assert open_study(page).model.identity == taught.identity
        page.close()


def test_the_public_app_with_files_keeps_nothing(visitor, model, tmp_path):
    rubric = pd.DataFrame({"item": ["鳥-飛行機"], "criterion": "空を飛ぶ秘密の基準", "points": 2})
    with serving(model, public=True, allow_files=True, rubric=rubric, studies=tmp_path / "studies") as address:
        page = visitor.open(address)
        expect(page.get_by_role("tab")).to_have_text(["Try it", "Score a study", "Take the test"])
        expect(page.get_by_text("is sent to a server")).to_be_visible()
        page.locator("#response input").fill("空を飛ぶ")
        page.keyboard.press("Enter")
        expect(page.locator("#result [data-score]")).to_have_text("2")
        assert "秘密の基準" not in page.content()

        go_to(page, "study")
        drop(page, "large.csv", b"x" * 2_000_001)
        expect(page.locator("#drop-answers")).to_contain_text("The limit is 2 MB")
        drop(page, "visit.csv", participants(3))
        expect(page.locator("#overview .people tbody tr")).to_have_count(3)
        assert len(read_sheets(download(page, "workbook", tmp_path))["answers"]) == 60
        assert visitor.context.cookies() == []
        page.close()
    assert not (tmp_path / "studies").exists()


def test_study_1_from_upload_to_report(visitor, real_answers, real_rubric, tmp_path):
    """A model fitted on the pilot and the rubric; the recorded scores play the reviewer. `-s` shows the figures."""
    pilot, recorded = (real_answers[real_answers["cohort"] == cohort] for cohort in ("pilot", "study1"))
    model = fit_lexical(TrainingData(SST, pilot, real_rubric, "sst_ja")).save(tmp_path / "model")
    given = recorded.groupby(["item", recorded["response"].map(normalise)])["human_score"]
    opinion = {answer: Counter(scores).most_common(1)[0][0] for answer, scores in given}

    with serving(model, studies=tmp_path) as address:
        page = visitor.open(address)
        study = upload(page, "study1.csv", recorded[["participant", "item", "response"]])
        keys = {card["id"]: opinion[card["item"], normalise(card["response"])] for card in cards.flagged(study)}
        open_desk(page)
        while shown := card_id(page):
            page.keyboard.press(str(keys.pop(shown)))
        saved(page)
        expected_errors = cards.progress(study).expected_errors
        go_to(page, "study")
        sheets = read_sheets(download(page, "workbook", tmp_path))
        report = download(page, "report", tmp_path).read_text(encoding="utf-8")
        page.close()

    human, made = recorded["human_score"].to_numpy(), len(sheets["decisions"])
    before, after = (sheets["answers"][column].astype(int).to_numpy() for column in ("model_score", "score"))
    by_person = int((sheets["answers"]["scored_by"] == "person").sum())
    print(f"\n{made} decisions settled {by_person} of {len(human)} answers.")
    for name, scores in (("Model alone", before), ("After review", after)):
        agreed = metrics.agreement(human, scores, SST.scale).to_json()
        totals = pd.DataFrame({"human": human, "ours": scores}).groupby(recorded["participant"].to_numpy()).sum()
        r = metrics.correlation(totals["human"], totals["ours"])
        print(f"{name}: accuracy {agreed['accuracy']:.3f}, κ {agreed['cohen_kappa']:.3f}, r of totals {r:.3f}")
    accuracy, errors = float((after == human).mean()), int((after != human).sum())
    print(f"Errors left: {errors}; the desk estimated {expected_errors:.0f}.")
    assert not keys and made < 800 and accuracy > 0.96
    assert f"A person scored {by_person:,} of 2,000 answers" in report
