"""Starting the app, and doing in its page what a person does."""

import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from sst_hf.app import build_app, launch
from sst_hf.studies.study import Study
from tests.browser import downloaded

TABS = {"try": "Try it", "study": "Score a study", "review": "Review", "take": "Take the test"}
SETTLED = "() => document.querySelector('#desk .desk:not([hidden], .loading), [data-part=finished]:not([hidden])')"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


@contextmanager
def serving(model, port=None, **options):
    """The app's address, while it runs in this process."""
    app = build_app(model, **options)
    try:
        yield launch(app, port=port or free_port(), block=False)
    finally:
        app.close(verbose=False)


@contextmanager
def app_process(*arguments):
    """`sst-hf app` as a process of its own, and its address."""
    command = [sys.executable, "-m", "sst_hf", "app", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process, next(word for word in process.stdout.readline().split() if word.startswith("http"))
        finally:
            process.kill()


def cut_off(page):
    """Make the page's requests fail, until `page.unroute("**/*")`. Chromium takes a moment to apply a new route."""
    page.route("**/*", lambda route: route.abort())
    in_a_row = 0
    while in_a_row < 3:
        failed = page.evaluate("fetch(location.href, {cache: 'no-store'}).then(() => false, () => true)")
        in_a_row = in_a_row + 1 if failed else 0


def go_to(page, tab):
    page.get_by_role("tab", name=TABS[tab]).click()


def drop(page, name, content, zone="#drop-answers"):
    content = content if isinstance(content, bytes) else content.to_csv(index=False).encode()
    expect(page.locator("body.working")).to_have_count(0)
    page.locator(f"{zone} input").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def press(page, name):
    expect(page.locator("body.working")).to_have_count(0)
    page.get_by_role("button", name=name).click()


def open_study(page):
    return Study(Path(page.locator("#overview code").inner_text()))


def upload(page, name, answers):
    """Score a new study, and return it."""
    go_to(page, "study")
    drop(page, name, answers)
    started, asked = page.locator("#understood .done", has_text=Path(name).stem[-5:]), page.locator("#plan")
    expect(started.or_(asked)).to_be_visible()
    if asked.count():
        press(page, "Start a separate study")
    expect(page.locator("#overview code")).to_contain_text(Path(name).stem[-5:])
    return open_study(page)


def totals(page):
    return page.locator("#overview .people tbody tr")


def download(page, what, folder):
    return downloaded(page, page.get_by_role("button", name=f"Download the {what}").click, folder)


def part(page, name):
    return page.locator(f"#desk [data-part={name}]")


def open_desk(page, name="Rater", button="Start reviewing"):
    """Come to the desk, and give a name if it is asked for."""
    go_to(page, "review")
    expect(part(page, "open")).to_be_visible()
    if part(page, "naming").is_visible():
        part(page, "name").fill(name)
        press(page, button)
    page.wait_for_function(SETTLED)
    part(page, "card").focus()


def card_id(page):
    """The ID of the card on the desk, or None when there is none left."""
    read = (
        f"() => {{ const shown = ({SETTLED})(); return shown && (shown.querySelector('.card')?.dataset.id ?? 'no') }}"
    )
    shown = page.evaluate(read) or page.wait_for_function(read).json_value()
    return None if shown == "no" else int(shown)


def saved(page):
    expect(part(page, "saving")).to_contain_text("Saved")


def confirm_conversion(page, text):
    """Type with an IME, and press the Enter that confirms it, as Chromium receives them from the system."""
    if page.context.browser.browser_type.name == "firefox":  # its IME cannot be driven, so only the key is imitated
        page.keyboard.insert_text(text)
        key = "{key: 'Process', code: 'Enter', keyCode: 229, isComposing: true, bubbles: true}"
        page.evaluate(f"document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key}))")
        return
    session = page.context.new_cdp_session(page)
    session.send("Input.imeSetComposition", {"text": text, "selectionStart": 0, "selectionEnd": len(text)})
    enter = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229}
    session.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **enter})
    session.send("Input.insertText", {"text": text})
    session.send("Input.dispatchKeyEvent", {"type": "keyUp", **enter, "windowsVirtualKeyCode": 13})
    session.detach()
