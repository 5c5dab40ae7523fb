"""Random histories of a study, against a plain model of what should be true after each step."""

import random
from dataclasses import dataclass

import pandas as pd

import sst_hf
from sst_hf.errors import InputError
from sst_hf.instrument import SST
from sst_hf.studies import adding, audit, cards, people, scoring
from sst_hf.studies.decisions import Decision, record, undo_last
from sst_hf.studies.outcome import outcome
from sst_hf.studies.plan import EVERYONE, plan
from sst_hf.studies.results import answers_table
from sst_hf.studies.study import Study
from sst_hf.studies.teaching import taught_from, teach_decisions
from sst_hf.studies.withdrawal import withdraw
from sst_hf.studies.workbook.exporting import export
from sst_hf.studies.workbook.importing import import_edits
from sst_hf.tables import read_sheets, write_tables
from tests.app.made_up import participants

ITEMS = list(SST.by_id)
IDS = {"anon1": None, "anon2": None, "one": "001", "two": "002", "three": "003", "four": "004"}
SPELLINGS = [str, str, lambda id: id.lstrip("0"), lambda id: id.translate(str.maketrans("01234", "０１２３４"))]
RATERS = ["A", "B", "C"]
CHECKED = ["participant", "who", "session", "item", "response", "exclusion_reason"]
CHECKED += ["score", "model_score", "scored_by", "flagged", "disputed", "needs_review"]


def answers_of(who, session):
    """The first answer is everyone's, the tenth is blank, and the others are nearly all one person's."""
    responses = participants(1, seed=f"{who}{session}", varied=1)["response"].tolist()
    responses[0], responses[1], responses[9] = "どちらも飛ぶ", f"秘密{who}{session}", ""
    return dict(zip(ITEMS, responses, strict=True))


def text_of(who, session, item, response):
    return (item, response) if response else (item, who, session)


@dataclass
class Rating:
    action: int
    rater: str
    text: tuple
    score: int
    settles: bool


class History:
    def __init__(self, seed, folder, model):
        self.chance, self.folder, self.model = random.Random(seed), folder, model
        self.study = Study.create(folder / "s.sqlite", "s", model)
        self.protocols, self.replaced, self.withdrawn, self.excluded = {}, set(), set(), set()
        self.ratings, self.workbooks, self.taught_from, self.respelt = [], [], {}, set()
        self.step, self.seen = 0, set()
        self.check()

    def standing(self, text):
        scores = {}
        for rating in self.ratings:
            if rating.text == text:
                scores = ({} if rating.settles else scores) | {rating.rater: rating.score}
        return list(scores.values())

    def texts(self):
        return {text_of(*key, *answer) for key, answers in self.protocols.items() for answer in answers.items()}

    def rows(self, count):
        """Mostly of a few answers, so that raters meet."""
        rows = self.table[self.table["item"].isin([ITEMS[0], ITEMS[9], ITEMS[-1]])]
        rows = rows if self.chance.random() < 0.7 else self.table
        rows = rows.sample(min(count, len(rows)), random_state=self.step)
        return {text_of(row.who, row.session, row.item, row.response): row for row in rows.itertuples()}

    def add(self):
        session, spell, rows = self.chance.choice(["pre", "pre", "post"]), self.chance.choice(SPELLINGS), []
        chosen = [who for who in self.chance.sample(list(IDS), 3) if IDS[who] or session == "pre"]
        for row, who in enumerate(chosen, 2):
            form, answers = self.chance.choice(["whole", "whole", "dropout", "edited"]), answers_of(who, session)
            if form == "dropout":
                answers = {item: answers[item] for item in ITEMS[:8]}
            elif form == "edited":
                answers[ITEMS[-1]] += "。"
            name = spell(IDS[who]) if IDS[who] else f"row {row}"
            self.respelt |= {who} if name != IDS[who] else set()
            rows += [(name, IDS[who] and name, who, *answer) for answer in answers.items()]
            stored = {} if who in self.withdrawn else self.protocols.setdefault((who, session), {})
            for item, response in answers.items():
                if stored.get(item, response) != response and (who, item, response) not in self.replaced:
                    self.replaced.add((who, item, stored.pop(item)))
                stored.setdefault(item, response)
        table = pd.DataFrame(rows, columns=["participant", "given_id", "who", "item", "response"])
        table = table.assign(session=session, given_id=table["given_id"].fillna(""))
        unclear = {entry.participant for entry in plan(self.study, table).having("unclear")}
        assert set(table.loc[table["participant"].isin(unclear), "who"]) <= self.respelt
        added = adding.add(self.study, plan(self.study, table, {EVERYONE: "same"}), self.model)
        self.seen |= {entry.status for entry in added.plan.entries}

    def decide(self):
        for text, row in self.rows(3).items():
            rater, score = self.chance.choice(RATERS), self.chance.randrange(3)
            (card,) = cards.by_id(self.study, [row.text], rater)
            settles = card["disputed"] and self.chance.random() < 0.5
            made = Decision(
                card["id"], score, "search", rater, replaces=card["own_score"], settles=card["version"] * settles
            )
            assert record(self.study, [made]) == []
            self.ratings.append(Rating(made.token, rater, text, score, settles))

    def import_(self):
        (path, *_), rater = export(self.study, self.folder / f"{self.step}.csv"), self.chance.choice(RATERS)
        sheet = read_sheets(path)["answers"]
        for text, row in self.rows(3).items():
            sheet.loc[row.Index + 2, "new_score"] = str(score := self.chance.randrange(3))
            self.ratings.append(Rating(self.step, rater, text, score, settles=len(set(self.standing(text))) > 1))
        write_tables(path, {"answers": sheet[::-1]})
        import_edits(self.study, path, rater)
        self.workbooks.append((self.step, path, rater))

    def import_again(self):
        for action, path, rater in self.workbooks[-3:]:
            if any(rating.action == action for rating in self.ratings):
                assert import_edits(self.study, path, rater).decisions == 0

    def undo(self):
        rater = self.chance.choice(RATERS)
        own = [rating.action for rating in self.ratings if rating.rater == rater]
        assert (undo_last(self.study, rater) is None) == (not own)
        self.ratings = [rating for rating in self.ratings if rating.action not in own[-1:]]

    def withdraw(self):
        if len(self.withdrawn) < 3:
            for row in self.rows(1).values():
                withdraw(self.study, row.participant)
                self.withdrawn.add(row.who)
                self.protocols = {key: answers for key, answers in self.protocols.items() if key[0] != row.who}
                self.replaced = {one for one in self.replaced if one[0] != row.who}
                left = self.texts() | {one[1:] for one in self.replaced}
                self.ratings = [rating for rating in self.ratings if rating.text in left]
                self.taught_from = {name: who for name, who in self.taught_from.items() if row.who not in who}
                assert f"秘密{row.who}".encode() not in self.study.path.read_bytes()

    def exclude(self):
        for row in self.rows(1).values():
            self.excluded ^= {row.who}
            if row.who in self.excluded:
                people.exclude(self.study, row.participant, "a reason")
            else:
                people.include(self.study, row.participant)

    def teach(self):
        decided = [text for text in self.texts() if len(text) == 2 and len(set(self.standing(text))) == 1]
        try:
            latest = [sst_hf.load(one.folder) for one in taught_from(self.study)[-1:]]
            taught = teach_decisions(self.study, [self.model, *latest][-1])
        except InputError:
            assert len(decided) < 5
            return
        assert taught.origin.held_out == len(decided)
        self.taught_from[taught.identity] = {who for who, _ in self.protocols}
        self.seen.add("taught")

    def rescore(self):
        taught = [sst_hf.load(one.folder) for one in taught_from(self.study)[-1:]]
        chosen = self.chance.choice([self.model.with_review(review_share=0.4), *taught])
        audit.draw(self.study, 5)
        scoring.rescore(self.study, chosen)
        answers = outcome(self.study, agreement=False).answers
        assert answers["model_score"].tolist() == chosen.score_answers(answers)["model_score"].tolist()

    def check(self):
        found = outcome(self.study, agreement=False)
        self.table = table = answers_table(found.answers).reindex(columns=CHECKED).assign(text=found.origins["text"])
        expected = [(*key, *answer) for key, answers in self.protocols.items() for answer in answers.items()]
        assert sorted(zip(table["who"], table["session"], table["item"], table["response"], strict=True)) == sorted(
            expected
        )
        assert table["participant"].nunique() == table["who"].nunique() == len(people.people(self.study))
        assert set(table.loc[table["exclusion_reason"] != "", "who"]) == self.excluded - self.withdrawn
        for row in table.itertuples():
            scores = self.standing(text_of(row.who, row.session, row.item, row.response))
            assert (row.score, row.scored_by) == ((scores[0], "person") if scores else (row.model_score, "model"))
            assert row.disputed == (len(set(scores)) > 1)
            assert row.needs_review == (row.disputed or (row.flagged and not scores))
        waiting = table[table["needs_review"] & (table["disputed"] | (table["exclusion_reason"] == ""))]
        now = cards.progress(self.study)
        assert {card["id"] for card in cards.flagged(self.study)} == set(waiting["text"])
        assert (now.answers, now.flagged_left) == (len(table), waiting["text"].nunique())
        assert now.by_person == (table["scored_by"] == "person").sum()
        assert {one.identity for one in taught_from(self.study)} == set(self.taught_from)
        self.seen |= {"disputed"} if now.disputed else set()

    def run(self, steps):
        weights = {self.add: 7, self.decide: 5, self.import_: 2, self.import_again: 1, self.undo: 2}
        weights |= {self.withdraw: 1.5, self.exclude: 1, self.teach: 0.7, self.rescore: 1}
        for action in [self.add, *self.chance.choices(list(weights), weights.values(), k=steps)]:
            self.step += 1
            action()
            self.check()


def test_random_histories(tmp_path_factory, model):
    seen = set()
    for seed in range(3):
        history = History(seed, tmp_path_factory.mktemp("history"), model)
        history.run(26)
        seen |= history.seen
    assert seen >= {"new", "new session", "known", "changed", "withdrawn", "disputed", "taught"}
