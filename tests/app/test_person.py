"""One person's sheet in the app, with and without a study, and joining other measures."""

import pandas as pd
from playwright.sync_api import expect

from sst_hf.studies.outcome import outcome
from tests.app.driving import drop, serving, upload
from tests.app.made_up import GOOD, participants

RUBRIC = pd.DataFrame({"item": ["鳥-飛行機"], "criterion": ["<i>宙に浮く</i>"], "points": [2]})
HOSTILE = '<img src=x onerror=alert(1)>"${alert(2)}{{x}}'


def test_a_clinician_types_reviews_and_prints_without_a_file(visitor, model, tmp_path):
    answers = [HOSTILE, "", *GOOD[2:]]
    suggested = model.score(list(model.instrument.by_id), answers)["score"].tolist()
    with serving(model, rubric=RUBRIC, studies=tmp_path) as address:
        page = visitor.open(address)
        page.get_by_role("tab", name="One person").click()
        boxes, sheet = page.locator("#person-items input[type=text]"), page.frame_locator("#person-sheet iframe")
        for number, answer in enumerate(answers):
            boxes.nth(number).fill(answer)
        page.get_by_label("An earlier total").fill("１８")
        page.reload()
        expect(boxes.last).to_have_value(answers[-1])

        page.click("#suggest")
        expect(page.locator("#person-items input:checked")).to_have_count(20)
        expect(page.locator(".person-item").first).to_contain_text("<i>宙に浮く</i>")
        page.locator(".person-item").nth(2).get_by_label("0", exact=True).check()
        make = page.locator("#make-sheet")
        make.click()
        expect(page.locator("#person-sheet")).to_contain_text("says who gave each score")
        page.get_by_label("Scored by").fill("Dr Ito")
        make.click()
        expect(sheet.locator("[data-total]")).to_have_text(["18", str(sum(suggested) - suggested[2])])
        expect(sheet.locator(".by", has_text="Dr Ito")).to_have_count(1)
        expect(sheet.locator("td.response").first).to_have_text(HOSTILE)

        page.get_by_label("I have checked every score").check()
        expect(page.locator("#person-sheet iframe")).to_have_count(0)
        make.click()
        expect(sheet.locator(".by", has_text="Dr Ito")).to_have_count(19)
        expect(sheet.locator("[data-change]").last).to_contain_text("a reliable gain")
        page.evaluate(
            "() => { document.querySelector('#person-sheet iframe').contentWindow.print = () => printed = 1 }"
        )
        page.get_by_role("button", name="Print").click()
        assert page.evaluate("printed")

        boxes.nth(2).fill("転がる")
        expect(page.locator("#person-items input:checked")).to_have_count(19)
        expect(page.get_by_label("I have checked every score")).not_to_be_checked()
        page.evaluate("() => { globalThis.confirm = () => true }")
        page.get_by_role("button", name="Next person").click()
        expect(boxes.last).to_have_value("")
        expect(page.locator("#person-items input:checked")).to_have_count(0)
        assert not list(tmp_path.rglob("*.*"))

        study = upload(page, "study.csv", participants(5))
        page.get_by_role("button", name="Other measures").click()
        drop(
            page,
            "iq.csv",
            pd.DataFrame({"ID": ["P001", "P002", "P003", "Q"], "iq": [90, 110, 999, 1]}),
            "#drop-measures",
        )
        expect(page.locator("#joined")).to_contain_text("for 3 of 5 people: iq")
        expect(page.locator("#joined")).to_contain_text("a code such as 999: iq = 999")
        assert outcome(study).measures["value"].tolist() == ["90", "110", "999"]
        page.get_by_role("button", name="One person's sheet").click()
        page.get_by_label("Whose sheet").fill("P003")
        page.locator("#make-study-sheet").click()
        expect(page.frame_locator("#study-sheet iframe").locator("h1")).to_contain_text("P003")
        page.close()
