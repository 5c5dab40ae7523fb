"""The sentences of the reports, some of which the app shows too."""

from pathlib import Path

from sst_hf.instrument import Instrument

REPORT_WORDING = Path(__file__).parent / "templates" / "study_wording.yaml"


def default_language(instrument: Instrument) -> str:
    """The language of a test's pages, unless the user chooses the other."""
    return "ja" if instrument.language == "ja" else "en"
