"""Write a study's report, or one person's sheet, as one HTML file: from its review file or from files of answers."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from sst_hf.cli.options import add_model_arguments, load_model
from sst_hf.cli.reading import add_reading_arguments, reading_options

if TYPE_CHECKING:
    from sst_hf.studies.outcome import Outcome


def add_measures_arguments(parser: argparse.ArgumentParser) -> None:
    """The options that settle how a file of other measures is read."""
    parser.add_argument("--measures-id", metavar="COLUMN", help="the measures' column with the ID, if that is unclear")
    parser.add_argument("--measures-sheet", metavar="NAME", help="their sheet, if that is unclear")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", type=Path, nargs="+", metavar="FILE", help="a review file (.sqlite), or answers to score")
    add("-o", "--output", type=Path, metavar="OUT.html", help="default: report.html, or sheet.html")
    add("--language", choices=["ja", "en"], help="of the report (default: the test's); Methods come in both")
    add("--participant", metavar="ID", help="write this person's sheet instead")
    add("--up-to", metavar="SESSION", help="end the sheet with this session (default: the last)")
    add("--measures", type=Path, action="append", default=[], metavar="FILE", help="other measures by ID; repeatable")
    add_measures_arguments(parser)
    add_model_arguments(parser)
    add_reading_arguments(parser)


def _outcome(arguments: argparse.Namespace) -> "Outcome":
    from sst_hf.studies.database import SUFFIX
    from sst_hf.studies.outcome import outcome, unreviewed
    from sst_hf.studies.reading import name_for, read_for
    from sst_hf.studies.study import Study
    from sst_hf.tables import ReadOptions

    files, options = arguments.files, reading_options(arguments)
    if any(file.suffix.lower() == SUFFIX for file in files):
        rescoring = arguments.model or arguments.target_accuracy or arguments.review_share
        if files[1:] or rescoring or options != ReadOptions():
            arguments.usage_error("a review file is reported by itself, with the scores and settings that it holds")
        return outcome(Study(files[0]), agreement=arguments.participant is None)
    model = load_model(arguments)
    reading = read_for(model, files, options)
    print(reading.summary)
    return unreviewed(name_for(files, reading.answers), reading.answers, model, arguments.blanks)


def run(arguments: argparse.Namespace) -> None:
    is_sheet = arguments.participant is not None
    output = arguments.output or Path("sheet.html" if is_sheet else "report.html")
    inputs = [file.resolve() for file in [*arguments.files, *arguments.measures]]
    if output.suffix.lower() not in (".html", ".htm") or output.resolve() in inputs:
        arguments.usage_error("the output's name must end in .html, and must not be an input's")
    if (arguments.up_to and not is_sheet) or (arguments.measures and is_sheet):
        arguments.usage_error("--up-to goes with --participant, and --measures without it")

    from sst_hf.files import check_writable, replacing_file
    from sst_hf.reports.study.report import study_report
    from sst_hf.reports.study.sheet import person_sheet
    from sst_hf.studies.measures import read_measures, with_measures

    check_writable(output)
    found = _outcome(arguments)
    for path in arguments.measures:
        measures = read_measures(path, found, arguments.measures_id, arguments.measures_sheet)
        print(*measures.remarks, sep="\n")
        found = with_measures(found, measures)
    if is_sheet:
        page = person_sheet(found, arguments.participant, arguments.language, arguments.up_to)
    else:
        page = study_report(found, arguments.language)
    with replacing_file(output) as draft:
        draft.write_text(page, encoding="utf-8")
    print(f"Wrote {output}")
