"""A real browser for tests. Import the fixtures into a test module or a conftest.py."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 60_000  # generous, for a busy machine; nothing waits this long unless it fails


def _on_path(*names):
    return next(filter(None, map(shutil.which, names)), None)


def _launch(playwright, firefox):
    if firefox:  # an ordinary one, over WebDriver BiDi
        return playwright.firefox.launch(channel="moz-firefox", executable_path=_on_path("firefox-esr", "firefox"))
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
