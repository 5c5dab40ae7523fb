"""Time the app in Chromium on a large made-up study: python -m tests.app.measure [PARTICIPANTS]"""

import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from playwright.sync_api import expect

from sst_hf.benchmark.timing import command
from sst_hf.studies import cards
from tests.app.driving import app_process, card_id, download, go_to, open_desk, part, saved, upload
from tests.app.made_up import participants
from tests.browser import Visitor, running_browser

KEYSTROKES = 300
PAUSE_MS = 100  # faster than anyone reads

# From the system's key event to the frame after the next card was drawn
STOPWATCH = """() => {
  window.waits = [];
  let pressed;
  addEventListener("keydown", (event) => pressed = event.timeStamp, true);
  new MutationObserver((changes) => {
    const [start, { target, oldValue }] = [pressed, changes[0]];
    if (oldValue === target.dataset.id) return;
    requestAnimationFrame(() => setTimeout(() => waits.push(performance.now() - start)));
  }).observe(document.querySelector("#desk .card"), { attributeFilter: ["data-id"], attributeOldValue: true });
}"""

# From the choice of the file to the frame after the totals were drawn
UPLOAD_STOPWATCH = """() => {
  let dropped;
  addEventListener("change", (event) => dropped ??= event.timeStamp, true);
  window.uploadSeconds = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!document.querySelector("#overview .people")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - dropped) / 1000)));
  }).observe(document.body, { childList: true, subtree: true }));
}"""


@contextmanager
def timed(step):
    start = time.perf_counter()
    yield
    print(f"{step}: {time.perf_counter() - start:.1f} s", flush=True)


def processor_seconds(session):
    """What the page's main thread has used, which other programs' load leaves almost alone."""
    return next(
        one["value"] for one in session.send("Performance.getMetrics")["metrics"] if one["name"] == "ThreadTime"
    )


def measure(page, count, folder):
    answers = participants(count, varied=0.5)
    answers.to_csv(folder / "large.csv", index=False)
    go_to(page, "study")
    page.wait_for_timeout(1000)  # for the page to finish loading
    page.evaluate(UPLOAD_STOPWATCH)
    study = upload(page, "large.csv", answers)
    taken = page.evaluate("uploadSeconds")
    print(f"{len(answers):,} answers, from the drop to the totals: {taken:.1f} s")
    for words in (["review", "add", "apart/large.sqlite", "large.csv"], ["score", "large.csv", "-o", "scores.csv"]):
        (folder / "apart").mkdir(exist_ok=True)
        theirs = command(*words, folder=folder).seconds
        print(f"That is {taken / theirs:.1f} × the {theirs:.1f} s of sst-hf {' '.join(words)}")
    with timed("Opening the desk"):
        open_desk(page)
    page.evaluate(STOPWATCH)
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    before = processor_seconds(session)
    for _ in range(min(KEYSTROKES, cards.progress(study).flagged - 1)):
        card_id(page)
        page.keyboard.press("1")
        page.wait_for_timeout(PAUSE_MS)
    saved(page)
    waits = page.evaluate("waits")
    median, high, longest = np.percentile(waits, [50, 95, 100])
    print(f"{len(waits)} keystrokes to the next card: median {median:.0f} ms, 95% {high:.0f}, longest {longest:.0f}")
    print(
        f"The page's processor time per keystroke: {1000 * (processor_seconds(session) - before) / len(waits):.0f} ms"
    )
    with timed("Finding an answer"):
        page.click("[data-mode=search]")
        part(page, "query").fill("P001")
        expect(page.locator(".found .row")).to_have_count(20)
    go_to(page, "study")
    expect(page.locator("#overview")).to_contain_text(f"{cards.progress(study).by_person:,} of {len(answers):,}")
    for what in ("report", "workbook"):
        with timed(f"The {what}"):
            download(page, what, folder)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as name,
        app_process("--studies", Path(name) / "studies") as (_, address),
        running_browser() as browser,
    ):
        measure(Visitor(browser).open(address), int(sys.argv[1]) if sys.argv[1:] else 1000, Path(name))
