"""Try it, Take the test and the public app's files, as a visitor meets them."""

import time

import pytest
from playwright.sync_api import expect

from sst_hf.app import build_app, intake, take_tab, visitor_tab
from sst_hf.tables import read_sheets
from sst_hf.text import MAX_ANSWER_LENGTH
from tests.app.driving import cut_off, download, drop, go_to, serving
from tests.app.made_up import GOOD, participants
from tests.browser import Visitor

ENGLISH = (
    "both fly/weapons/round/give light/thin and flat/pointed/they lead somewhere/addictive/things to overcome/"
    "closed loops/hard to solve/they flow one way/they grow and branch/people gather/built from a base/crystals/"
    "they confine/two are joined/they spread out/they preserve the past"
).split("/")


@pytest.fixture(scope="module")
def context(model):
    return build_app(model, public=True).context


@pytest.fixture(scope="module")
def page(browser, model):
    with serving(model, public=True, allow_files=True) as address:
        person = Visitor(browser)
        yield person.open(address)
        person.context.close()


@pytest.mark.parametrize(("language", "expected"), [("en", "reads only Japanese"), ("ja", "日本語の")])
def test_answers_in_another_language_get_no_total(context, language, expected):
    told = take_tab.outcome(context, language, ENGLISH)
    assert expected in told and "data-total" not in told


def test_a_doubtful_protocol_gets_no_rank(context):
    assert "Percentile" in take_tab.outcome(context, "en", GOOD)
    told = take_tab.outcome(context, "en", [*GOOD[:10], *["形が丸い"] * 10])
    assert "The same answer is repeated" in told and "data-total" in told and "Percentile" not in told


def test_blank_and_long_answers_are_named(context):
    assert "16, 17, 18, 19, 20" in take_tab.outcome(context, "en", [*GOOD[:15], *[""] * 5])
    assert "3 番の回答は 301 文字" in take_tab.outcome(context, "ja", [*GOOD[:2], "あ" * 301, *GOOD[3:]])


def test_results_are_held_only_so_long_and_only_so_many(monkeypatch):
    monkeypatch.setattr(visitor_tab, "MOST_HELD", 2)
    results = visitor_tab.HeldResults()
    secrets = [results.hold(name) for name in "abc"]
    assert [results.get(secret) for secret in secrets] == [None, "b", "c"]
    monkeypatch.setattr(intake, "HELD_SECONDS", 0.01)
    brief, deadline = results.hold("d"), time.monotonic() + 30
    while results.get(brief) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert (results.get(brief), results.get(secrets[2])) == (None, "c")


def test_a_pasted_answer_is_not_cut(page):
    expect(page.get_by_text("Names the essential thing").first).to_be_visible()
    page.get_by_label("Answer in Japanese").focus()
    page.keyboard.insert_text("飛ぶ" * 200)
    page.keyboard.press("Enter")
    expect(page.locator("#result")).to_contain_text("400 characters. Shorten it to 300")


def test_a_visit_survives_losing_the_network(page, tmp_path):
    go_to(page, "study")
    drop(page, "visit.csv", participants(3))
    expect(page.locator("#overview .people tbody tr")).to_have_count(3)
    go_to(page, "take")
    boxes, total = page.locator("#questions input"), page.locator("[data-total]")
    for number, response in enumerate(GOOD):
        boxes.nth(number).fill(response)

    cut_off(page)
    with page.expect_event("load"):  # Gradio reloads the page once it reaches the server again
        page.click("#finish")
        expect(page.get_by_text("Connection to the server was lost")).to_be_visible()
        page.unroute("**/*")
    expect(boxes.last).to_be_visible()
    assert [box.input_value() for box in boxes.all()] == list(GOOD)

    page.locator("#finish").evaluate("button => button.scrollIntoView({block: 'end'})")
    page.click("#finish")
    expect(total).to_be_in_viewport(ratio=1)
    boxes.first.fill("羽がある")
    expect(total).to_have_count(0)

    page.evaluate("() => { globalThis.confirm = () => true }")
    page.get_by_role("button", name="Clear my answers").click()
    expect(boxes.last).to_have_value("")
    page.wait_for_function(f"!JSON.stringify([sessionStorage, localStorage]).includes('{GOOD[-1]}')")

    go_to(page, "study")
    assert len(read_sheets(download(page, "workbook", tmp_path))["answers"]) == 60


def test_files_are_taken_after_a_result_has_expired(page, monkeypatch):
    go_to(page, "study")
    answers = participants(2)
    answers.loc[4, "response"] = "あ" * (MAX_ANSWER_LENGTH + 1)
    drop(page, "long.csv", answers)
    expect(page.locator("#understood")).to_contain_text("row 6")

    drop(page, "first.csv", participants(2))
    expect(page.locator("#overview .people tbody tr")).to_have_count(2)
    expect(page.locator("body")).not_to_contain_text("Review tab")
    expect(page.locator("#overview")).to_contain_text("scoring error only")
    expect(page.locator("#overview")).not_to_contain_text("person's sheet")
    with monkeypatch.context() as patch:
        patch.setattr(visitor_tab.HeldResults, "get", lambda *_: None)
        page.get_by_role("button", name="Download the workbook").click()
        expect(page.locator("#overview")).to_have_text(
            "The result has been deleted from the server. Drop the files again."
        )
    drop(page, "second.csv", participants(4))
    expect(page.locator("#overview .people tbody tr")).to_have_count(4)
