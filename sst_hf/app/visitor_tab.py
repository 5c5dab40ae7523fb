"""Scoring whole files in the public app. The result is held in memory, briefly, for the downloads."""

import secrets
import threading
from typing import Any

import gradio as gr

from sst_hf.app import intake
from sst_hf.app.context import PRIVATE, VISITOR_WORDING, Context, Page, notice, panel, wording
from sst_hf.app.study_tab import overview
from sst_hf.app.transfer import download_buttons, on_disk
from sst_hf.app.visit import keep
from sst_hf.errors import InputError
from sst_hf.studies.outcome import Outcome, unreviewed
from sst_hf.studies.reading import name_for, read_for
from sst_hf.wording import Message

MOST_HELD = 100


class HeldResults:
    """Each result under a secret that only its visitor's browser has. Gradio's own state would end with a reload."""

    def __init__(self) -> None:
        self._held: dict[str, tuple[Outcome, threading.Timer]] = {}
        self._lock = threading.RLock()

    def hold(self, outcome: Outcome) -> str:
        """Keep a result until its time is up, or until it is the oldest of too many. Returns its secret."""
        secret = secrets.token_hex(24)
        timer = threading.Timer(intake.HELD_SECONDS, self.forget, [secret])
        timer.daemon = True
        with self._lock:
            if len(self._held) >= MOST_HELD:
                self.forget(next(iter(self._held)))
            self._held[secret] = outcome, timer
        timer.start()
        return secret

    def get(self, secret: str) -> Outcome | None:
        """The result, if it is still held."""
        held = self._held.get(secret)
        return held[0] if held else None

    def forget(self, secret: str) -> None:
        """Delete the result, if it is still held."""
        with self._lock:
            if secret in self._held:
                self._held.pop(secret)[1].cancel()


def build(context: Context, page: Page, app: gr.Blocks) -> None:
    """Lay out the tab."""
    results = HeldResults()

    def score(waiting: intake.Pending, language: str, earlier: str, request: gr.Request) -> intake.Shown:
        with on_disk(waiting.upload) as paths:
            reading = read_for(context.model, paths, waiting.options)
        counted = intake.understood(context, reading, wording(language))
        outcome = unreviewed(name_for(paths, reading.answers), reading.answers, context.model, waiting.options.blanks)
        results.forget(earlier)
        return intake.Shown(notice(counted, detail=reading.say(language)), results.hold(outcome))

    def find(secret: str, request: gr.Request) -> tuple[Outcome, None]:
        outcome = results.get(secret)
        if outcome is None:
            raise InputError(Message(VISITOR_WORDING, "visit.expired", {}))
        return outcome, None

    def show(secret: str, language: str) -> tuple[Any, str]:
        outcome, say = results.get(secret), wording(language)
        if outcome is None:
            return gr.update(visible=False), notice(say("visit.expired"), kind="warning") if secret else ""
        return gr.update(visible=True), notice(say("visit.unreviewed"), kind="plain") + overview(outcome, language)

    secret = gr.Textbox("", visible="hidden", container=False)
    events = intake.build(context, page, score, secret).events
    with gr.Row(visible=False) as downloads:
        packing = download_buttons(page, secret, find)
    shown = panel(elem_id="overview")
    keep(app, secret, "result")
    moments = [secret.change, page.language.change]
    gr.on(moments, show, [secret, page.language], [downloads, shown], trigger_mode="always_last", **PRIVATE)
    for after in [*(event.then for event in events), *(event.failure for event in packing)]:
        after(show, [secret, page.language], [downloads, shown], **PRIVATE)
