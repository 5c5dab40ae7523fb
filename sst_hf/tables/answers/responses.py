"""Which column of a long table holds the answers. Names propose; answers are varied text that suits its item."""

from sst_hf.tables.answers import headers
from sst_hf.tables.answers.branches import are_branches
from sst_hf.tables.answers.judging import PLAIN, Job, by_item, support
from sst_hf.tables.answers.reshaping import JSON_KEY, response_columns
from sst_hf.tables.answers.table import SAMPLE_ROWS, Table
from sst_hf.tables.formats.grid import Texts
from sst_hf.tables.messages import NoAnswersError, joined, question, say, shown
from sst_hf.tables.options import COLUMN_NAME
from sst_hf.tables.tools import OURS

_EXPLAINED = ("participant", "item", "word1", "word2", "score", "rater", "criterion", "private")


def answer_columns(table: Table, items: Texts, taken: list[int], job: Job) -> list[int]:
    """The column with the answers to `items`, or several of which each row fills one. Empty if they are people."""
    named = [column for column in response_columns(table, job.options) if column not in taken]
    others = _unexplained(table, [*taken, *named])
    if named and (table.tool is OURS or job.options.trust_reading):
        return named[:1]
    crowd = len(items) >= 2 * len(set(items[:SAMPLE_ROWS]))  # with one person, an answer key looks like answers
    if _are_people(table, named or others, taken):
        return []
    varied = [column for column in [*named, *others] if _is_varied(table, column, items, crowd)]
    if crowd:
        keys = [column for column in varied if _is_key(table, column, items)]
        if keys == varied and (constant := [c for c in named if c not in keys and _is_worded(table, c)]) and keys:
            return constant if job.options.response_column else [table.only([*keys, *constant], "response_column")]
        varied = [column for column in varied if column not in keys] or varied
    likely = [column for column in named if column in varied]
    by_tool = [column for column in table.named(table.tool.answers) if column in (likely if crowd else named)]
    if likely := by_tool or likely:
        if not are_branches(table, likely) and crowd:
            likely = _suiting(table, likely, items, job) or likely
        return likely if are_branches(table, likely) else [table.only(likely, "response_column")]
    return _despite_names(table, named, varied, items, job) or _ask(table, named, varied or others, taken)


def _despite_names(table: Table, named: list[int], varied: list[int], items: Texts, job: Job) -> list[int]:
    """No column is both named for answers and varied. Then another must suit the items, or people answered poorly."""
    suiting = _suiting(table, varied, items, job)
    worded = [column for column in named if _is_worded(table, column)]
    pressed = [column for column in named if table.is_text(column) and column not in worded]
    doubtful = worded and len(items) == len(set(items))  # one person's "I don't know", beside what may be a key
    if job.options.response_column:
        if suiting and not doubtful:
            problem = say("not_answers", source=table.source, name=shown(table.names[named[0]]))
            raise question(joined([problem, say("insist")]), "response_column", table.choices(suiting))
        return named
    if suiting:
        return suiting if are_branches(table, suiting) and not doubtful else []
    if not worded and len(varied) == 1 and table.tool.trials and not set(items) <= job.instrument.by_id.keys():
        return varied  # the items are only numbered, and confirming their order will confirm this too
    unnamed = [column for column in varied if not headers.tier("remark", table.names[column])]
    return [] if unnamed and not worded else worded[:1] or [c for c in named if c not in pressed or len(items) < 10][:1]


def _ask(table: Table, named: list[int], others: list[int], taken: list[int]) -> list[int]:
    if not any(table.labels) and len(later := [c for c in others if c > max(taken, default=-1)]) == 1:
        return later  # with no header at all, the answer follows the item
    if len(others) > 1 and taken and not (named or table.tool.name) and len(set(table[taken[0]])) == len(table.rows):
        names = [table.names[column] for column in others[:3]]
        raise question(say("people_across", source=table.source), "participant_column", {COLUMN_NAME: names})
    problem = say("no_response", source=table.source)
    if named:
        problem = say("not_answers", source=table.source, name=shown(table.names[named[0]]))
    if others or named:
        raise question(problem, "response_column", table.choices([*others, *named]))
    raise question(problem, "response_column", table.names, NoAnswersError)


def _unexplained(table: Table, taken: list[int]) -> list[int]:
    explained = {*taken, *table.bookkeeping, *(column for role in _EXPLAINED for column in table.with_role(role))}
    return [column for column in table.others(explained) if table.names[column] != JSON_KEY and table.is_text(column)]


def _are_people(table: Table, columns: list[int], taken: list[int]) -> bool:
    """Whether the table lies on its side, with IDs across the top and each item once."""
    people = [table.labels[column] for column in columns if not headers.tier("remark", table.names[column])]
    if set(columns) & set(table.with_role("response")):  # each ID stands above one and the same heading
        are_ids = len({labels[0] for labels in people}) == 1 and len(set(people)) == len(people)
    else:
        are_ids = all(any(map(str.isdigit, "".join(labels))) for labels in people)
    return len(people) > 1 and are_ids and not table.tool.name and bool(taken)


def _is_worded(table: Table, column: int) -> bool:
    return any(map(headers.is_wording, table.distinct(column)))


def _is_varied(table: Table, column: int, items: Texts, crowd: bool) -> bool:
    """Whether a column holds words that change from row to row, and not keys pressed, figures or a label."""
    texts = list(filter(headers.is_wording, table.distinct(column)))
    return len(texts) >= min(3, len(items), 1 + len(items) // 4) and (len(texts) > 1 or len(items) < 3 or not crowd)


def _is_key(table: Table, column: int, items: Texts) -> bool:
    """Whether everyone has the same text for an item, as in a column of right answers."""
    pairs = set(zip(items[:SAMPLE_ROWS], table[column][:SAMPLE_ROWS], strict=True))
    filled = [item for item, text in pairs if text.strip()]
    return len(filled) == len(set(filled))


def _suiting(table: Table, columns: list[int], items: Texts, job: Job) -> list[int]:
    samples = {column: by_item(items, table[column]) for column in columns}
    return [column for column, found in samples.items() if support(job, list(found), list(found.values())) > PLAIN]
