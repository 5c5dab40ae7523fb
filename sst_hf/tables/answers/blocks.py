"""Blocks of columns that stand side by side, put one under another. Columns outside them are repeated."""

from dataclasses import replace

import numpy as np

from sst_hf.instrument import fold
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.items import series
from sst_hf.tables.answers.judging import Job
from sst_hf.tables.answers.table import Table
from sst_hf.tables.formats.grid import as_texts
from sst_hf.text import normalise

Repeated = dict[tuple[str, ...], list[int]]  # the labels that columns share, and such a column of each block


def without_blocks(table: Table, job: Job) -> Table:
    """Blocks such as `pair1, answer1, pair2, answer2` one under another."""
    found = series([labels[0] if labels else "" for labels in table.labels])
    words = {fold(word) for item in job.instrument.items for word in item.words}

    def holds_items(stem: str, column: int) -> bool:
        texts = table.distinct(column, 5)
        spelt = texts and all(fold(text) in words or job.instrument.match(text) for text in texts)
        return bool((spelt and table.is_text(column)) or headers.tier("item", stem) or headers.tier("word1", stem))

    size = max((len(own) for stem, own in found.items() if len(own) > 1 and holds_items(stem, min(own))), default=0)
    repeated: Repeated = {(stem,): list(members) for stem, members in found.items() if len(members) == size}
    worded = sum(table.is_text(columns[0]) for columns in repeated.values()) if size > 2 else 0
    if size < 2 or not (worded > 1 or any(headers.tier("response", *stem) for stem in repeated)):
        return table
    shared = set(range(len(table.names))).difference(*repeated.values())
    # Where a row is a person, their answers run across; a form runs down each block in turn
    if size > 2 and len(shared) < 2:
        table = replace(table, runs=np.arange(len(table.rows)))
    return _stacked(table, repeated, across=size > 2 or bool(set(table.with_role("participant")) & shared))


def with_sessions_stacked(table: Table, job: Job) -> Table:
    """Answers in columns such as `pre_Q1` and `post_Q1` one under another, with a column that names their session."""
    options, found = job.options, _by_session(table)
    sessions = [*max(found.values(), key=len)] if found else []
    if len(sessions) < 2 or options.question_columns or options.response_column or options.session or options.repeats:
        return table
    repeated = {stem: [own[name] for name in sessions] for stem, own in found.items() if own.keys() == set(sessions)}
    worded = [stem for stem, columns in repeated.items() if any(map(table.is_text, columns))]
    rest = list(filter(table.is_text, table.others({column for own in repeated.values() for column in own})))
    is_long = any(len(job.finder.named(table.distinct(column, 5))) > 1 for column in rest)

    def hold_answers(columns: list[tuple[str, ...]]) -> bool:
        if any(headers.tier("response", label) for labels in columns for label in labels):
            return True
        named = job.finder.named(label for labels in columns for label in labels)
        return not is_long and (len(named) > 1 or len(columns) >= len(job.instrument.items))

    # Another scale may have been given twice, and the test only once
    if not hold_answers(worded) or hold_answers([table.labels[column] for column in rest]):
        return table
    return _stacked(table, repeated, across=False).with_column("session", as_texts(sessions).repeat(len(table.rows)))


def _by_session(table: Table) -> dict[tuple[str, ...], dict[str, int]]:
    """The columns that name a session, by their labels without it and then by that session."""
    found: dict[tuple[str, ...], dict[str, int]] = {}
    heading = None
    for column, labels in enumerate(table.labels):
        matches = {label: headers.pattern("session").fullmatch(normalise(label[:300])) for label in labels}
        stem = [(m["before"] + m["after"]).strip("_-. ") if m else label for label, m in matches.items()]
        session = next((match["name"] for match in matches.values() if match), heading)
        if session and any(stem):
            found.setdefault(tuple(filter(None, stem)), {}).setdefault(session, column)
            heading = heading if all(stem) else session  # a merged cell above the header, which runs on to the right
    return found


def _stacked(table: Table, repeated: Repeated, across: bool) -> Table:
    """One row for each row and block. With `across`, the blocks of a row stay together."""
    blocks = list(zip(*repeated.values(), strict=True))
    shared = table.others({column for block in blocks for column in block})
    cells = np.stack([table.cells[:, [*shared, *block]] for block in blocks], int(across))
    rows = np.stack([np.arange(len(table.rows))] * len(blocks), int(across)).ravel()
    labels = [*(table.labels[column] for column in shared), *repeated]
    names = [*(table.names[column] for column in shared), *(stem[0] for stem in repeated)]
    return replace(table.take(rows), names=names, labels=labels, cells=cells.reshape(len(rows), len(names)))
