"""Wide tables: one row per participant, and a column for each item."""

from collections.abc import Sequence

import numpy as np

from sst_hf.instrument import Item, fold
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.branches import ByItem, answers_among, merged, scores_among
from sst_hf.tables.answers.items import is_misspelling, not_an_item, series
from sst_hf.tables.answers.judging import PLAIN, Job, support
from sst_hf.tables.answers.ordering import Questions, confirm_order, proposed_order, stretches, suiting
from sst_hf.tables.answers.reshaping import with_ids_of_later_sessions
from sst_hf.tables.answers.table import Layout, Table
from sst_hf.tables.formats.grid import Texts, as_texts, blank, each
from sst_hf.tables.messages import NoAnswersError, counted, fault, listed, question, say
from sst_hf.tables.options import SKIP


def named_columns(table: Table, job: Job) -> ByItem:
    """Each item's columns, in the table's order. A question's text counts for more than an ID such as Q1."""
    columns = _chosen_columns(table, job) or range(len(table.names))
    labels = [label for column in columns for label in table.labels[column]]
    spelt = {text: item for text, item in job.finder.named(labels).items() if item.words or text != item.id}
    spelt = spelt or _by_first_word(labels, job)
    anyhow = job.finder.named(labels, by_id=True)
    by_item: ByItem = {}
    asked = set(spelt.values())
    for column in columns:
        items = [spelt[label] for label in table.labels[column] if label in spelt]
        by_id = (anyhow[label] for label in table.labels[column] if label in anyhow)
        items = items or [item for item in by_id if item not in asked or not table.is_text(column)]
        if items and column not in table.bookkeeping:
            by_item.setdefault(items[0], []).append(column)
    return by_item


def _by_first_word(labels: Sequence[str], job: Job) -> dict[str, Item]:
    """A loop in Qualtrics heads each question with its first field only: `鳥 - How are [Field-1] and…`."""
    items = {fold(item.words[0]): item for item in job.instrument.items if item.words}
    words = {label: fold(label.split(" - ")[0]) for label in labels if "field" in label.lower()}
    found = {label: items[word] for label, word in words.items() if word in items}
    return found if len(set(found.values())) == len(job.instrument.items) else {}


def wide_layout(table: Table, by_item: ByItem, job: Job) -> Layout | None:
    """The answers in the columns `by_item`, or else in numbered columns. None if no columns could hold them."""
    chosen = _chosen_columns(table, job)
    if by_item and not any(map(table.is_text, set(chosen) - _all_columns(by_item))):
        _check_missing(table, by_item, job)
    elif not (by_item := _numbered_columns(table, chosen, job)):
        return None
    taken = _all_columns(by_item)
    table = with_ids_of_later_sessions(_without_non_participants(table, sorted(taken)))
    if table.tool.trials:
        table = table.without((table.cells[:, sorted(taken)] == "").all(axis=1), say("left.trials"))
    answers = answers_among(table, by_item, job)
    responses = np.column_stack([merged(table, columns) for columns in answers.values()]).ravel()
    if not chosen and _are_figures(responses):
        raise question(say("only_figures", source=table.source), "question_columns", [], NoAnswersError)
    _check_not_items(table, answers, responses)
    scores = [scores_among(table, by_item[item], columns, taken) for item, columns in answers.items()]
    empty = np.full(len(table.rows), "", dtype=object)
    return Layout(
        table,
        "wide",
        {"answers": counted(len(answers), "column")},
        taken | {column for column in scores if column is not None},
        np.arange(len(table.rows)).repeat(len(answers)),
        np.tile(as_texts([item.id for item in answers]), len(table.rows)),
        responses,
        np.column_stack([empty if c is None else table[c] for c in scores]).ravel() if any(scores) else None,
    )


def _all_columns(by_item: ByItem) -> set[int]:
    return {column for columns in by_item.values() for column in columns}


def _chosen_columns(table: Table, job: Job) -> list[int]:
    """The columns that the user names. A range from one member of a series to another skips what lies between them."""
    if not (names := job.options.question_columns):
        return []
    ends = [(names[:at], names[at + 1 :]) for at, sign in enumerate(names) if sign == ":" and names not in table.names]
    if not ends:
        return table.columns(names, "question_columns")
    split = next((pair for pair in ends if set(pair) <= set(table.names)), ends[len(ends) // 2])
    first, last = sorted(table.column(name, "question_columns") for name in split)
    for members in series(table.names).values():
        inside = [column for column in members if first <= column <= last]
        if {first, last} <= members.keys() and len(inside) == len(proposed_order(job)):
            return inside
    return list(range(first, last + 1))


def _check_missing(table: Table, by_item: ByItem, job: Job) -> None:
    """An item without a column is worth a note. One whose column is misspelt is a fault."""
    missing, taken = [item for item in job.instrument.items if item not in by_item], _all_columns(by_item)
    for label in (label for column, labels in enumerate(table.labels) if column not in taken for label in labels):
        if job.options.unknown_items != SKIP and any(is_misspelling(label, item) for item in missing[:20]):
            problem = not_an_item(say("where.header", source=table.source), label, job.instrument)
            raise question(problem, "unknown_items", [SKIP])
    if missing:
        table.remarks.append(say("no_column_for", items=listed([item.id for item in missing], 4)))


def _numbered_columns(table: Table, chosen: list[int], job: Job) -> ByItem:
    """Each series of columns of text proposes itself, and so do all the columns of text. The answers choose."""
    order = proposed_order(job)
    texts = list(filter(table.is_text, table.others(table.bookkeeping)))
    worded = [list(found) for found in series(table.names).values() if len(found.keys() & texts) > len(found) / 2]
    numbered = [stretch for found in ([chosen] if chosen else worded) for stretch in stretches(found, len(order))]
    ids = table.with_role("participant")
    others = [] if chosen else stretches([column for column in texts if column not in ids], len(order))
    proposals = [*numbered, *(stretch for stretch in others if sorted(stretch) not in map(sorted, numbered))]
    questions = [{table.names[column]: table[column] for column in proposal} for proposal in proposals]
    best = suiting(job, questions, order) or list(range(len(numbered)))
    if len(best) > 1:
        spans = {":".join(table.names[proposals[place][end]] for end in (0, -1)): proposals[place] for place in best}
        choices = {span: [*table.distinct(found[0], 1), *table.distinct(found[-1], 1)] for span, found in spans.items()}
        raise question(say("several.question_columns", source=table.source), "question_columns", choices)
    if not best:
        if (found := len(chosen or max(worded, key=len, default=[]))) < max(3, len(order) / 2) and not chosen:
            return {}
        problem = say("order.count", source=table.source, number=found, items=len(order))
        raise question(problem, "question_columns", [], NoAnswersError)
    if proposals[best[0]] not in numbered:
        _check_is_header(table, questions[best[0]], order, job)
    confirm_order(table, questions[best[0]], order, job)
    return {item: [column] for column, item in sorted(zip(proposals[best[0]], order, strict=True))}


def _check_is_header(table: Table, questions: Questions, order: list[Item], job: Job) -> None:
    """Names that come again among their answers, or that suit the items, are the first person's answers."""
    names = [as_texts([name]) for name in questions]
    again = sum(name in answers for name, answers in questions.items())
    if again > 1 or support(job, [item.id for item in order], names) > PLAIN / 2:
        raise fault("no_header", source=table.source, names=listed(list(questions), 3))


def _without_non_participants(table: Table, taken: list[int]) -> Table:
    """Leave out a sample answer, a row of scores or counts, and a footnote. A name alone condemns only a sample."""

    def is_other(first: str, row: Texts) -> bool:
        if headers.is_a("footnote", first) and blank(row[1:]).all():
            return True
        if headers.is_a("example", first):
            return len(set(row[taken])) < len(taken) / 2
        if headers.is_a("total", first):
            return all(map(headers.is_figure, row[taken]))
        if not first or headers.tier("score", first):
            return _are_figures(row[taken])
        return headers.is_a("sample", first)

    if 0 in taken:
        return table
    suspect = ~each(lambda text: any(map(str.isdigit, text[-1:])) and len(text) < 30 and text.isascii(), table[0], bool)
    suspect[suspect] = [is_other(row[0].strip(), row) for row in table.cells[suspect]]
    return table.without(suspect, say("left.examples"))


def _are_figures(cells: Texts) -> bool:
    real = (cell for cell in cells if not headers.is_nothing(cell) and not headers.is_a("missing_number", cell))
    return all(map(headers.is_figure, cells)) and any(real)


def _check_not_items(table: Table, answers: ByItem, responses: Texts) -> None:
    """Pairs in place of answers mean that the header was none, or that another one follows in another order."""
    places = {table.names[columns[0]]: place for place, (item, columns) in enumerate(answers.items()) if item.words}
    named = each(lambda text: places.get(text, -1), responses, int).reshape(-1, len(answers))
    misplaced = ((named >= 0) & (named != np.arange(len(answers)))).sum(axis=1) > len(answers) / 2
    if misplaced.any() or (len(named) > 1 and (named >= 0).all()):
        raise fault("items_for_answers", where=table.where(misplaced.argmax()))
