"""What questions stand for when they are only numbered, and the check that items and answers belong together."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from sst_hf.errors import AmbiguousInputError
from sst_hf.instrument import Item
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.judging import PLAIN, Job, by_item, rival, support
from sst_hf.tables.answers.table import Layout, Table
from sst_hf.tables.formats.grid import Mask, Texts
from sst_hf.tables.messages import joined, question, say
from sst_hf.tables.options import STANDARD_ORDER

Questions = Mapping[str, Texts]  # in the order asked: each question's name and its answers
_MOST_PROPOSALS, _MOST_PARTS = 30, 12


def proposed_order(job: Job) -> list[Item]:
    """The items in the order that the user gives, or else in the test's own."""
    if job.options.item_order in (None, STANDARD_ORDER):
        return list(job.instrument.items)
    names = re.split("[,、，]", str(job.options.item_order))
    items = [job.instrument.match(name) or job.instrument.resolve(name) for name in names]
    if len(set(items)) < len(items):
        raise question(say("order.twice"), "item_order", [STANDARD_ORDER])
    return items


def stretches(questions: Sequence[int], length: int) -> list[tuple[int, ...]]:
    """Every `length` questions in a row: a survey may ask other things before and after the test."""
    return [tuple(questions[start : start + length]) for start in range(len(questions) - length + 1)][:_MOST_PROPOSALS]


def suiting(job: Job, proposals: Sequence[Questions], order: Sequence[Item]) -> list[int]:
    """The places of the proposals whose answers plainly suit the items in `order`."""
    evidence = [support(job, [item.id for item in order], list(proposal.values())) for proposal in proposals]
    return [place for place, value in enumerate(evidence) if value > max(PLAIN, 0.7 * max(evidence))]


def confirm_order(table: Table, questions: Questions, order: Sequence[Item], job: Job) -> None:
    """Stop unless the answers show that `questions` are the items in `order`, or the user says so and they allow it."""
    items, answers, given = [item.id for item in order], list(questions.values()), job.options.item_order
    names = list(questions)
    span = f"{names[0]}…{names[-1]}"
    if not (given and job.options.trust_reading):
        other = rival(job, items, answers)
        suits = bool(suiting(job, [questions], order))
        standard = list(job.instrument.items)
        if given and not suits and len(order) == len(standard) and suiting(job, [questions], standard):
            raise _order_question(table, span, answers, {STANDARD_ORDER: list(job.instrument.by_id)}, "contradicted")
        choices = {",".join(other.order): other.order} if other.wins or (suits and other.in_doubt) else {}
        if given and other.wins:
            raise _order_question(table, span, answers, choices, "contradicted")
        if given and job.judge and (other.in_doubt or not suits):
            table.remarks.append(say("order.unconfirmed"))
        if not given and (other.in_doubt or not suits):
            choices = choices if other.wins else {STANDARD_ORDER: items} | choices
            raise _order_question(table, span, answers, choices, "other" if other.wins else "unclear")
    table.remarks.append(say("order.given" if given else "order.found", span=span, items=f"{items[0]}…{items[-1]}"))


def _order_question(
    table: Table, span: str, answers: Sequence[Texts], orders: Mapping[str, list[str]], reason: str
) -> AmbiguousInputError:
    """Each order is shown with the answers that it would give to its first few items, or to those that it moves."""
    cells = [next((text for text in texts if not headers.is_nothing(text)), "") for texts in answers]
    places = sorted(range(len(cells)), key=lambda place: -len({order[place] for order in orders.values()}))[:3]
    choices = {name: [f"{order[place]}: {cells[place]}" for place in places] for name, order in orders.items()}
    problem = say(f"order.{reason}", source=table.source, span=span)
    return question(joined([problem, say("insist")]) if reason == "contradicted" else problem, "item_order", choices)


def confirm_items(layout: Layout, job: Job) -> None:
    """Stop if answers plainly belong to other items than they were read under, as when columns have shifted.

    Of a few files or sessions each is also checked alone, since one may have asked in another order.
    """
    if job.judge is None or job.options.trust_reading:
        return
    table, runs = layout.table, layout.table.sittings()[layout.positions]
    parts: list[Mask | slice] = [runs == run for run in range(runs.max() + 1)] if 0 < runs.max() < _MOST_PARTS else []
    for part in [*parts, slice(None)]:
        samples = by_item(layout.items[part], layout.responses[part])
        items, answers = list(samples), list(samples.values())
        one_person = np.median([len(set(texts.tolist())) for texts in answers] or [0]) < 2
        if one_person or any(support(job, items, answers, most) > PLAIN for most in (1, 4)):
            continue
        if (other := rival(job, items, answers)).wins:
            place = next(place for place, item in enumerate(items) if item != other.order[place])
            source = table.sources[table.origins[layout.positions[part][0]]].name
            problem = say("shifted", source=source, item=items[place], other=other.order[place])
            raise question(problem, "trust_reading", {"yes": list(filter(str.strip, answers[place]))[:3]})
