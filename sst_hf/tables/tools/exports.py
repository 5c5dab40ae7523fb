"""What survey and experiment programs add to a table: more header rows, previews, other trials, JSON cells."""

import itertools
import re
from dataclasses import replace

import numpy as np

from sst_hf.tables.answers import headers
from sst_hf.tables.answers.table import Table, make_table
from sst_hf.tables.formats.grid import Grid, Mask, as_texts, blank, each
from sst_hf.tables.formats.records import json_object, json_text
from sst_hf.tables.writing import unguarded

QUALTRICS, JSPSYCH, OURS = "Qualtrics", "jsPsych", "sst-hf"
JSON_KEY = "JSON key"
_TYPED_ID, _RUN = "typed ID", "run ID"  # added columns, named so that they count as a participant's

_STATUS = ("status", "responsetype", "回答の種類", "回答タイプ", "応答タイプ")
_CHANNEL = ("distributionchannel", "配信チャネル", "配信チャンネル")
_FINISHED = ("finished", "終了", "完了", "終了済み")
_TELLING = (*_CHANNEL, "startdate", "ipaddress", "ipアドレス", "responseid", "回答id")  # any table may have a status
_QUALTRICS_NAMES = (*_TELLING, *_STATUS, *_FINISHED, "開始日")
_NOT_REAL = re.compile(r"preview|test|spam|プレビュー|テスト|スパム|^(1|2|8|9|12|17)$")  # as words or as codes
_TYPED_TRIAL = re.compile("survey(?!-(likert|multi))|text|cloze|input")
_PRACTICE = re.compile("practice|example|練習|例題")


def table_under(grid: Grid, row: int) -> Table:
    """The table whose header is at `row`, with the further header rows around it."""
    header, body = [row], row + 1
    while body < min(len(grid.cells), row + 3) and continues_header(grid, row, body):
        header, body = [*header, body], body + 1
    if row and _extends_header(grid, row):
        header = [row - 1, *header] if _qualtrics_names(grid, row - 1) else [*header, row - 1]
    imported = [line for line in header if _is_import_row(grid, line)]
    table = make_table(grid, [line for line in header if line not in imported], body)
    if imported or any(_qualtrics_names(grid, line) for line in header):
        return _without_previews(replace(table, tool=QUALTRICS))
    if table.named("trialtype") is not None and table.named("trialindex", "timeelapsed", "rt") is not None:
        return _with_an_id_on_every_trial(replace(table, tool=JSPSYCH))
    if table.named("completiontime", "完了時刻") is not None:  # Microsoft Forms, whose "ID" only counts rows
        return replace(
            table,
            labels=[
                ("Response ID",) if name.upper() == "ID" else labels
                for name, labels in zip(table.names, table.labels, strict=True)
            ],
        )
    if _is_our_output(table):
        return replace(table, tool=OURS, cells=unguarded(grid, table.cells))
    return table


def _is_import_row(grid: Grid, row: int) -> bool:
    return row < len(grid.cells) and any("ImportId" in cell[:16] and "{" in cell for cell in grid.cells[row])


def _qualtrics_names(grid: Grid, row: int) -> bool:
    names = set(map(headers.key, grid.cells[row])).intersection(_QUALTRICS_NAMES)
    return len(names) >= (2 if names.intersection(_TELLING) else 4)


def continues_header(grid: Grid, header: int, row: int) -> bool:
    if _is_import_row(grid, row) or _is_import_row(grid, row + 1):
        return True
    below = [(name, cell) for name, cell in zip(*grid.cells[[header, row]], strict=True) if cell.strip()]
    for name, cell in below:  # Qualtrics' row of questions, in any language
        if (name == "StartDate" and not re.search(r"\d", cell)) or (name == "ResponseId" and cell.endswith("ID")):
            return True
    named = [cell for name, cell in below if name.strip()]  # "answer" and "score" under each item
    return len(named) > 1 and all(map(_is_subheading, named))


def _is_subheading(cell: str) -> bool:
    return (
        cell == "Open-Ended Response"
        or headers.rank("response", cell) == 0
        or headers.rank("participant", cell) is not None
    )


def _extends_header(grid: Grid, row: int) -> bool:
    """Whether the row above also names columns: nearly all of many, or those that the header leaves unnamed."""
    above, named = ~blank(grid.cells[row - 1]), ~blank(grid.cells[row])
    nearly_all = (above & named).sum() >= max(5, 0.8 * named.sum())
    return bool(nearly_all or (above.sum() > 1 and (above & ~named).any())) or _qualtrics_names(grid, row - 1)


def _is_our_output(table: Table) -> bool:
    confidence = table.named("confidence")
    if confidence is not None and any("0." in cell for cell in table[confidence]):
        return table.named("score") is not None
    return table.named("needsreview", "expectedscore", "scoredby") is not None


def _matching(table: Table, pattern: re.Pattern[str], *names: str) -> Mask:
    """The rows in which any of the named columns matches."""
    matches = np.zeros(len(table.rows), dtype=bool)
    for column in {table.named(name) for name in names}:
        if column is not None:
            matches |= each(lambda cell: bool(pattern.search(cell.strip().lower())), table[column], bool)
    return matches


def _without_previews(table: Table) -> Table:
    table = table.without(_matching(table, _NOT_REAL, *_STATUS, *_CHANNEL), "of survey previews, tests or spam")
    if (skipped := table.cells == "-99").any():
        table.notes.append("Qualtrics' code -99 was read as an empty answer.")
        table = replace(table, cells=np.where(skipped, "", table.cells))
    return table


def unfinished(table: Table) -> Mask:
    """The rows of people who left a Qualtrics survey before its end."""
    return _matching(table, re.compile("^(false|0|偽|いいえ)$"), *(_FINISHED if table.tool == QUALTRICS else ()))


def _with_an_id_on_every_trial(table: Table) -> Table:
    """Spread an ID that one trial holds, or that was typed into a survey, over its run. Else number the runs."""
    index = table.named("trialindex")
    starts = np.flatnonzero([] if index is None else table[index] == "0")
    if 0 not in starts or len(starts) > len(table.rows) / 2:  # filtered, or an index that does not count
        return table
    runs = np.split(np.arange(len(table.rows)), starts[1:])
    if all(map(table.is_empty, table.with_role("participant"))):
        responses = table.cells[:, table.with_role("response")].tolist()
        if any(typed := [next(filter(None, map(_id_in, row)), "") for row in responses]):
            table = table.with_column(_TYPED_ID, as_texts(typed))
    cells = table.cells.copy()
    for column, run in itertools.product(table.with_role("participant"), runs):
        if len(values := {cell for cell in set(cells[run, column]) if not headers.is_nothing(cell)}) == 1:
            cells[run, column] = values.pop()
    table = replace(table, cells=cells)
    if len(runs) > 1 and all(map(table.is_empty, table.with_role("participant"))):
        names = as_texts([f"run {number}" for number in range(1, len(runs) + 1)])
        return table.with_column(_RUN, names.repeat(list(map(len, runs))))
    return table


def _id_in(cell: str) -> str:
    fields = (json_object(cell) or {}).items()
    return next((json_text(value) for name, value in fields if headers.names_an_id(name)), "")


def without_other_trials(table: Table) -> Table:
    """Of a jsPsych table, only the trials in which people type, if its trial types tell."""
    typed = _matching(table, _TYPED_TRIAL, "trialtype")
    practice = _matching(table, _PRACTICE, "task", "phase", "block", "testpart", "trialpart")
    return table.without(practice | (~typed & typed.any()), "of other trials")


def with_json_unpacked(table: Table, column: int) -> Table:
    """Where a column holds JSON objects, one row per answer in them, and a new column with its key."""
    cells = table[column]
    filled = (cell for cell in cells if not headers.is_nothing(cell))
    mixed = table.tool == JSPSYCH and table.names[column].lower().startswith("response")  # with keys pressed
    if table.tool == OURS or not (any if mixed else all)(map(json_object, filled)):
        return table
    fields = [_answers_in(cell) for cell in cells]
    if not any(key for pairs in fields for key, _ in pairs):
        return table
    repeats = np.repeat(np.arange(len(cells)), list(map(len, fields)))
    keys, values = zip(*(pair for pairs in fields for pair in pairs), strict=True)
    unpacked = table.cells[repeats]
    unpacked[:, column] = as_texts(values)
    return replace(table, cells=unpacked, rows=table.rows[repeats]).with_column(JSON_KEY, as_texts(keys))


def _answers_in(cell: str) -> list[tuple[str, str]]:
    if not (found := json_object(cell)):
        return [("", cell)]
    pairs = [(json_text(key), json_text(value)) for key, value in found.items()]
    return [pair for pair in pairs if headers.rank("response", pair[0]) == 0][:1] or pairs
