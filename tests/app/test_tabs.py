"""Each tab in Chromium. Loading the page is the costly part, so the tests share one, and each brings its own study."""

import tempfile

import pandas as pd
import pytest
from playwright.sync_api import expect

from sst_hf.reports.study.norms import percentile
from sst_hf.studies import audit, cards, decisions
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
    saved,
    serving,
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

    given = [*GOOD[:-1], HOSTILE]
    boxes.nth(1).focus()
    for response in given[1:]:
        page.keyboard.insert_text(response)
        page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expected = model.score(list(model.instrument.by_id), given)["score"].sum()
    expect(total.locator("[data-total]")).to_have_text(str(expected))
    for text in ("95% interval", f"180 published totals: {percentile(expected)}.", "no diagnosis"):
        expect(total).to_contain_text(text)
    assert_only_text(total)


def test_score_a_study_from_an_ambiguous_file_to_the_downloads(page, model, scratch, tmp_path):
    answers = participants(6, "A")
    go_to(page, "study")
    drop(page, "broken.xlsx", b"PK\x03\x04")
    expect(page.locator("#understood .error")).to_contain_text("broken.xlsx is not a readable")

    drop(page, "twice.csv", pd.concat([answers, answers[:1].assign(response="二度目の回答")]))
    expect(page.locator("#understood")).to_contain_text("Which answer counts?")
    page.locator("#question input").click()
    page.get_by_role("option", name="Keep the first answer").click()
    page.get_by_role("button", name="Read it so").click()
    expect(page.locator("#understood")).to_contain_text("Participants read: 6. Answers: 120.")
    expected = model.score(answers).groupby("participant")["score"].sum().astype(str).tolist()
    expect(page.locator("#overview .people td:nth-child(2)")).to_have_text(expected)
    assert page.locator("#overview polyline").count() == 2

    sheets = read_sheets(download(page, "workbook", tmp_path))
    assert sheets["totals"]["total"].tolist() == expected
    sheets["answers"].loc[2, "new_score"] = "0"
    (edited,) = write_tables(tmp_path / "edited.xlsx", {"answers": sheets["answers"][::-1]})
    page.get_by_role("button", name="Import scores edited").click()
    drop(page, edited.name, edited.read_bytes(), "#drop-edits")
    expect(page.locator("#imported")).to_contain_text("Decisions imported: 1.")
    assert "also scored by a person" in download(page, "report", tmp_path).read_text(encoding="utf-8")

    page.get_by_label("Add the next files").check()
    drop(page, "later.csv", participants(2, "B", seed=9))
    expect(page.locator("#overview .people tbody tr")).to_have_count(8)
    expect(page.get_by_label("Add the next files")).not_to_be_checked()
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
        page.get_by_label("Participant's ID", exact=True).fill(participant)
        page.get_by_label("Erase this person").check()
        page.get_by_role("button", name="Remove the participant").click()
        if participant.endswith("?"):
            assert_only_text(page.locator("#removed .error"))
    expect(page.locator("#overview .people tbody tr")).to_have_count(2)
    assert b"alert(1)" not in study.path.read_bytes()

    page.get_by_role("button", name="Delete this study").click()
    page.get_by_label("Delete its answers").check()
    page.get_by_role("button", name="Delete the study").click()
    expect(page.locator("#overview code", has_text="named")).to_have_count(0)
    assert not list(study.path.parent.rglob("*named*"))


def test_keyboard_review(page):
    study = upload(page, "keyboard.csv", participants(12, "D", seed=2, varied=0.3))
    queue = cards.flagged(study)
    open_desk(page)
    for pasted in ("前の人", ""):
        page.locator("#reviewer input").fill(pasted)
        assert page.evaluate("sst.recall('reviewer')") == pasted
    confirm_conversion(page, "評定者")
    page.keyboard.type("1")  # a name, and no score
    page.keyboard.press("Enter")
    expect(part(page, "card")).to_be_focused()
    assert page.evaluate("sst.recall('reviewer')") == "評定者1"
    expect(part(page, "response")).to_have_text(queue[0]["response"])
    expect(part(page, "path")).to_have_text(str(study.path))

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

    page.route("**/component_server/**", lambda route: route.abort())
    page.keyboard.press("1")
    expect(part(page, "fault")).to_contain_text("Not saved yet: 1")
    page.keyboard.press("2")
    assert card_id(page) == queue[7]["id"]
    page.unroute("**/component_server/**")
    saved(page)
    expect(part(page, "fault")).to_be_hidden()
    assert cards.progress(study).flagged_left == len(queue) - 6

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


def test_blind_audit(page):
    study = upload(page, "audited.csv", participants(2, "E", seed=3))
    opinion = {card["id"]: card["model_score"] for card in cards.find(study, "")}
    open_desk(page)
    page.click("[data-mode=audit]")
    page.click("[data-do=draw]")
    expect(part(page, "card")).to_be_visible()
    first = card_id(page)
    assert part(page, "about").inner_text() == "" and page.locator("#desk .card .marked").count() == 0
    page.keyboard.press("Enter")  # there is nothing to accept
    assert card_id(page) == first
    while shown := card_id(page):
        page.keyboard.press(str(opinion[shown]))
    expect(part(page, "agreement")).to_contain_text("Agreement 100.0%, Cohen's κ = 1.00, 95% CI")
    assert audit.audits(study)[0].agreement.n == 40
