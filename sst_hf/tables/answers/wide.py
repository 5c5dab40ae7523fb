"""Wide tables: one row per participant, and a column for each item."""

import re

import numpy as np

from sst_hf.errors import InputError
from sst_hf.instrument import Item
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.items import ItemFinder, is_misspelling, item_order, numbered, order_length, unknown_item
from sst_hf.tables.answers.summary import counted
from sst_hf.tables.answers.table import Layout, Table
from sst_hf.tables.formats.grid import Texts, as_texts, blank, each
from sst_hf.tables.options import SKIP, ReadOptions, ambiguous, listed
from sst_hf.text import normalise


def wide_layout(table: Table, finder: ItemFinder, options: ReadOptions, guess: bool) -> Layout | None:
    """With `guess`, the columns may be numbered and not named."""
    chosen = _chosen_columns(table, options)
    by_item = _named_columns(table, finder, chosen or list(range(len(table.names))))
    if guess or (chosen and sum(map(len, by_item.values())) < len(chosen)):
        by_item = _numbered_columns(table, finder, options, chosen)
    elif by_item:
        _check_missing(table, by_item, finder, options)
    if not by_item:
        return None
    taken = [column for columns in by_item.values() for column in columns]
    table = _without_non_participants(table, taken)
    answers = {item: _answer_columns(table, item, columns) for item, columns in by_item.items()}
    responses = np.column_stack([_merged(table, columns) for columns in answers.values()]).ravel()
    if not chosen and _are_figures(responses):
        return None  # a sheet of scores
    _check_not_items(table, answers, responses)
    scores = [_score_column(table, by_item[item], columns, taken) for item, columns in answers.items()]
    empty = np.full(len(table.rows), "", dtype=object)
    found = [column for column in scores if column is not None]
    return Layout(
        table,
        "wide",
        {"answers": counted(len(answers), "column")} | ({"score": "beside each answer"} if found else {}),
        taken + found,
        np.arange(len(table.rows)).repeat(len(answers)),
        np.tile(as_texts([item.id for item in answers]), len(table.rows)),
        responses,
        np.column_stack([empty if c is None else table[c] for c in scores]).ravel() if found else None,
    )


def _chosen_columns(table: Table, options: ReadOptions) -> list[int]:
    if not (names := options.question_columns):
        return []
    if ":" not in names or names in table.names:
        return table.columns(names, "question_columns")
    first, last = (table.column(name, "question_columns") for name in names.split(":", 1))
    return list(range(min(first, last), max(first, last) + 1))


def _named_columns(table: Table, finder: ItemFinder, columns: list[int]) -> dict[Item, list[int]]:
    """Each item's columns, in the table's order. A question's text counts for more than an ID such as Q1."""
    labels = [label for column in columns for label in table.labels[column]]
    spelt = {text: item for text, item in finder.named(labels).items() if item.words or text != item.id}
    anyhow = finder.named(labels, by_id=True)
    by_item: dict[Item, list[int]] = {}
    asked = set(spelt.values())
    for column in columns:
        items = [spelt[label] for label in table.labels[column] if label in spelt]
        by_id = (anyhow[label] for label in table.labels[column] if label in anyhow)
        if items := items or [item for item in by_id if item not in asked or not table.is_text(column)]:
            by_item.setdefault(items[0], []).append(column)
    return by_item


def _check_missing(table: Table, by_item: dict[Item, list[int]], finder: ItemFinder, options: ReadOptions) -> None:
    """An item without a column is worth a note. One whose column is misspelt is a fault."""
    missing = [item for item in finder.instrument.items if item not in by_item]
    taken = {column for columns in by_item.values() for column in columns}
    for label in (label for column, labels in enumerate(table.labels) if column not in taken for label in labels):
        if options.unknown_items != SKIP and any(is_misspelling(label, item) for item in missing):
            raise unknown_item(f"{table.source}, header", label, finder.instrument)
    if missing:
        table.notes.append(f"There is no column for {listed([item.id for item in missing], 4)}.")


def _numbered_columns(
    table: Table, finder: ItemFinder, options: ReadOptions, chosen: list[int]
) -> dict[Item, list[int]]:
    columns, length = chosen or list(numbered(table.names)), order_length(finder.instrument, options)
    if len(columns) < min(3, length) and not chosen:
        return {}
    span = f"{table.names[columns[0]]}…{table.names[columns[-1]]}"
    if len(columns) != length:
        spans = [f"{table.names[a]}:{table.names[b]}" for a, b in zip(columns, columns[length - 1 :], strict=False)]
        problem = f"{table.source} names no item, and has {len(columns)} numbered columns ({span}) for {length} items."
        raise ambiguous(problem, "question_columns", spans)
    order = item_order(f"{table.source} only numbers its questions ({span})", finder.instrument, options)
    table.notes.append(f"{span} were taken as {order[0].id}…{order[-1].id}.")
    return {item: [column] for column, item in sorted(zip(columns, order, strict=True), key=lambda pair: pair[0])}


def _without_non_participants(table: Table, taken: list[int]) -> Table:
    """Leave out a sample answer under the header, a row of scores or counts, and a footnote."""
    if 0 in taken:
        return table
    first = each(normalise, table[0])
    footnote = each(lambda text: bool(re.match(r"[※*#`]|注|備考|notes?\b|.{30}", text)), first, bool)
    footnote[footnote] = [blank(row[1:]).all() for row in table.cells[footnote]]
    figures = each(lambda text: not text or headers.rank("score", text) is not None, first, bool)
    figures[figures] = [_are_figures(row) for row in table.cells[figures][:, taken]]
    return table.without(footnote | figures | each(headers.is_summary, first, bool), "of examples, totals or footnotes")


def _are_figures(cells: Texts) -> bool:
    return all(map(headers.is_numeric, cells)) and any(map(str.isdigit, "".join(cells)))


def _check_not_items(table: Table, answers: dict[Item, list[int]], responses: Texts) -> None:
    """Pairs in place of answers mean that the header was none, or that another one follows in another order."""
    places = {table.labels[columns[0]][0]: place for place, (item, columns) in enumerate(answers.items()) if item.words}
    named = each(lambda text: places.get(text, -1), responses, int).reshape(-1, len(answers))
    misplaced = ((named >= 0) & (named != np.arange(len(answers)))).sum(axis=1) > len(answers) / 2
    if misplaced.any() or (len(named) > 1 and (named >= 0).all()):
        raise InputError(
            f"{table.where(misplaced.argmax())} has items where answers should be. Give the table one header row, "
            "with a column for each item or the columns item1, answer1, item2, answer2…"
        )


def _answer_columns(table: Table, item: Item, columns: list[int]) -> list[int]:
    """Of an item's columns, those with the answers: not its score, timing or feedback."""
    if len(columns) == 1:
        return columns
    plain = [c for c in columns if not headers.is_remark(_extra_words(table, c, columns))] or columns
    texts = [column for column in plain if table.is_text(column)]
    if not texts:  # nobody answered: an empty column is likelier than one of reaction times
        unscored = [c for c in plain if not headers.mentions_score(_extra_words(table, c, columns))] or plain
        return [min(unscored, key=lambda column: (not table.is_empty(column), len("".join(table.labels[column]))))]
    merged = _merged(table, texts)
    if any((~blank(table[column]) & (table[column] != merged)).any() for column in texts):
        names = listed([table.names[column] for column in texts])
        raise ambiguous(f"{table.source} has several columns for {item.id}: {names}.", "question_columns", [])
    return texts  # branches of a survey, of which each person saw one


def _extra_words(table: Table, column: int, among: list[int]) -> str:
    """A column's name without the shortest of its item's names."""
    shortest = min((table.labels[other][0] for other in among), key=len)
    return normalise(" ".join(table.labels[column]).replace(shortest, " "))


def _merged(table: Table, columns: list[int]) -> Texts:
    answers = table[columns[0]]
    for column in columns[1:]:
        answers = np.where(blank(answers), table[column], answers)
    return answers


def _score_column(table: Table, own: list[int], answers: list[int], taken: list[int]) -> int | None:
    """The column with an item's human scores: named for the item, or simply "score" and next to it."""
    found = [c for c in own if c not in answers and headers.mentions_score(_extra_words(table, c, own))]
    if not found and (following := answers[-1] + 1) not in taken and following < len(table.names):
        alone = answers[0] - 1 in taken and len(taken) > 1  # after a block of answers it is a total
        found = [following] if not alone and any(map(headers.mentions_score, table.labels[following])) else []
    return found[0] if len(found) == 1 else None
