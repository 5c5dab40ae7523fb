"""Write a study's report as one HTML file, from its review file or from files of answers."""

import argparse
from pathlib import Path

from sst_hf.cli.options import add_model_arguments, load_model
from sst_hf.cli.reading import add_reading_arguments, reading_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", type=Path, nargs="+", metavar="FILE", help="a review file (.sqlite), or answers to score")
    add("-o", "--output", type=Path, default=Path("report.html"), metavar="OUT.html", help="default: report.html")
    add("--language", choices=["ja", "en"], help="of the report (default: the test's); Methods come in both")
    add_model_arguments(parser)
    add_reading_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    from sst_hf.files import check_writable, replacing_file
    from sst_hf.reports.study.report import study_report
    from sst_hf.studies.database import SUFFIX
    from sst_hf.studies.outcome import outcome, unreviewed
    from sst_hf.studies.reading import name_for, read_for
    from sst_hf.studies.study import Study

    files, output = arguments.files, arguments.output
    if output.suffix.lower() not in (".html", ".htm") or output.resolve() in [file.resolve() for file in files]:
        arguments.usage_error("the output's name must end in .html, and must not be an input's")
    check_writable(output)
    if any(file.suffix.lower() == SUFFIX for file in files):
        if files[1:] or arguments.model or arguments.target_accuracy or arguments.review_share:
            arguments.usage_error("a review file is reported by itself, with the scores that it holds")
        found = outcome(Study(files[0]))
    else:
        model = load_model(arguments)
        reading = read_for(model, files, reading_options(arguments))
        print(reading.summary)
        found = unreviewed(name_for(files, reading.answers), reading.answers, model, arguments.blanks)
    with replacing_file(output) as draft:
        draft.write_text(study_report(found, arguments.language), encoding="utf-8")
    print(f"Wrote {output}")
