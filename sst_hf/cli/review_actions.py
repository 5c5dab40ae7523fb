"""The actions of `sst-hf review`, which `commands/review.py` describes."""

import argparse

from sst_hf.cli.options import load_model
from sst_hf.cli.reading import reading_options
from sst_hf.studies import decisions, scoring
from sst_hf.studies.cards import progress
from sst_hf.studies.reading import read_for
from sst_hf.studies.results import study_tables
from sst_hf.studies.study import Study
from sst_hf.studies.teaching import teach_decisions
from sst_hf.studies.workbook import check_overwritable, import_edits
from sst_hf.tables import write_tables


def status(study: Study, arguments: argparse.Namespace) -> None:
    now = progress(study)
    print(
        f"Answers: {now.answers:,}, scored with {study.model.identity}. Scored by a person: {now.by_person:,}. "
        f"Distinct flagged answers left: {now.flagged_left:,} of {now.flagged:,}."
        + (f" Estimated errors left: {now.expected_errors:,.0f}." if study.model.miss_rate is not None else "")
    )


def add(study: Study, arguments: argparse.Namespace) -> None:
    model = load_model(arguments)
    reading = read_for(model, arguments.files, reading_options(arguments))
    print(reading.summary)
    if study.path.exists():
        added = scoring.add(study, reading.answers, model)
        print(f"New answers: {added.answers:,}. Participants left out because they withdrew: {added.withdrawn:,}.")
    else:
        scoring.start(study.path, study.path.stem, reading.answers, model)
    status(study, arguments)


def export(study: Study, arguments: argparse.Namespace) -> None:
    check_overwritable(study, arguments.output)
    print("Wrote", *write_tables(arguments.output, study_tables(study.outcome(), decisions.log(study)), [study.path]))


def import_(study: Study, arguments: argparse.Namespace) -> None:
    result = import_edits(study, arguments.workbook, arguments.reviewer)
    print(f"Decisions imported: {result.decisions:,}. Already there: {result.unchanged:,}.")
    if result.unknown_rows:
        print("Left out, since the study has no such answer: rows", *result.unknown_rows)
    if result.outdated_rows:
        print("Left out, since they were decided otherwise in the app after the export: rows", *result.outdated_rows)
    status(study, arguments)


def remove(study: Study, arguments: argparse.Namespace) -> None:
    count = study.remove(arguments.participant)
    print(f"Answers erased: {count}. Your original files, earlier exports and taught models are yours to delete.")


def teach(study: Study, arguments: argparse.Namespace) -> None:
    taught, folder = teach_decisions(study, load_model(arguments))
    print(
        f"On {taught.held_out:,} decided answers, each held out from its teaching, the new model agrees with the "
        f"reviewer on {taught.accuracy_after:.1%} and the old one on {taught.accuracy_before:.1%}.\n"
        f'To go on with it: sst-hf review rescore "{study.path}" --model "{folder}"'
    )


def rescore(study: Study, arguments: argparse.Namespace) -> None:
    scoring.rescore(study, load_model(arguments))
    status(study, arguments)
