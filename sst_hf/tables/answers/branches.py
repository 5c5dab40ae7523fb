"""Of a wide table's several columns for one item, those with its answers and the one with its scores."""

import numpy as np

from sst_hf.instrument import Item
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.judging import Job
from sst_hf.tables.answers.ordering import suiting
from sst_hf.tables.answers.table import Table
from sst_hf.tables.formats.grid import Texts, each
from sst_hf.tables.messages import question, say
from sst_hf.text import normalise

ByItem = dict[Item, list[int]]


def answers_among(table: Table, by_item: ByItem, job: Job) -> ByItem:
    """Of each item's columns, those with the answers. Several are branches of a survey, of which a person saw one."""
    answers = {item: _worded_columns(table, columns) for item, columns in by_item.items()}
    for item, columns in answers.items():
        if not are_branches(table, columns):
            proposals = [[own[min(n, len(own) - 1)] for own in answers.values()] for n in range(len(columns))]
            best = suiting(job, [{table.names[c]: table[c] for c in own} for own in proposals], list(answers))
            # Words from a short list, such as a rating of confidence, give way; a poor second attempt does not
            varied = [own for own in proposals if len(set(table.cells[:50, own].ravel())) > min(7, len(own) / 2)]
            if len(best) == 1 and varied == [proposals[best[0]]]:
                return {item: [column] for item, column in zip(answers, varied[0], strict=True)}
            names = [_as_option(table, own) for own in proposals]
            choices = dict(zip(names, table.choices(columns).values(), strict=True))
            raise question(say("several.for_item", source=table.source, item=item.id), "question_columns", choices)
    return answers


def _as_option(table: Table, columns: list[int]) -> str:
    """Columns as a value of `question_columns`: a range if they are neighbours."""
    names = [table.names[column] for column in sorted(columns)]
    return f"{names[0]}:{names[-1]}" if max(columns) - min(columns) + 1 == len(columns) > 2 else ",".join(names)


def _worded_columns(table: Table, columns: list[int]) -> list[int]:
    """An item's columns without its score, timing, feedback, or a label that is the same for everyone."""
    if len(columns) == 1:
        return columns
    plain = [c for c in columns if not headers.tier("remark", _extra_words(table, c, columns))] or columns
    plain = [column for column in plain if not headers.tier("remark", table.names[column])] or plain
    if texts := [column for column in plain if table.is_text(column)]:
        return [column for column in texts if len(table.rows) < 3 or len(set(table[column])) > 1] or texts
    # Nobody answered: an empty column is likelier than one of reaction times
    unscored = [c for c in plain if not headers.is_a("scored", _extra_words(table, c, columns))] or plain
    return [min(unscored, key=lambda column: (not table.is_empty(column), len("".join(table.labels[column]))))]


def _extra_words(table: Table, column: int, among: list[int]) -> str:
    """A column's name without the shortest of its item's names."""
    shortest = min((table.labels[other][0] for other in among), key=len)
    return normalise(" ".join(table.labels[column]).replace(shortest, " "))


def merged(table: Table, columns: list[int]) -> Texts:
    """Each row's first filled cell in these columns."""
    answers = table[columns[0]]
    for column in columns[1:]:
        answers = np.where(each(headers.is_nothing, answers, bool), table[column], answers)
    return answers


def are_branches(table: Table, columns: list[int]) -> bool:
    """Whether no row has different texts in these columns."""
    first = merged(table, columns)
    return all(all(map(headers.is_nothing, table[column][table[column] != first])) for column in columns[1:])


def scores_among(table: Table, own: list[int], answers: list[int], taken: set[int]) -> int | None:
    """The column with an item's human scores: named for the item, or simply "score" and next to it."""
    found = [c for c in own if c not in answers and headers.is_a("scored", _extra_words(table, c, own))]
    following = answers[-1] + 1
    if not found and following not in taken and following < len(table.names):
        is_total = answers[0] - 1 in taken and len(taken) > 1  # it follows a block of answers
        found = [following] if not is_total and headers.is_a("scored", " ".join(table.labels[following])) else []
    return found[0] if len(found) == 1 else None
