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
from sst_hf.experiments.results import MARKDOWN_FILE, PAGE_FILE, Results
from sst_hf.experiments.tables import ResultTable, tables
from sst_hf.files import replacing_file

TITLE = "Scoring the Japanese Semantic Similarity Test: results"
KEY = (
    "The paper is Oka, Kusumi & Utsumi (2024), doi:10.1038/s41598-024-56743-6, whose authors collected and scored the "
    "answers. Its rows hold the figures that its text gives; * marks one derived from its averages. "
    "± is the standard deviation over folds. Brackets are 95% intervals, bootstrapped by participant. "
    "P is precision and R is recall. † marks a model that gave every answer the same score in at least one fold."
)
_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("sst_hf.experiments", "."),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
)
_PLOTS: dict[str, Callable[[Results], Figure]] = {
    "experiment1": partial(plots.accuracies, experiment="exp1"),
    "experiment2": partial(plots.accuracies, experiment="exp2"),
    "curve": plots.learning_curve,
    "cold_start": plots.cold_start,
}


def _markdown(table: ResultTable) -> str:
    rule = ["---" if column < table.labels else "---:" for column in range(len(table.header))]
    lines = (" | ".join(cell.replace("|", r"\|") for cell in row) for row in (table.header, rule, *table.rows))
    return f"## {table.title}\n\n{table.note}\n\n" + "".join(f"| {line} |\n" for line in lines)


def _inline_svg(figure: Figure) -> Markup:
    """The figure as part of the page. Its text stays text, so the browser's fonts draw it."""
    written = StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "sst-hf"}):
        figure.savefig(written, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
    document = written.getvalue()
    return Markup(document[document.index("<svg") :])


def write_pages(results: Results, folder: Path) -> None:
    shown = tables(results)
    drawn = {name: _inline_svg(plot(results)) for name, plot in _PLOTS.items() if name in shown}
    pages = {
        PAGE_FILE: _templates.get_template("page.html").render(
            title=TITLE, key=KEY, tables=shown, plots=drawn, results=results
        ),
        MARKDOWN_FILE: "\n".join([f"# {TITLE}\n\n{KEY}\n", *map(_markdown, shown.values())]),
    }
    for name, text in pages.items():
        with replacing_file(folder / name) as draft:
            draft.write_text(text, encoding="utf-8")
