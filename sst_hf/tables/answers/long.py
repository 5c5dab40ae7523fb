"""Long tables, with one row per answer; and tables on their side, with one row per item."""

from itertools import permutations

import numpy as np
import pandas as pd

from sst_hf.instrument import fold
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.branches import merged
from sst_hf.tables.answers.items import is_misspelling, not_an_item, series
from sst_hf.tables.answers.judging import Job
from sst_hf.tables.answers.ordering import confirm_order, proposed_order, stretches, suiting
from sst_hf.tables.answers.reshaping import JSON_KEY, filled_down, plain_table, response_columns
from sst_hf.tables.answers.responses import answer_columns
from sst_hf.tables.answers.table import SAMPLE_ROWS, Layout, Table
from sst_hf.tables.formats.grid import Texts, as_texts, blank, each
from sst_hf.tables.messages import NoAnswersError, question, say, shown
from sst_hf.tables.options import COLUMN_NAME, SKIP


def long_layout(table: Table, job: Job) -> Layout | None:
    """The answers of a table that names, numbers or at least orders its items down the rows. None for any other."""
    table = plain_table(table, job.options)
    columns = _item_columns(table, job)
    typed = _typed_items(table, columns, job) if columns else None
    if typed is not None:
        named = {text: item.id for text, item in job.finder.named(typed).items()}
    elif numbered := _numbered_items(table, job):
        columns, typed, named = numbered
    elif (candidates := _named_item_columns(table, job)) and response_columns(table, job.options):
        if table.tool.trials and not job.options.item_column:
            return None
        columns, typed, named = candidates[0], _typed_items(table, candidates[0], job), {}
    else:
        return None
    items = each(lambda text: named.get(text, ""), typed)
    known, own = table, items if named else typed
    if named and not all(items):
        known, own = table.take(items != ""), items[items != ""]
    responses = [] if job.options.participant_column == COLUMN_NAME else answer_columns(known, own, columns, job)
    if not responses:
        return _transposed(known, columns, own)
    table, items = _without_strays(table, typed, items, responses[0], job)
    used = {"item": " + ".join(table.names[c] for c in columns), "response": table.names[responses[0]]}
    rows = np.arange(len(items))
    return Layout(table, "long", dict(used), {*columns, *responses}, rows, items, merged(table, responses))


def _typed_items(table: Table, columns: list[int], job: Job) -> Texts:
    responses = response_columns(table, job.options)
    parts = [table[column] if table.tool.name else filled_down(table, column, responses) for column in columns]
    if len(parts) == 1:
        return parts[0]
    rows = list(zip(*parts, strict=True))
    spelt = {row: "" if all(map(headers.is_nothing, row)) else " - ".join(row) for row in set(rows)}
    return as_texts([spelt[row] for row in rows])


def _named_item_columns(table: Table, job: Job) -> list[list[int]]:
    if job.options.item_column:
        return [table.columns(job.options.item_column, "item_column")]
    words = table.with_role("word1")[:1] + table.with_role("word2")[:1]
    candidates = [[column] for column in table.with_role("item")] + ([words] if len(words) == 2 else [])
    return [columns for columns in candidates if not table.is_empty(columns[0])]


def _item_columns(table: Table, job: Job) -> list[int]:
    """The column or two that spell items: among those named so if there are any, else by what they hold."""

    def found(columns: list[int]) -> tuple[int, int]:
        rows = table.cells[:SAMPLE_ROWS, columns].tolist()
        texts = list(dict.fromkeys(" - ".join(row) for row in rows if row[0].strip()))[:200]
        return len(set(job.finder.named(texts).values())), len(texts)

    count = len(job.instrument.items)
    candidates = [columns for columns in _named_item_columns(table, job) if found(columns)[0]]
    if not candidates and not job.options.item_column:
        roles = {column for role in ("response", "score") for column in table.with_role(role)}
        # An answer to one of many numbered questions may well mention its pair
        roles.update(*(found for found in series(table.names).values() if len(found) >= max(5, count)))
        others = list(filter(table.is_text, table.others(roles)))
        words = {fold(word) for item in job.instrument.items for word in item.words}
        halves = [c for c in others if np.mean([fold(text) in words for text in table.distinct(c)]) > 0.3]
        pairs = [list(pair) for pair in permutations(halves[:4], 2) if pair[0] < pair[1]]
        many = count / 2 if table.tool.trials else np.inf
        for columns in [*([column] for column in others), *pairs]:
            items, texts = found(columns)
            candidates += [columns] if items >= max(min(2, count), min(texts / 2, many)) else []
    if len(candidates) < 2:
        return candidates[0] if candidates else []
    spelt = [_typed_items(table, columns, job) for columns in candidates]
    readings = [each({text: item.id for text, item in job.finder.named(typed).items()}.get, typed) for typed in spelt]
    best = max(range(len(readings)), key=lambda index: np.count_nonzero(readings[index]))
    if any((reading.astype(bool) & (reading != readings[best])).any() for reading in readings):
        names = [",".join(table.names[column] for column in columns) for columns in candidates]
        choices = {name: typed[:3].tolist() for name, typed in zip(names, spelt, strict=True)}
        raise question(say("several.item_column", source=table.source, number=len(names)), "item_column", choices)
    return candidates[best]


def _numbered_items(table: Table, job: Job) -> tuple[list[int], Texts, dict[str, str]] | None:
    """The column that numbers the items, its cells, and each number's item. The order of trials may be all there is."""
    order, responses = proposed_order(job), response_columns(table, job.options)
    named = [columns[0] for columns in _named_item_columns(table, job) if len(columns) == 1]
    others = [] if job.options.item_column else [*table.named("jsonkey"), *table.with_role("trial")]
    numberings = [([column], table[column]) for column in [*named, *others]]
    if table.tool.trials and responses and not job.options.item_column:
        people = [table[column] for column in table.with_role("participant")[:1]]
        places = pd.Series(table.runs).groupby([table.runs, *people]).cumcount() + 1
        numberings.append(([], np.asarray(places.astype(str), dtype=object)))
    proposals = []
    for columns, typed in numberings:
        texts = [text for text in dict.fromkeys(typed.tolist()) if not headers.is_nothing(text)][: 10 * len(order)]
        members = max(series(texts).values(), key=len, default={})
        found = [([texts[place] for place in stretch], order) for stretch in stretches(list(members), len(order))]
        if len(members) == len(texts) != len(order) and set(columns) & set(named) and 0 not in members.values():
            inside = {texts[place]: order[number - 1] for place, number in members.items() if number <= len(order)}
            found = found or [(list(inside), list(inside.values()))] * bool(inside)
        if found and (responses or set(columns) & set(named)):
            chosen = answer_columns(table, typed, columns, job)
            cells = table.cells[:, chosen or [c for c in range(max(columns) + 1, len(table.names)) if table.is_text(c)]]
            questions = [{name: cells[typed == name].ravel() for name in names} for names, _ in found]
            proposals += [(columns, typed, asked, items) for asked, (_, items) in zip(questions, found, strict=True)]
    if not proposals:
        return None
    best = next((proposal for proposal in proposals if suiting(job, [proposal[2]], proposal[3])), None)
    if best is None and sum(proposal[0] == proposals[0][0] for proposal in proposals) > 1:
        problem = say("order.count", source=table.source, number=len(set(proposals[0][1])), items=len(order))
        raise question(problem, "item_column", table.names, NoAnswersError)
    columns, typed, asked, items = best or proposals[0]
    confirm_order(table, asked, items, job)
    return columns, typed, {name: item.id for name, item in zip(asked, items, strict=True)}


def _transposed(table: Table, taken: list[int], items: Texts) -> Layout:
    """Items down the side, and a column for each participant."""
    if table.sources[1:] or len(set(items)) < len(items) or not len(items):
        raise question(say("no_response", source=table.source), "response_column", table.choices(table.others(taken)))
    left = [c for c in range(max(taken, default=0) + 1) if c in taken or not table.is_text(c)]
    left += [c for c, name in enumerate(table.names) if headers.tier("remark", name) or headers.is_a("scored", name)]
    people = [column for column in table.others(left) if table.labels[column] or not table.is_empty(column)]
    headed = set(table.with_role("response"))  # these have the ID in a row above
    names = [table.labels[column][-1] if column in headed else table.names[column] for column in people]
    names = names if len(set(names)) == len(names) else [table.names[column] for column in people]
    return Layout(
        table,
        "transposed",
        {"item": " + ".join(table.names[column] for column in taken)},
        {*taken, *people},
        np.tile(np.arange(len(items)), len(people)),
        np.tile(items, len(people)),
        table.cells[:, people].T.ravel(),
        participants=as_texts(names).repeat(len(items)),
    )


def _without_strays(table: Table, typed: Texts, items: Texts, response: int, job: Job) -> tuple[Table, Texts]:
    """Leave out samples, and the rows that hold no answer to an item. An answer to an unknown item is a fault."""
    strays = np.flatnonzero(items == "")
    texts, answers = typed[strays], table[response][strays]
    harmless = (~blank(table.cells[strays].ravel())).reshape(len(strays), len(table.names)).sum(axis=1) == 1
    no_item = each(lambda text: headers.is_nothing(text) or headers.is_a("total", text), texts, bool)
    harmless |= no_item & each(lambda text: headers.is_figure(text) or headers.is_a("total", text), answers, bool)
    harmless |= each(lambda text: headers.is_a("example", text) or headers.is_a("sample", text), table[0][strays], bool)
    faults = strays[~harmless]
    if (table.tool.trials or JSON_KEY in table.names) and len(strays) < len(items):
        # Instructions and other tasks are expected there, misspelt items are not
        missing = [item for item in job.instrument.items if (items == item.id).sum() < len(set(table.runs))][:20]
        suspects = missing if len(set(table.runs)) > 1 else job.instrument.items[:20]
        faults = faults[each(lambda text: any(is_misspelling(text, i) for i in suspects), typed[faults], bool)]
    if len(faults) and job.options.unknown_items != SKIP:
        raise question(not_an_item(table.where(faults[0]), typed[faults[0]], job.instrument), "unknown_items", [SKIP])
    unknown = [text for text in dict.fromkeys(texts[~harmless]) if not headers.is_nothing(text)]
    reason = say("left.trials" if table.tool.trials else "left.no_item")
    reason = say("left.unknown", text=shown(unknown[0])) if unknown else reason
    if len(strays):
        table, items = table.without(items == "", reason), items[items != ""]
    marks = [] if table.tool.name or response == 0 else [text for text in set(table[0].tolist()) if len(text) < 10]
    marks = [t for t in marks if not t[-1:].isdigit() and (headers.is_a("sample", t) or _is_example(table, t))]
    samples = np.isin(table[0], marks) if marks else np.zeros(len(items), dtype=bool)
    return table.without(samples, say("left.examples")), items[~samples] if marks else items


def _is_example(table: Table, text: str) -> bool:
    return headers.is_a("example", text) and (table[0] == text).sum() < 3
