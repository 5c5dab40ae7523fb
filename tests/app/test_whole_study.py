"""One study as a lab runs it, in Chromium: several files, two raters, a kill and a restart, and a withdrawal."""

import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import matplotlib
import pandas as pd
from playwright.sync_api import expect

from sst_hf.corpus import source
from sst_hf.instrument import SST
from sst_hf.studies import cards, decisions, people
from sst_hf.studies.outcome import outcome
from sst_hf.tables import read_sheets, write_tables
from tests.app.driving import (
    app_process,
    card_id,
    download,
    drop,
    free_port,
    go_to,
    open_desk,
    part,
    press,
    saved,
    serving,
    totals,
    upload,
)
from tests.app.made_up import participants
from tests.browser import Visitor

PRE = participants(4, varied=0.4)
PRE.loc[[0, 20], "response"] = ""  # P001 answered the first item orally, and P002 not at all
POST = participants(2, seed=7, varied=0.4)


def standing(study, rater):
    log = decisions.log(study)
    return log.loc[(log["reviewer"] == rater) & log["undone_at"].isna(), "score"].tolist()


def add_the_other_files(page, study):
    drop(page, "post.csv", POST)
    expect(page.locator("#plan")).to_contain_text("Unclear: 2 (P001, P002)")
    press(page, "Add to “first”")
    expect(page.locator("#plan [role=alert]")).to_contain_text("Nothing was added")
    page.locator("#plan").get_by_label("Session").fill("post")
    press(page, "Add to “first”")
    expect(page.locator("#plan")).to_contain_text("Further sessions of known people: 2")
    assert cards.progress(study).answers == 80
    press(page, "Add to “first”")
    expect(totals(page)).to_have_count(6)

    for group in ("patints", "patients"):  # a slip, and its correction
        drop(page, "post.csv", POST)
        page.locator("#plan").get_by_label("Session").fill("post")
        page.locator("#plan").get_by_label("Group").fill(group)
        press(page, "Go on with “first”")
        if group == "patients":
            press(page, "Add to “first”")
        expect(totals(page).filter(has_text=group)).to_have_count(4)
    expect(page.locator("#understood")).to_contain_text("The changes below are saved")

    grown = pd.concat([PRE, participants(1, "Q", seed=3)], ignore_index=True)
    grown.loc[[45, 65], "response"] = "書き直した回答"
    drop(page, "grown.csv", grown)
    for line in ("New: 1 (Q001)", "Changed: 2 (P003", "Already in the study: 2"):
        expect(page.locator("#plan")).to_contain_text(line)
    page.locator("#plan").get_by_label("P004").select_option(label="Keep the study's answers")
    press(page, "Add to “first”")
    expect(totals(page)).to_have_count(7)
    assert outcome(study).answers.query("response == '書き直した回答'")["participant"].tolist() == ["P003"]


def score_blind(page, scores):
    """Score every card, each as `scores` says, and see nothing of anyone's scores."""
    part(page, "scope").select_option("flagged")
    while shown := card_id(page):
        assert part(page, "about").inner_text() == part(page, "why").inner_text() == ""
        page.keyboard.press("Enter")  # there is nothing to accept
        page.keyboard.press(str(scores(shown)))
    saved(page)


def download_the_rubric(page, folder, monkeypatch):
    rubric = pd.DataFrame({"word_pair": list(SST.by_id), "scoring_key": "作り物の基準", "point": 2})
    (remote,) = write_tables(folder / "rubric.xlsx", {"rubric": rubric})
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as host:
        threading.Thread(target=host.handle_request, daemon=True).start()
        monkeypatch.setattr(source, "BASE_URL", f"http://127.0.0.1:{host.server_port}")
        pinned = {"path": remote.name, "sha256": hashlib.sha256(remote.read_bytes()).hexdigest()}
        monkeypatch.setitem(source.FILES, "rubric", pinned)
        press(page, "Download the rubric")
        expect(part(page, "rubric")).to_contain_text("作り物の基準")


def test_two_raters_and_a_kill(visitor, browser, model, tmp_path, monkeypatch):
    monkeypatch.delenv("SST_JA_SOURCE", raising=False)
    monkeypatch.setenv("MPLCONFIGDIR", matplotlib.get_cachedir())  # or Gradio's import would list all fonts again
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    port = free_port()
    with app_process("--port", port, "--studies", tmp_path) as (process, old_address):
        page = visitor.open(old_address)
        study = upload(page, "first.csv", PRE)
        add_the_other_files(page, study)
        queue = cards.flagged(study)
        open_desk(page, "Aoki")
        expect(part(page, "rubric")).to_contain_text("SST_JA_SOURCE")
        page.keyboard.type("012")
        saved(page)
        process.kill()
        process.wait()
    page.keyboard.press("1")
    expect(part(page, "fault")).to_contain_text("Not saved yet")
    page.close()
    assert standing(study, "Aoki") == [0, 1, 2]

    colleague = Visitor(browser)
    with serving(model, port, studies=tmp_path) as address:
        other = colleague.open(old_address)
        go_to(other, "study")
        expect(other.get_by_text("The studies are locked")).to_be_visible()
        assert "P001" not in other.content()

        page = visitor.open(address)
        page.wait_for_function("globalThis.sst && !sst.keys('unsaved:').length")  # with Review never opened
        assert standing(study, "Aoki") == [0, 1, 2, 1]
        open_desk(page, "ａｏｋｉ")
        assert card_id(page) == queue[4]["id"]
        page.keyboard.press("z")
        expect(part(page, "card")).to_have_attribute("data-id", str(queue[3]["id"]))
        assert standing(study, "Aoki") == [0, 1, 2]
        assert not (tmp_path / "cache" / "sst-hf").exists()  # nothing is downloaded unasked
        download_the_rubric(page, tmp_path, monkeypatch)

        other.goto(address)
        expect(totals(other)).to_have_count(7)
        open_desk(other, "Baba", "as an independent rater")
        agreeing = {card["id"]: score for card, score in zip(queue, [0, 1, 0], strict=False)}
        score_blind(other, lambda card: agreeing.get(card, 1))
        expect(part(other, "agreement").locator("tr", has_text="Aoki and Baba")).to_contain_text("66.7%")
        part(other, "scope").select_option("all")
        expect(part(other, "card")).to_be_visible()
        assert card_id(other) not in {card["id"] for card in queue}
        assert part(other, "about").inner_text() == ""
        part(other, "scope").select_option("audit")
        press(other, "Draw 100")
        expect(part(other, "card")).to_be_visible()
        other.close()

        page.click("[data-mode=review]")
        press(page, "Disputed (1)")
        expect(part(page, "why")).to_contain_text("Aoki: 2; Baba: 0")
        page.keyboard.press("Enter")  # the model has no say in a dispute
        assert cards.progress(study).disputed == 1
        page.keyboard.press("0")
        expect(part(page, "message")).to_have_text("No dispute is left.")

        page.click("[data-mode=search]")
        part(page, "query").fill("p001")
        blank = page.locator(".found .row", has_text="(blank)")
        expect(blank).to_have_count(1)
        expect(blank).to_contain_text("P001")
        blank.locator("[data-score='2']").click()
        expect(blank).to_contain_text("Aoki: 2")
        expect(part(page, "found_rubric")).to_contain_text("作り物の基準")
        assert outcome(study).answers.query("response == ''")["person_score"].fillna(-1).tolist() == [2, -1]

        go_to(page, "study")
        press(page, "A workbook for a blind rater")
        sheet = read_sheets(download(page, "blind workbook", tmp_path))["answers"]
        assert not {"participant", "score", "model_score"} & set(sheet)
        (edited,) = write_tables(tmp_path / "blind.xlsx", {"answers": sheet.assign(new_score="1")})
        press(page, "Import scores edited")
        page.get_by_label("Whose scores").fill("Aoki")
        before = standing(study, "Aoki")
        drop(page, edited.name, edited.read_bytes(), "#drop-edits")
        expect(page.locator("#imported")).to_contain_text("Rater: Aoki")
        go_to(page, "review")
        page.click("[data-mode=agreement]")
        expect(part(page, "agreement")).to_contain_text("Random sample, blind")
        page.keyboard.press("z")
        expect(part(page, "told")).to_contain_text("The import is taken back")
        assert standing(study, "Aoki") == before

        go_to(page, "study")
        drop(page, edited.name, edited.read_bytes(), "#drop-edits")
        page.wait_for_function("!document.body.classList.contains('working')")
        press(page, "Undo this rater's last import")
        expect(page.locator("#imported")).to_contain_text("The import is taken back")
        assert standing(study, "Aoki") == before
        press(page, "Exclude a participant")
        page.locator("#exclude").get_by_label("Participant's ID").fill("Q001")
        page.get_by_label("Reason").fill("misread the task")
        page.keyboard.press("Enter")
        expect(totals(page)).to_have_count(6)
        press(page, "Include again")
        expect(totals(page)).to_have_count(7)
        press(page, "Remove a participant")
        page.locator("#remove").get_by_label("Participant's ID").fill("P002")
        page.get_by_label("Erase this person").check()
        press(page, "Remove the participant")
        expect(totals(page)).to_have_count(5)
        drop(page, "first.csv", PRE)
        expect(page.locator("#plan")).to_contain_text("withdrew: 1 (P002)")
        press(page, "Go on with “first”")
        expect(page.locator("#understood")).to_contain_text("No answer was added")
        page.close()
    colleague.context.close()
    assert not colleague.mishaps
    assert [person.participant for person in people.people(study)] == ["P001", "P003", "P004", "Q001"]
    assert list(tmp_path.glob("*.sqlite")) == [study.path]
