"""The experiments' results as a page with plots, and as Markdown. Neither quotes an answer."""

from collections.abc import Callable
from functools import partial
from io import StringIO
from pathlib import Path

import jinja2
import matplotlib
from markupsafe import Markup
from matplotlib.figure import Figure

from sst_hf.experiments import plots
from sst_hf.experiments.conditions import EXPERIMENT1, EXPERIMENT2
from sst_hf.experiments.results import MARKDOWN_FILE, PAGE_FILE, Results
from sst_hf.experiments.tables import WORDING, tables
from sst_hf.files import replacing_file

_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("sst_hf.experiments", "."),
    autoescape=jinja2.select_autoescape(["html"]),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
)
_PLOTS: dict[str, Callable[[Results], Figure]] = {
    "experiment1": partial(plots.accuracies, conditions=EXPERIMENT1),
    "experiment2": partial(plots.accuracies, conditions=EXPERIMENT2),
    "curve": plots.learning_curve,
    "cold_start": plots.cold_start,
}


def _inline_svg(figure: Figure) -> Markup:
    """The figure as part of the page. Its text stays text, so the browser's fonts draw it."""
    written = StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "sst-hf"}):
        figure.savefig(written, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
    document = written.getvalue()
    return Markup(document[document.index("<svg") :])


def write_pages(results: Results, folder: Path) -> None:
    """Write `PAGE_FILE` and `MARKDOWN_FILE` into the folder."""
    shown = tables(results)
    drawn = {name: _inline_svg(plot(results)) for name, plot in _PLOTS.items() if name in shown}
    for name, template in ((PAGE_FILE, "page.html"), (MARKDOWN_FILE, "page.md.j2")):
        text = _templates.get_template(template).render(WORDING, tables=shown, plots=drawn, results=results)
        with replacing_file(folder / name) as draft:
            draft.write_text(text, encoding="utf-8")
