"""Each tab in Chromium. Loading the page is the costly part, so the tests share one, and each brings its own study."""

import re
import tempfile

import pandas as pd
import pytest
from playwright.sync_api import expect

from sst_hf.reports.study.norms import percentile
from sst_hf.studies import cards, decisions
from sst_hf.studies.decisions import Decision, record
from sst_hf.tables import read_sheets, write_tables
from tests.app.driving import (
    card_id,
    confirm_conversion,
    download,
    drop,
    go_to,
    open_desk,
    part,
    press,
    saved,
    serving,
    totals,
    upload,
)
from tests.app.made_up import GOOD, participants
from tests.browser import Visitor

RUBRIC = pd.DataFrame({"item": "鳥-飛行機", "criterion": ["空中を移動できる", "<b>翼</b>を持つ"], "points": [2, 1]})
NOTE_REQUESTS = """() => {
  const send = fetch;
  globalThis.sent = [];
  globalThis.fetch = (address, options) => (sent.push(String(options?.body)), send(address, options));
}"""
# In the page itself, since a browser's route takes hold only after a moment.
REFUSE_DESK = """() => {
  const send = fetch;
  globalThis.answerAgain = () => { globalThis.fetch = send };
  globalThis.fetch = (address, options) =>
    String(address).endsWith("/desk") ? Promise.reject(new TypeError("Failed to fetch")) : send(address, options);
}"""
HOSTILE = "<script>alert(1)</script><img src=x onerror=alert(2)> **b** [l](http://127.0.0.1:1/) ${alert(3)} {{x}}"


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    """Where the app's temporary files, and Gradio's, go."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tempfile, "tempdir", str(folder := tmp_path_factory.mktemp("scratch")))
        patch.setenv("GRADIO_TEMP_DIR", str(folder))
        yield folder


@pytest.fixture(scope="module")
def shared_page(browser, model, scratch, tmp_path_factory):
    with serving(model, rubric=RUBRIC, studies=tmp_path_factory.mktemp("studies")) as address:
        person = Visitor(browser)
        yield person, person.open(address)
        person.context.close()


@pytest.fixture
def page(shared_page):
    person, page = shared_page
    yield page
    mishaps, person.mishaps[:] = list(person.mishaps), []
    assert not mishaps


def assert_only_text(area):
    expect(area).to_contain_text(HOSTILE)
    assert area.locator("script, img, a, strong").count() == 0


def test_try_it(page):
    go_to(page, "try")
    page.evaluate(NOTE_REQUESTS)
    page.locator("#response input").focus()
    confirm_conversion(page, "空中を")
    expect(page.locator("#response input")).to_have_value("空中を")
    page.keyboard.insert_text("飛ぶ")
    page.keyboard.press("Enter")
    result = page.locator("#result")
    expect(result.locator("[data-score]")).to_have_text("2")
    sent = page.evaluate("sent")
    assert not any('"空中を"' in body for body in sent) and any('"空中を飛ぶ"' in body for body in sent)
    expect(result.locator("mark").first).to_have_text("飛ぶ")
    expect(result).to_contain_text("空中を移動できる (2)")
    assert result.locator(".meter").count() == 3

    page.locator("#response input").fill(HOSTILE)
    page.get_by_role("button", name="Score it").click()
    assert_only_text(result)


def test_both_languages(page):
    go_to(page, "review")
    page.get_by_label("日本語").check()
    expect(page.get_by_role("tab", selected=True)).to_have_text("確認")
    expect(page.locator("#desk")).to_contain_text("まとめて採点")
    page.get_by_label("English").check()
    expect(page.locator("#desk")).to_contain_text("Score a study")


def test_take_the_test(page, model):
    go_to(page, "take")
    boxes, total = page.locator("#questions input"), page.locator("#total")
    boxes.first.focus()
    confirm_conversion(page, GOOD[0])
    expect(boxes.first).to_be_focused()
    page.click("#finish")
    expect(total).to_contain_text("blank")

    given = list(GOOD)
    boxes.nth(1).focus()
    for response in given[1:]:
        page.keyboard.insert_text(response)
        page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expected = model.score(list(model.instrument.by_id), given)["score"].sum()
    expect(total.locator("[data-total]")).to_have_text(str(expected))
    for text in ("95% interval", f"180 published totals: {percentile(expected)}.", "no diagnosis"):
        expect(total).to_contain_text(text)

    boxes.last.fill(HOSTILE)
    expect(total.locator("[data-total]")).to_have_count(0)
    page.click("#finish")
    assert_only_text(total)
    expect(total).not_to_contain_text("Percentile")


def test_score_a_study_from_an_ambiguous_file_to_the_downloads(page, model, scratch, tmp_path):
    answers = participants(6, "A")
    go_to(page, "study")
    drop(page, "broken.xlsx", b"PK\x03\x04")
    expect(page.locator("#understood .error")).to_contain_text("broken.xlsx is not a readable")

    drop(page, "twice.csv", pd.concat([answers, answers[:1].assign(response="二度目の回答")]))
    expect(page.locator("#understood")).to_contain_text("Which answer counts?")
    expect(page.locator("#question label", has_text="Keep the last")).to_contain_text("二度目の回答")
    page.get_by_label("日本語").check()
    expect(page.locator("#question")).to_contain_text("最初の回答を使う")
    assert not re.search("answers|--", page.locator("#question").inner_text())
    page.get_by_label("English").check()
    page.get_by_label("Keep the first answer").check()
    press(page, "Read it so")
    expect(page.locator("#understood")).to_contain_text("Participants read: 6. Answers: 120.")
    expected = model.score(answers).groupby("participant")["score"].sum().astype(str).tolist()
    expect(page.locator("#overview .people td:nth-child(2)")).to_have_text(expected)
    assert page.locator("#overview polyline").count() == 2
    expect(page.locator("#overview")).to_contain_text("The one on a person's sheet")

    sheets = read_sheets(download(page, "workbook", tmp_path))
    assert sheets["totals"]["total"].tolist() == expected
    sheets["answers"].loc[2, "new_score"] = "0"
    (edited,) = write_tables(tmp_path / "edited.xlsx", {"answers": sheets["answers"][::-1]})
    page.get_by_role("button", name="Import scores edited").click()
    drop(page, edited.name, edited.read_bytes(), "#drop-edits")
    expect(page.locator("#imported")).to_contain_text("Nothing was imported. Type the rater's name")
    page.get_by_label("Whose scores").fill("In Excel")
    drop(page, edited.name, edited.read_bytes(), "#drop-edits")
    expect(page.locator("#imported")).to_contain_text("Decisions imported: 1.")
    assert "A person scored 1 of 120 answers" in download(page, "report", tmp_path).read_text(encoding="utf-8")
    assert "空中を移動できる" in sheets["criteria"]["criterion"].tolist()

    # Answers that have slipped by one item, with a third of one person's blank
    later = participants(6, "B", seed=9)
    later["item"] = later["item"].shift(1, fill_value=later["item"].iloc[-1])
    later.loc[:6, "response"] = ""
    drop(page, "later.csv", later)
    expect(page.locator("#question")).to_contain_text("do not suit their items")
    page.get_by_label("Read it as it is").check()
    press(page, "Read it so")
    press(page, "Add to “twice”")
    expect(totals(page)).to_have_count(12)
    expect(page.locator("#overview .cautions li", has_text="B002")).to_contain_text("Answers suit other items")
    expect(totals(page).nth(6)).to_contain_text("incomplete")
    press(page, "This study's settings")
    page.locator("#settings").get_by_label("Blanks mean").check()
    expect(totals(page).nth(6)).not_to_contain_text("incomplete")
    page.locator("#settings").get_by_label("Review every answer").check()
    expect(totals(page).first.locator("td").last).to_have_text(re.compile("1[89]|20"))
    assert [path for path in scratch.rglob("*") if path.is_file()] == []


def test_hostile_text_stays_text_and_leaves_with_its_author(page, tmp_path):
    answers = participants(3, "C", seed=1)
    answers.loc[0, "response"] = HOSTILE
    answers["participant"] = answers["participant"].replace("C001", HOSTILE)
    study = upload(page, "<img src=x onerror=alert(4)>**named.csv", answers)
    expect(page.locator("#understood")).to_contain_text("onerror=alert(4)")
    assert page.locator("#understood").locator("img, strong").count() == 0
    assert_only_text(page.locator("#overview"))

    open_desk(page)
    assert_only_text(part(page, "card"))
    expect(part(page, "rubric")).to_contain_text("<b>翼</b>を持つ")
    page.click("[data-mode=search]")
    part(page, "query").fill("<script>")
    expect(page.locator(".found .row")).to_have_count(1)
    assert_only_text(part(page, "found"))

    go_to(page, "study")
    page.get_by_role("button", name="Remove a participant").click()
    for participant in (HOSTILE + "?", HOSTILE + " "):
        page.locator("#remove").get_by_label("Participant's ID").fill(participant)
        page.get_by_label("Erase this person").check()
        press(page, "Remove the participant")
        if participant.endswith("?"):
            assert_only_text(page.locator("#remove-told .error"))
    expect(totals(page)).to_have_count(2)
    assert b"alert(1)" not in study.path.read_bytes()
    expect(page.get_by_label("Erase this person")).not_to_be_checked()

    page.get_by_role("button", name="Delete this study").click()
    page.locator("#delete [name=sure]").check()
    page.locator("#delete button").click()
    expect(page.locator("#understood")).to_contain_text("named” is deleted")
    expect(page.locator("#overview code")).to_have_count(0)
    expect(page.locator("#delete button")).to_be_hidden()
    assert not list(study.path.parent.rglob("*named*"))


def test_keyboard_review(page):
    study = upload(page, "keyboard.csv", participants(12, "D", seed=2, varied=0.3))
    queue = cards.flagged(study)
    open_desk(page)
    press(page, "Change rater")
    expect(part(page, "name")).to_be_focused()
    part(page, "name").fill("")
    confirm_conversion(page, "評定者")
    page.keyboard.type("1")  # a name, and no score
    page.keyboard.press("Enter")
    expect(part(page, "card")).to_be_focused()
    expect(part(page, "response")).to_have_text(queue[0]["response"])
    expect(part(page, "path")).to_have_text(str(study.path))
    expect(part(page, "why")).not_to_be_empty()
    page.get_by_label("English").focus()
    page.keyboard.press("Enter")  # for the language, and not for the card
    part(page, "card").focus()

    record(study, [Decision(queue[5]["id"], 1, "review", "another tab")])
    for key in ("0", "1", "Enter", "0", "z", "2", "9", "s"):
        page.keyboard.press(key)
        saved(page)
    assert card_id(page) == queue[6]["id"]
    mine = decisions.log(study).query("reviewer == '評定者1' and undone_at.isna()")
    assert mine["response"].tolist() == [card["response"] for card in queue[:4]]
    assert mine["score"].tolist() == [0, 1, queue[2]["model_score"], 2]
    expect(part(page, "progress")).to_contain_text(f"5 of {len(queue)} decided")
    expect(part(page, "errors")).to_contain_text("Estimated errors left")

    page.evaluate(REFUSE_DESK)
    page.keyboard.press("1")
    expect(part(page, "fault")).to_contain_text("Not saved yet: 1")
    page.keyboard.press("2")
    assert card_id(page) == queue[7]["id"]
    page.evaluate("answerAgain()")
    saved(page)
    expect(part(page, "fault")).to_be_hidden()
    assert cards.progress(study).flagged_left == len(queue) - 6

    record(study, [Decision(queue[7]["id"], 0, "review", "評定者1")])  # as in a second tab of one's own
    page.keyboard.press("2")
    expect(part(page, "told")).to_contain_text("You can change it in Find")
    assert decisions.log(study)["score"].iloc[-1] == 0

    while card_id(page) != queue[4]["id"]:  # the skipped one comes last
        page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(part(page, "message")).to_contain_text("No flagged answer is left")
    saved(page)
    assert cards.progress(study).flagged_left == 0

    sure = cards.find(study, "D001")[-1]
    page.click("[data-mode=search]")
    part(page, "query").fill("")
    confirm_conversion(page, "D001")
    expect(page.locator(".found .row")).to_have_count(20)
    page.locator(f".found [data-id='{sure['id']}'][data-score='0']").click()
    saved(page)
    assert (sure["person_score"], cards.find(study, "D001")[-1]["person_score"]) == (None, 0)
