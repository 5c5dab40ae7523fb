"""Making a long table plain: values written once for a run, other trials, and JSON cells."""

from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd

from sst_hf.tables.answers import headers
from sst_hf.tables.answers.table import Table, fill_down
from sst_hf.tables.formats.grid import Texts, as_texts, blank, each
from sst_hf.tables.formats.records import json_fields
from sst_hf.tables.messages import say
from sst_hf.tables.options import ReadOptions
from sst_hf.tables.tools import OURS

JSON_KEY, _TYPED_ID = "JSON key", "typed ID"  # added columns
_DITTO = ("〃", "同上", "々", "″", "↑")


def plain_table(table: Table, options: ReadOptions) -> Table:
    """The rows in which people could type, each with its participant's ID and one answer outside JSON."""
    responses = response_columns(table, options)
    if table.tool.trials:
        table = _with_runs(table, responses)
    table = _with_values_carried(table, responses, options)
    if table.tool.trials:
        typed = table.rows_with(table.tool.typed)
        other = ~typed & typed.any()
        for column in table.with_role("item") if other.any() else ():
            if blank(table[column][typed]).all():  # the item may have been shown in the trial before
                table = table.with_column(f"{table.names[column]} (before)", np.roll(table[column], 1))
        for column in table.with_role("phase"):
            practice = each(lambda text: headers.is_a("practice", text), table[column], bool)
            other |= practice & ~practice.all()
        table = table.without(other, say("left.trials"))
    for column in sorted(responses, key=lambda column: -sum(cell[:1] == "{" for cell in table.distinct(column))):
        if JSON_KEY not in table.names and table.tool is not OURS:
            table = _with_json_unpacked(table, column)
    return table


def response_columns(table: Table, options: ReadOptions) -> list[int]:
    """The columns that the user, the tool or their own names propose for the answers."""
    if options.response_column:
        return [table.column(options.response_column, "response_column")]
    typed = [column for column in table.named(table.tool.answers) if column not in table.bookkeeping]
    return list(dict.fromkeys([*typed, *table.with_role("response")]))


def _with_runs(table: Table, responses: list[int]) -> Table:
    """Number the runs within each file, and make a column of an ID that was typed into a trial."""
    starts = table.rows_with(table.tool.starts)
    if starts.sum() <= len(starts) / 2:  # or else the index does not count
        table = replace(table, runs=(starts | (np.diff(table.runs, prepend=0) != 0)).cumsum())
    if not any(map(headers.names_an_id, (table.names[c] for c in table.with_role("participant") if table.distinct(c)))):
        for column in responses:
            if (typed := each(_id_in, table[column])).any():
                return table.with_column(_TYPED_ID, typed)
    return table


def _id_in(cell: str) -> str:
    return next((text for name, text in json_fields(cell) if headers.tier("participant", name)), "")


def _with_values_carried(table: Table, responses: list[int], options: ReadOptions) -> Table:
    """Carry an ID, a session or a group that is written once through its run or, as in merged cells, down its block."""
    ids = table.with_role("participant")
    named = ",".join(filter(None, [options.participant_column, options.session_column, options.group_column]))
    keys = {headers.key(name) for name in [*named.split(","), *(options.keep if table.tool.trials else ())]}
    chosen = [column for column, name in enumerate(table.names) if headers.key(name) in keys]
    cells = table.cells
    for column in {*ids, *chosen, *table.with_role("session")} if len(cells) and table.tool is not OURS else ():
        values = _through_runs(table, column) if table.tool.trials else filled_down(table, column, responses)
        if (values != table[column]).any():
            cells = table.cells.copy() if cells is table.cells else cells
            cells[:, column] = values
    return replace(table, cells=cells)


def with_ids_of_later_sessions(table: Table) -> Table:
    """Fill in an ID that stands only on the row of each person's first session, as in merged cells."""
    for session, column in product(table.with_role("session"), table.with_role("participant")):
        gaps = blank(table[column])
        if gaps.any() and (gaps == (table[session] != table[session][0])).all():
            table.remarks.append(say("filled_down", name=table.names[column]))
            table = replace(table, cells=table.cells.copy())
            table.cells[:, column] = fill_down(table[column], gaps)
    return table


def _through_runs(table: Table, column: int) -> Texts:
    """A run's one value on all its rows. JATOS saves a page that asks for the ID as a run of its own."""
    values = pd.Series(table[column], dtype=object).mask(each(headers.is_nothing, table[column], bool))
    if values.notna().all():
        return table[column]
    runs = values.groupby(table.runs)
    single = runs.first().where(runs.nunique() == 1)
    sizes, first = runs.size(), pd.Series(table.origins).groupby(table.runs).first()
    paths = [source.path for source in table.sources]
    results = first.map(lambda n: str(paths[n].parent.parent if "comp-result" in paths[n].parent.name else paths[n]))
    pages = single.where(sizes < sizes.max() / 2).groupby(results)
    page_is_first = single.notna().groupby(results).transform("first")
    single = single.fillna(pages.shift(1).where(page_is_first, pages.shift(-1)))
    return np.asarray(values.fillna(pd.Series(table.runs).map(single)).fillna(""), dtype=object)


def filled_down(table: Table, column: int, responses: list[int]) -> Texts:
    """The column, where a value written once stands for the block of rows below it."""
    values = table[column]
    texts = set(values.tolist())
    if any(text.strip() in _DITTO for text in texts):
        values = fill_down(values, each(lambda cell: cell.strip() in _DITTO, values, bool))
    if all(map(str.strip, texts)):
        return values
    gaps = blank(values)
    if gaps.mean() < 0.5 or (responses and blank(table[responses[0]][gaps]).all()):  # rows of something else
        return values
    if not gaps.all():
        table.remarks.append(say("filled_down", name=table.names[column]))
    return np.where(fill_down(table.origins, gaps) == table.origins, fill_down(values, gaps), values)


def _with_json_unpacked(table: Table, column: int) -> Table:
    """Where a column holds JSON, one row per answer in it, and a new column with its key.

    An array of the same length in another column, such as the pairs, is unpacked alongside.
    """
    mixed = table.tool.trials and table.names[column].lower().startswith("response")  # with keys pressed
    if not any(map(json_fields, table.distinct(column))):
        return table
    if not mixed and not all(json_fields(cell) for cell in table[column] if not headers.is_nothing(cell)):
        return table
    fields = [_answers_in(cell) for cell in table[column]]
    unpacked = table.take(np.repeat(np.arange(len(fields)), list(map(len, fields))))
    keys, texts = zip(*(pair for pairs in fields for pair in pairs), strict=True)
    for other in (c for c in range(len(table.names)) if any(text[:2] in ('["', "[[") for text in table.distinct(c))):
        lists = ([text for _, text in json_fields(cell)] for cell in table[other])
        rows = zip(lists, table[other], map(len, fields), strict=True)
        unpacked.cells[:, other] = [t for own, cell, n in rows for t in (own if len(own) == n else [cell] * n)]
    unpacked.cells[:, column] = as_texts(texts)
    return unpacked.with_column(JSON_KEY, as_texts(keys))


def _answers_in(cell: str) -> list[tuple[str, str]]:
    pairs = json_fields(cell) or [("", cell)]
    return [pair for pair in pairs if headers.tier("response", pair[0]) == "plain"][:1] or pairs
