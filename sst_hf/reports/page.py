"""What every page shares: templates that escape every value, and the reports' sentences."""

from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from sst_hf.instrument import Instrument

REPORT_WORDING = Path(__file__).parent / "templates" / "study_wording.yaml"


def default_language(instrument: Instrument) -> str:
    """The language of a test's pages, unless the user chooses the other."""
    return "ja" if instrument.language == "ja" else "en"


@cache
def environment() -> jinja2.Environment:
    """The templates in `templates/`. Every value is escaped, and a misspelt name is an error."""
    loader = jinja2.PackageLoader("sst_hf.reports")
    return jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )


def render(template: str, /, **values: Any) -> str:
    """A template that extends `base.html` fills its `title` and `body` blocks, and may fill `style` and `language`."""
    return environment().get_template(template).render(values)
