"""What a visitor's tabs share: keeping their place over a reload, and naming the language to answer in."""

import json
from collections.abc import Sequence
from typing import Any

import gradio as gr

from sst_hf.app.context import PRIVATE
from sst_hf.instrument import Instrument
from sst_hf.wording import Wording


def answer_language(instrument: Instrument, say: Wording) -> str:
    """The name, in the page's language, of the language that the model reads."""
    key = f"language.{instrument.language}"
    return say(key if key in say else "language.other", code=instrument.language)


def keep(app: gr.Blocks, component: Any, key: str, allowed: Sequence[str] = ()) -> Any:
    """Keep a component's value in the browser for this visit. With `allowed`, any other becomes the first of them.

    Returns the event that puts it back after a reload.
    """
    component.change(None, component, js=f"(value) => sstVisit.keep('{key}', value)", **PRIVATE)
    value = f"sstVisit.kept('{key}', '')"
    if allowed:
        value = f"{json.dumps(allowed)}.find((one) => one === {value}) ?? {json.dumps(allowed[0])}"
    return app.load(None, None, component, js=f"() => {value}", **PRIVATE)


def keep_open_tab(app: gr.Blocks, tabs: gr.Tabs) -> None:
    """After a reload, open the tab that was open. Call it once `tabs` has all of them."""
    opening = [tab for tab in tabs.children if isinstance(tab, gr.Tab)]
    for number, tab in enumerate(opening):
        tab.id = f"tab-{number}"
        tab.select(None, js=f"() => sstVisit.keep('tab', '{tab.id}')", **PRIVATE)
    app.load(None, None, tabs, js="() => ({ __type__: 'update', selected: sstVisit.lastTab })", **PRIVATE)
