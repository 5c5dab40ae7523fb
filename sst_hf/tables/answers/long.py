"""Long tables: one row per answer."""

import numpy as np
import pandas as pd

from sst_hf.errors import InputError
from sst_hf.instrument import Instrument, Item, fold
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.items import ItemFinder, is_misspelling, item_order, numbered, order_length, unknown_item
from sst_hf.tables.answers.participants import participant_columns
from sst_hf.tables.answers.table import Layout, Table
from sst_hf.tables.formats.grid import Texts, as_texts, blank, each
from sst_hf.tables.options import COLUMN_NAME, SKIP, ReadOptions, ambiguous, shown
from sst_hf.tables.tools import exports

_SAMPLE = 60  # distinct cells that are enough to tell what a column holds
_LOST_OBJECTS = {"Array", "[object Object]"}  # what PHP and JavaScript write in place of a JSON cell


def long_layout(table: Table, finder: ItemFinder, options: ReadOptions, guess: bool) -> Layout | None:
    """Without `guess`, the answers' column must be named as such, and the items spelt out."""
    table = prepared(table, options)
    columns, instrument = _item_columns(table, finder, options), finder.instrument
    if not table.tool and 0 not in [*(columns or [0]), *_named_responses(table, options)]:
        table = table.without(each(headers.is_summary, table[0], bool), "of examples or totals")
    if columns is not None:
        typed = typed_items(table, columns)
        named = finder.named(typed)
    elif not guess:
        return None
    elif candidates := _named_item_columns(table, options):
        columns = candidates[0]
        typed = typed_items(table, columns)
        named = _by_number(table, typed, instrument, options)
    elif table.tool == exports.JSPSYCH and exports.JSON_KEY in table.names:
        columns, typed = [], _by_position(table, instrument, options)
        named = finder.named(typed)
    else:
        return None

    items = each(lambda text: named[text].id if text in named else "", typed)
    on_items = table.without(items == "", "") if named else table
    if (response := _response_column(on_items, columns, options, guess)) is None:
        return _transposed(on_items, columns, items[items != ""], options) if guess else None
    table, kept = _without_strays(table, typed, items, response, instrument, options)
    used = {"item": " + ".join(table.names[column] for column in columns), "response": table.names[response]}
    return Layout(table, "long", used, [*columns, response], np.arange(len(kept)), kept, table[response])


def prepared(table: Table, options: ReadOptions) -> Table:
    """The table without jsPsych's other trials, and with answers taken out of JSON cells."""
    if table.tool == exports.JSPSYCH:
        table = exports.without_other_trials(table)
    columns = _named_responses(table, options)
    for column in sorted(columns, key=lambda column: -sum(cell.startswith("{") for cell in table[column][:2000])):
        if exports.JSON_KEY not in table.names:
            table = exports.with_json_unpacked(table, column)
    return table


def typed_items(table: Table, columns: list[int]) -> Texts:
    parts = [table[column] if table.tool else table.filled_down(column, "item") for column in columns]
    if len(parts) == 1:
        return parts[0]
    return as_texts(["" if all(map(headers.is_nothing, row)) else " - ".join(row) for row in zip(*parts, strict=True)])


def _named_responses(table: Table, options: ReadOptions) -> list[int]:
    if options.response_column:
        return [table.column(options.response_column, "response_column")]
    return table.with_role("response")


def _named_item_columns(table: Table, options: ReadOptions) -> list[list[int]]:
    if options.item_column:
        return [table.columns(options.item_column, "item_column")]
    words = table.with_role("word1")[:1] + table.with_role("word2")[:1]
    candidates = [[column] for column in table.with_role("item")] + ([words] if len(words) == 2 else [])
    return [columns for columns in candidates if not table.is_empty(columns[0])]


def _item_columns(table: Table, finder: ItemFinder, options: ReadOptions) -> list[int] | None:
    """The column or two that spell items: among those named so if there are any, else by what they hold."""

    def sample(columns: list[int]) -> list[str]:
        rows = table.cells[:2000, columns].tolist()
        return list(dict.fromkeys(" - ".join(row) for row in rows if not headers.is_nothing(row[0])))[:_SAMPLE]

    def share(columns: list[int]) -> float:
        return len(finder.named(texts := sample(columns))) / max(len(texts), 1)

    candidates = [columns for columns in _named_item_columns(table, options) if share(columns)]
    if not candidates and not options.item_column:
        roles = {column for role in ("response", "participant", "score") for column in table.with_role(role)}
        others = [column for column in range(len(table.names)) if column not in roles and table.is_text(column)]
        words = {fold(word) for item in finder.instrument.items for word in item.words}
        halves = [c for c in others if sum(fold(text) in words for text in sample([c])) > len(sample([c])) / 2]
        candidates = [columns for columns in [*([c] for c in others), halves[:2]] if columns and share(columns) >= 0.5]
    if len(candidates) < 2:
        return candidates[0] if candidates else None
    readings = []
    for columns in candidates:
        named = finder.named(typed := typed_items(table, columns))
        readings.append(each({text: item.id for text, item in named.items()}.get, typed))
    best = max(range(len(readings)), key=lambda index: np.count_nonzero(readings[index]))
    if any((reading.astype(bool) & (reading != readings[best])).any() for reading in readings):
        names = [",".join(table.names[column] for column in columns) for columns in candidates]
        raise ambiguous(f"{table.source} has {len(names)} columns that name different items.", "item_column", names)
    return candidates[best]


def _by_number(table: Table, typed: Texts, instrument: Instrument, options: ReadOptions) -> dict[str, Item]:
    """The items of a column that only numbers them. Empty if it holds anything else."""
    texts = [text for text in dict.fromkeys(typed) if not headers.is_nothing(text)]
    numbers, length = numbered(texts), order_length(instrument, options)
    if not numbers or len(numbers) < len(texts):
        return {}
    order = item_order(f"{table.source} only numbers its items ({texts[0].strip()}…)", instrument, options)
    if len(numbers) == length:
        return {texts[position]: item for position, item in zip(numbers, order, strict=True)}
    if 0 in numbers.values():
        return {}
    return {texts[position]: order[number - 1] for position, number in numbers.items() if number <= length}


def _by_position(table: Table, instrument: Instrument, options: ReadOptions) -> Texts:
    """jsPsych saves a question's text only if asked to, so the order of trials may be all there is."""
    people = list(map(repr, table.cells[:, participant_columns(table, [], None, options)].tolist()))
    places = pd.DataFrame({"person": people}).groupby("person").cumcount().to_numpy()
    if (most := places.max() + 1) != (length := order_length(instrument, options)):
        problem = f"{table.source} names no item, and has {most} typed answers per person for {length} items."
        raise ambiguous(f"{problem} Each answer's trial must hold its pair.", "item_column", table.names)
    order = item_order(f"{table.source} has {length} typed answers but not their questions", instrument, options)
    return as_texts([order[place].id for place in places])


def _response_column(table: Table, taken: list[int], options: ReadOptions, guess: bool) -> int | None:
    named = [column for column in _named_responses(table, options) if column not in taken]
    if options.participant_column == COLUMN_NAME:
        return None
    if not options.response_column and len(named) > 1:
        usable = [c for c in named if table.is_text(c) and not all(cell in _LOST_OBJECTS for cell in table[c])]
        first = table.ranked("response", taken)[0]
        # The authors' task adds `answer`. Beside a readable JSON cell that differs, it may be the right answer
        added = table.tool == exports.JSPSYCH and exports.JSON_KEY not in table.names
        own = [c for c in usable if added and table.names[c] == "answer"]
        named = own or (first if table.tool == exports.OURS else usable) or first
    if named:
        return table.only(named, "the answers", "response_column")
    if not guess:
        return None
    others = _unexplained(table, taken)
    if not any(table.labels) and others and len(later := [c for c in others if c > max(taken, default=-1)]) == 1:
        return later[0]  # with no header at all, the answer follows the item
    people = [column for column in others if not headers.is_remark(table.names[column])]
    if len(people) > 1 and all(any(map(str.isdigit, "".join(table.labels[c]))) for c in people):
        return None  # IDs across the top
    problem = f"{table.source} has no column named 'response', 'answer' or '回答'."
    if not others:
        raise ambiguous(
            f"{problem} Add one, or name the column that holds the answers.", "response_column", table.names
        )
    raise ambiguous(problem, "response_column", [table.names[column] for column in others])


def _unexplained(table: Table, taken: list[int]) -> list[int]:
    roles = ("participant", "item", "word1", "word2", "score", "rater", "criterion")
    explained = {*taken, *(column for role in roles for column in table.with_role(role))}
    return [column for column in range(len(table.names)) if column not in explained and table.is_text(column)]


def _transposed(table: Table, taken: list[int], items: Texts, options: ReadOptions) -> Layout:
    """Items down the side, and a column for each participant."""
    if len(set(items)) < len(items) or not len(items):
        raise ambiguous(f"{table.source} has no column named 'response' or '回答'.", "response_column", table.names)
    left = [c for c in range(max(taken, default=0) + 1) if c in taken or not table.is_text(c)]
    left += [c for c, name in enumerate(table.names) if headers.is_remark(name) or headers.mentions_score(name)]
    people = [c for c in range(len(table.names)) if c not in left and (table.labels[c] or not table.is_empty(c))]
    return Layout(
        table,
        "transposed",
        {"item": " + ".join(table.names[column] for column in taken)},
        [*taken, *people],
        np.tile(np.arange(len(items)), len(people)),
        np.tile(items, len(people)),
        table.cells[:, people].T.ravel(),
        participants=as_texts([table.names[column] for column in people]).repeat(len(items)),
    )


def _without_strays(
    table: Table, typed: Texts, items: Texts, response: int, instrument: Instrument, options: ReadOptions
) -> tuple[Table, Texts]:
    """Leave out the rows that hold no answer to an item. An answer to an unknown item is a fault."""
    strays = np.flatnonzero(items == "")
    trials = table.tool == exports.JSPSYCH and len(strays) < len(items)
    remarks = (~blank(table.cells[strays].ravel())).reshape(len(strays), len(table.names)).sum(axis=1) == 1
    empty = each(headers.is_nothing, typed[strays], bool) & each(headers.is_nothing, table[response][strays], bool)
    remarks |= each(headers.is_summary, typed[strays], bool) & each(headers.is_numeric, table[response][strays], bool)
    faults = strays[~(remarks | empty)]
    if trials:  # instructions and practice are expected there, misspelt items are not
        faults = faults[each(lambda text: any(is_misspelling(text, i) for i in instrument.items), typed[faults], bool)]
    if len(faults) and options.unknown_items != SKIP:
        raise unknown_item(table.where(faults[0]), typed[faults[0]], instrument)
    if len(strays) == len(items) > 0 and not len(faults):
        raise InputError(f"{table.source} has no answers.")
    unknown = [text for text in dict.fromkeys(typed[strays[~(remarks | empty)]]) if not headers.is_nothing(text)]
    reason = (
        f"of unknown items such as {shown(unknown[0])}" if unknown else "of other trials" if trials else "with no item"
    )
    return table.without(items == "", reason), items[items != ""]
