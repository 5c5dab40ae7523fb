"""A real browser for tests. Import the fixtures into a test module or a conftest.py."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 60_000  # generous, for a busy machine; nothing waits this long unless it fails
FIREFOX_DOWNLOADS = Path(__file__).parent.parent / ".tools" / "downloads"
FIREFOX_PREFERENCES = {
    "browser.download.always_ask_before_handling_new_types": False,
    "browser.download.useDownloadDir": True,
    "browser.download.alwaysOpenPanel": False,
    "browser.safebrowsing.downloads.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


def _on_path(*names):
    return next(filter(None, map(shutil.which, names)), None)


def _launch(playwright, firefox):
    if firefox:  # an ordinary one, over WebDriver BiDi
        return playwright.firefox.launch(
            channel="moz-firefox",
            executable_path=_on_path("firefox-esr", "firefox"),
            downloads_path=FIREFOX_DOWNLOADS,
            firefox_user_prefs=FIREFOX_PREFERENCES,
            env=os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},  # lets the settings' server be replaced
        )
    if "SST_HF_BROWSER_SERVER" in os.environ:  # under Wine, which cannot start Linux's
        return playwright.chromium.connect(os.environ["SST_HF_BROWSER_SERVER"])
    # With none of these, it is Playwright's own (`playwright install chromium`).
    program = _on_path(os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@contextmanager
def running_browser(firefox=False):
    """Chromium, or the program that CHROMIUM names, or Firefox."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        launched = _launch(playwright, firefox)
        yield launched
        launched.close()


@pytest.fixture(scope="module")
def browser(pytestconfig):
    with running_browser(pytestconfig.getoption("firefox")) as launched:
        yield launched


def downloaded(page, click, folder):
    """The file that `click()` makes the page save, moved into `folder`."""
    if page.context.browser.browser_type.name != "firefox":
        with page.expect_download() as started:
            click()
        started.value.save_as(folder / started.value.suggested_filename)
        return folder / started.value.suggested_filename
    # Firefox does not report a file that a script made, so watch its folder.
    shutil.rmtree(FIREFOX_DOWNLOADS, ignore_errors=True)
    FIREFOX_DOWNLOADS.mkdir(parents=True)
    click()
    for _ in range(PATIENCE_MS // 100):
        page.wait_for_timeout(100)
        saved = list(FIREFOX_DOWNLOADS.iterdir())
        if len(saved) == 1 and saved[0].suffix != ".part" and saved[0].stat().st_size:
            return Path(shutil.move(saved[0], folder / saved[0].name))
    raise AssertionError("Nothing was downloaded.")


class Visitor:
    """One person's browser profile. It notes scripts' errors, dialogs, and any request that would leave the machine."""

    def __init__(self, browser, **options):
        usual = {"locale": "en-US", "reduced_motion": "reduce"}
        self.context = browser.new_context(**usual | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.mishaps = []
        self.context.on("weberror", lambda fault: self.mishaps.append(fault.error.message))
        self.context.on("dialog", self._note_dialog)
        self.context.on("request", self._note_request)

    def _note_dialog(self, dialog):
        if dialog.type != "beforeunload":
            self.mishaps.append(f"dialog: {dialog.message}")
        dialog.accept()

    def _note_request(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:")):
            self.mishaps.append(f"request: {request.url}")

    def open(self, address):
        page = self.context.new_page()
        page.goto(address)
        return page
