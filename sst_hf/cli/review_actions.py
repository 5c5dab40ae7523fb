"""The actions of `sst-hf review`, which `commands/review.py` describes."""

from argparse import Namespace
from collections.abc import Iterable

from sst_hf.cli.options import load_model
from sst_hf.cli.reading import reading_options
from sst_hf.errors import InputError, OutputError
from sst_hf.statistics.agreement import Agreement
from sst_hf.studies import adding, audit, cards, decisions, people, raters, scoring, withdrawal
from sst_hf.studies.database import is_current
from sst_hf.studies.measures import read_measures
from sst_hf.studies.messages import say, some
from sst_hf.studies.outcome import outcome
from sst_hf.studies.plan import plan
from sst_hf.studies.protocols import protocols_of
from sst_hf.studies.reading import read_for, read_more
from sst_hf.studies.related import related, review_files
from sst_hf.studies.results import caution_lines
from sst_hf.studies.study import Study
from sst_hf.studies.workbook.exporting import export
from sst_hf.studies.workbook.importing import import_edits
from sst_hf.tables import check_output, read_rubric
from sst_hf.tables.messages import flag

_FEWEST_FOR_AN_INTERVAL = 20  # resampling a few answers gives one such as "0.00 to 0.00"


def _tell(lines: Iterable[object]) -> None:
    for line in lines:
        print(line, flush=True)


def _progress(study: Study) -> str:
    now, model, everyone = cards.progress(study), study.model, people.people(study)
    sessions = sum(len(person.sessions) for person in everyone)
    excluded = sum(bool(person.exclusion_reason) for person in everyone)
    sentences = [
        f"People: {len(everyone):,}.",
        f"Sessions: {sessions:,}." if sessions > len(everyone) else "",
        f"Excluded: {excluded:,}." if excluded else "",
        f"Answers: {now.answers:,}, scored with {' and '.join(study.models_in_use) or model.identity}.",
        f"Scored by a person: {now.by_person:,}.",
        f"Distinct flagged answers left: {now.flagged_left:,} of {now.flagged:,}.",
        f"Disputed: {now.disputed:,}." if now.disputed else "",
        f"Estimated errors left: {now.expected_errors:,.0f}." if model.miss_rate is not None else "",
    ]
    return " ".join(filter(None, sentences))


def _figures(agreed: Agreement) -> str:
    kappa, interval = agreed.measures["cohen_kappa"], agreed.intervals.get("cohen_kappa")
    text = f"agreement {agreed.accuracy:.1%}" + ("" if kappa is None else f", Cohen's kappa {kappa:.2f}")
    if kappa is None or not interval or agreed.n < _FEWEST_FOR_AN_INTERVAL:
        return text
    return f"{text} (95% CI {interval[0]:.2f} to {interval[1]:.2f})"


def run_status(study: Study, arguments: Namespace) -> None:
    _tell([_progress(study), *caution_lines(people.cautioned(study))])
    for one in audit.audits(study):
        part = "" if one.whole_study else ", not drawn from all that the study now has"
        part += f", {one.seen:,} of them reviewed before" if one.seen else ""
        part += f", {one.taught:,} of them taught to that model" if one.taught else ""
        print(f"Audit, {one.rater} and {one.model}, {one.agreement.n:,} answers{part}: {_figures(one.agreement)}.")
    for pair in raters.pairs(study):
        answers = f"{pair.agreement.n:,} distinct answers, {'blind' if pair.blind else 'not blind'}"
        print(f"{pair.first} and {pair.second or 'the model'}, {answers}: {_figures(pair.agreement)}.")


def run_add(study: Study, arguments: Namespace) -> None:
    model, options = load_model(arguments), reading_options(arguments)
    if study.exists():
        study.check_fit(model.instrument)
        aimed = arguments.target_accuracy is not None or arguments.review_share is not None
        if aimed and model.manifest.review_threshold != study.model.review_threshold:
            raise InputError(say("model.other_threshold"))
        if arguments.model and model.identity != scoring.scorer_for(study, model).identity:
            raise InputError(say("model.not_at_hand", identity=study.model.identity))
        given = options
        reading, options = read_more(study, model, arguments.files, given)
        as_before = [
            f"{flag(name)} {value}"
            for name, value in vars(options).items()
            if name != "keep" and value != vars(given)[name]
        ]
        as_before += [f"--keep {name}" for name in options.keep if name not in given.keep]
        _tell([f"As for the study's earlier files: {' '.join(as_before)}"] if as_before else [])
        print(reading.summary)
    else:
        reading = read_for(model, arguments.files, options)
        print(reading.summary)
        protocols_of(reading.answers)  # what it refuses must leave no empty study behind
        print(say("add.starting", name=study.path))
        others = [path for path in review_files(study.path.parent) if path.name != study.path.name and is_current(path)]
        found = related(others, reading.answers, model.instrument)
        _tell(say("add.related", count=one.shared, name=one.study.path) for one in found if one.shared)
        if arguments.dry_run:
            return
        arguments.settle = []  # everyone is new
        Study.create(study.path, study.path.stem, model)
    planned = plan(study, reading.answers, dict(arguments.settle))
    _tell(planned.summary())
    if not arguments.dry_run:
        added = adding.add(study, planned, model, options)
        _tell([*added.remarks, f"New answers: {added.answers:,}.", _progress(study)])
        _tell(caution_lines(people.cautioned(study)))


def run_export(study: Study, arguments: Namespace) -> None:
    from sst_hf.corpus.upstream import rubric_on_this_machine

    check_output(arguments.output, filter(None, [study.path, arguments.rubric]))
    if arguments.rubric:
        rubric = read_rubric(arguments.rubric, study.instrument)
    else:
        rubric = rubric_on_this_machine() if study.instrument.is_sst else None
    print("Wrote", *export(study, arguments.output, rubric, arguments.blind))


def run_import(study: Study, arguments: Namespace) -> None:
    _tell([*import_edits(study, arguments.workbook, arguments.reviewer).summary(), _progress(study)])


def run_undo(study: Study, arguments: Namespace) -> None:
    undone = decisions.undo_last(study, arguments.reviewer)
    if undone is None:
        names = decisions.raters(study)
        raise InputError(say("undo.other_rater", raters=some(names)) if names else say("undo.nothing"))
    _tell([say("undo.done", count=len(undone.texts), source=undone.source), _progress(study)])


def run_audit(study: Study, arguments: Namespace) -> None:
    if arguments.size < 1:
        arguments.usage_error("--size must be 1 or more")
    print(f"Answers drawn: {audit.draw(study, arguments.size):,}.")
    print(f'For a rater\'s workbook: sst-hf review export "{study.path}" --blind audit -o audit.xlsx')


def run_measures(study: Study, arguments: Namespace) -> None:
    found = read_measures(
        arguments.file, outcome(study, agreement=False), arguments.measures_id, arguments.measures_sheet
    )
    people.join_measures(study, found.table)
    _tell(found.remarks)


def run_exclude(study: Study, arguments: Namespace) -> None:
    if arguments.undo:
        people.include(study, arguments.participant)
    else:
        people.exclude(study, arguments.participant, arguments.reason)
    print(say("exclude.undone" if arguments.undo else "exclude.done", participant=arguments.participant))


def run_remove(study: Study, arguments: Namespace) -> None:
    erased = withdrawal.withdraw(study, arguments.participant)
    if erased.faults:
        raise OutputError(" ".join(map(str, erased.summary())))
    _tell(erased.summary())


def run_set(study: Study, arguments: Namespace) -> None:
    if arguments.blanks:
        study.configure(blanks="zero" if arguments.blanks == "zero" else None)
    if arguments.review:
        study.configure(review_everything=arguments.review == "all")
    now = study.settings
    print(f"Blanks: {now.blanks or 'missing'}. Review: {'all' if now.review_everything else 'flagged'}.")


def run_teach(study: Study, arguments: Namespace) -> None:
    from sst_hf.studies.teaching import teach_decisions

    taught = teach_decisions(study, load_model(arguments))
    assert taught.origin
    print(
        f"On {taught.origin.held_out:,} decided answers, each held out from its teaching, the new model agrees with "
        f"the raters on {taught.origin.accuracy_after:.1%}, and {taught.origin.forerunners[0]}, from which it was "
        f"made, on {taught.origin.accuracy_before:.1%}."
    )
    if taught.better:
        print(f'To go on with it: sst-hf review rescore "{study.path}" --model "{taught.folder}"')
    else:
        print(f'It is no better, so keep the one that you have. It is in "{taught.folder}".')


def run_rescore(study: Study, arguments: Namespace) -> None:
    scoring.rescore(study, load_model(arguments))
    print(_progress(study))
