"""Plain HTML forms in the page, for questions whose fields depend on a file or a study."""

from collections.abc import Callable, Sequence
from typing import Any

import gradio as gr

from sst_hf.app.context import PRIVATE, mounting, panel
from sst_hf.app.transfer import end_working

Fields = dict[str, str]  # by name. An unticked box is absent, and `do` is the button that was pressed


def form_panel(**options: Any) -> gr.HTML:
    """A place for rendered HTML whose forms are sent to `on_submit`'s handler."""
    return panel(js_on_load=mounting("form.js", "element, trigger"), **options)


def on_submit(place: gr.HTML, handler: Callable[..., Any], inputs: Sequence[Any], outputs: Sequence[Any]) -> Any:
    """Call `handler` for each form sent from `place`, and return that event. The handler gets at it by `fields_of`."""
    event = place.submit(handler, list(inputs), list(outputs), **PRIVATE)
    end_working(event)
    return event


def fields_of(event: gr.EventData) -> Fields:
    """What was filled in."""
    return {str(name): str(value) for name, value in event.fields}
