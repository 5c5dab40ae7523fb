"""A lab's own test in the browser: from the form to a reviewed study, and each study under its own test."""

import pandas as pd
from playwright.sync_api import expect

from sst_hf import columns
from sst_hf.instrument import Instrument, Item
from sst_hf.studies import adding, decisions, learning
from sst_hf.studies.outcome import outcome
from sst_hf.training.data import TrainingData
from sst_hf.training.fit import fit
from tests.app.driving import card_id, drop, go_to, open_desk, part, press, saved, serving, upload
from tests.browser import downloaded
from tests.own_test.made_up import REWARDED, START, decide, made_up

QUESTION = "Mia left a metal spoon and a wooden spoon in hot soup for a minute. <b>Why</b> was the metal one hotter?"
REPLY = (
    "Sure!\n```\nQ1 | 1 | warmth travels up it | it passes on the warmth\nQ1 | 0 | it is shiny | it is heavy\nEND\n```"
)


def open_form(page):
    page.get_by_role("tab", name="Your own test").click()
    expect(page.locator("#own [data-part=name]")).to_be_visible()


def test_from_the_form_to_a_study_under_its_own_test(model, visitor, tmp_path):
    with serving(model, studies=tmp_path) as address:
        page = visitor.open(address)
        open_form(page)
        press(page, "Save and open")
        expect(page.locator("#own [data-part=told]")).to_contain_text("Give the test a name")
        page.get_by_label("Name of the test").fill("Heat <i>quiz</i>")
        page.get_by_label("Highest score").press("ArrowDown")  # from 2; Firefox's `fill` would append
        press(page, "Add a question")
        page.get_by_label("Question", exact=True).fill(QUESTION)
        page.get_by_label("Its name in your files").fill("Q1")
        page.get_by_label("Answers that earn 1").fill("Metal conducts heat")
        press(page, "Write and copy the prompt")
        expect(page.locator("#own [data-part=told_chat]")).to_contain_text(
            "Paste it into a chat model", ignore_case=True
        )
        assert QUESTION in page.locator("#own [data-part=prompt]").input_value()
        page.locator("#own [data-part=pasted]").fill(REPLY)
        press(page, "Read the pasted reply")
        page.get_by_text("Model-written examples: 4", exact=True).click()
        page.get_by_label("Examples that earn 1").fill("warmth travels up it\nit is a thermal bridge")
        page.reload()
        expect(page.get_by_label("Question", exact=True)).to_have_value(QUESTION)
        press(page, "Save and open")

        expect(page.locator("#header h1")).to_have_text("Heat <i>quiz</i>")
        expect(page.locator("#tests a[aria-current]")).to_have_text("Heat <i>quiz</i>")
        expect(page.locator("#tabs [role=tab]").nth(1)).to_have_attribute("aria-selected", "true")
        go_to(page, "try")
        expect(page.locator("#asked")).to_contain_text(QUESTION)
        expect(page.locator("#model-used")).to_contain_text("never measured")
        page.locator("#response input").fill("a thermal bridge")
        page.keyboard.press("Enter")
        expect(page.locator("#result [data-score]")).to_have_text("1")
        go_to(page, "take")
        page.locator("#questions input").fill("it conducts")
        page.locator("#finish").click()
        expect(page.locator("#total")).to_contain_text("never measured")
        expect(page.locator("#total")).not_to_contain_text("psychologist")

        answers = pd.DataFrame(
            {"participant": ["a", "b"], "item": "Q1", "response": ["it conducts", "because of its length"]}
        )
        study = upload(page, "class1.csv", answers)
        assert outcome(study).answers["model_score"].tolist() == [1, 0]

        open_form(page)
        page.get_by_label("Answers that earn 1").fill("Metal conducts heat\nbecause of its length")
        with page.expect_navigation():
            press(page, "Save and open")
        assert outcome(study).answers["model_score"].tolist() == [1, 1]
        expect(page.locator("#overview code")).to_be_visible()

        open_form(page)
        press(page, "Delete this test")
        expect(page.locator("#own [data-part=told]")).to_contain_text("has studies")
        visitor.mishaps.remove("dialog: Delete this test, with its rubric and examples?")

        page.locator("#tests a").first.click()
        expect(page.locator("#header h1")).to_contain_text("Semantic Similarity")
        go_to(page, "study")
        drop(page, "class1.csv", answers.assign(item=QUESTION))
        expect(page.locator("#understood")).to_contain_text("Your own test")
        expect(page.locator("#overview code")).to_have_count(0)

        open_form(page)
        downloaded(page, lambda: press(page, "Download the Excel template"), tmp_path).rename(tmp_path / "mine.xlsx")
        page.locator("#own [data-part=file]").set_input_files(tmp_path / "mine.xlsx")
        expect(page.locator("#own [data-part=told_file]")).to_contain_text("Items read: 3")
        press(page, "Save and open")
        expect(page.locator("#header h1")).to_have_text("My similarities test")
        expect(page.locator("#tests a")).to_have_count(3)


def test_a_named_study_opens_under_its_own_test_though_its_model_is_not_there(model, visitor, tmp_path):
    instrument = Instrument("Elsewhere", (Item("Q1", (), QUESTION),), (0, 1), "en")
    other = fit("lexical", TrainingData(instrument, rubric=pd.DataFrame([("Q1", "heat", 1)], columns=columns.RUBRIC)))
    answers = pd.DataFrame({"participant": ["a"], "item": "Q1", "response": ["heat"]})
    adding.start(tmp_path / "theirs.sqlite", "theirs", answers, other)
    with serving(model, studies=tmp_path / "studies", review_files=[tmp_path / "theirs.sqlite"]) as address:
        page = visitor.open(address)
        expect(page.locator("#header h1")).to_have_text("Elsewhere")
        go_to(page, "study")
        expect(page.locator("#overview code")).to_contain_text("theirs.sqlite")
        page.locator("#tests a").first.click()
        expect(page.locator("#header h1")).to_contain_text("Semantic Similarity")
        expect(page.locator("#overview code")).to_have_count(0)


def test_the_desk_refits_by_itself_and_says_when_to_stop(visitor, tmp_path):
    first = fit("lexical", START).save(tmp_path / "first")
    with serving(first, rubric=START.rubric, studies=tmp_path / "studies") as address:
        page = visitor.open(address)
        study = upload(page, "reasons.csv", made_up(400)[columns.ANSWER])
        open_desk(page)
        expect(part(page, "notice")).to_contain_text("decisions learnt: 0")
        for number in range(1, 26):
            card_id(page)
            assert ("Model" in part(page, "about").inner_text()) == (number % 5 > 0)
            page.keyboard.press(str(int(part(page, "response").inner_text().split()[1] in REWARDED)))
        saved(page)
        expect(part(page, "notice")).to_contain_text("decisions learnt: 25")
        assert decisions.log(study)["source"].tolist() == (["review"] * 4 + ["sample"]) * 5

        while dealt := learning.deal(study):
            decide(study, dealt)
            if learning.status(study).refit_is_due:
                learning.refit(study, START)
        page.reload()
        go_to(page, "review")
        expect(part(page, "notice")).to_contain_text("You can leave the other")
        expect(part(page, "finished")).to_be_visible()
