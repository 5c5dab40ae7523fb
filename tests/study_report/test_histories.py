"""The Methods paragraph under random histories, against a plain model. SST_HF_HISTORIES sets how many."""

import os
import random
import re
from collections import Counter
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import sst_hf
from sst_hf.reports.study.methods import methods
from sst_hf.reports.study.statistics import Statistics
from sst_hf.scoring.cautions import with_cautions
from sst_hf.studies import adding, audit, cards, people, scoring, withdrawal
from sst_hf.studies.decisions import Decision, Undo, record
from sst_hf.studies.outcome import outcome
from sst_hf.studies.teaching import teach_decisions
from tests.app.made_up import participants
from tests.studies.seen import add

STEPS = (
    "add add retest review review undo rate_blind audit audit teach threshold exclude include withdraw blanks".split()
)
UNCOUNTED = "1名の1回分|評定者1名|4分の1|1因子"  # where the English has words for numbers


class Lab:
    """Works on a study, and keeps its own notes. A row is (person, session, item, response); a text its last two."""

    def __init__(self, path, model, seed):
        self.chance, self.model, self.base = random.Random(seed), model, model
        self.rows, self.flagged, self.ever_flagged, self.scores = [], set(), set(), {}
        self.ratings, self.blind, self.taught, self.excluded = {}, {}, set(), {}
        self.tokens = {}
        self.batches = self.withdrawn = 0
        self.zero_blanks, self.audited = False, None
        first = self.batch("pre")
        self.study = adding.start(path, "s", first, model)
        self.note(first)

    def batch(self, session, name=None):
        self.batches += 1
        answers = participants(1 if name else 3, f"B{self.batches}X", self.chance.randrange(10**6), varied=0.15)
        answers.loc[: self.chance.choice([-1, -1, 1, 6]), "response"] = ""
        return answers.assign(session=session, **({"participant": name} if name else {}))

    def note(self, answers=None):
        if answers is not None:
            self.rows += answers[["participant", "session", "item", "response"]].itertuples(index=False, name=None)
        table = pd.DataFrame(self.rows, columns=["participant", "session", "item", "response"])
        scored = with_cautions(self.model.score_answers(table), self.model)
        self.scores = dict(zip((row[2:] for row in self.rows), scored["model_score"], strict=True))
        self.flagged = {row for row, flagged in zip(self.rows, scored["flagged"], strict=True) if flagged}
        self.ever_flagged |= self.flagged

    @property
    def everyone(self):
        return sorted({row[0] for row in self.rows})

    def decide(self, dealt, rater, source):
        decisions = []
        for card in dealt:
            text = card["item"], card["response"]
            given = self.ratings.setdefault(text, {})
            given.setdefault(rater, self.scores[text] if self.chance.random() < 0.7 else self.chance.randrange(3))
            if source != "review":
                self.blind.setdefault(text, set()).add(rater)
            decisions.append(Decision(card["id"], given[rater], source, rater))
            self.tokens.setdefault(text, []).append(decisions[-1].token)
        assert not record(self.study, decisions)

    def add(self, session="pre", name=None):
        answers = self.batch(session, name)
        add(self.study, answers, self.model)
        self.note(answers)

    def retest(self):
        once = [name for name in self.everyone if not any(row[:2] == (name, "post") for row in self.rows)]
        for name in once[:2]:
            self.add("post", name)

    def review(self):
        waiting = [card for card in cards.flagged(self.study, 1000) if not card["disputed"]]
        self.decide(waiting[: self.chance.choice([3, 1000, 1000])], "Aoki", "review")

    def undo(self):
        for text in [text for text in self.ratings if text not in self.blind][-2:]:
            record(self.study, [Undo(token) for token in self.tokens.pop(text)])
            del self.ratings[text]

    def rate_blind(self):
        for rater in ("Aoki", "Baba"):
            self.decide(cards.blind(self.study, rater, "flagged", 8), rater, "blind")

    def audit(self):
        if self.audited is None:
            size = audit.draw(self.study, 40)
            dealt = cards.blind(self.study, "Chiba")
            self.decide(dealt, "Chiba", "audit")
            knew = self.taught & {(card["item"], card["response"]) for card in dealt}
            self.audited = {"knew": bool(knew), "people": set(self.included()), "rows": set(self.included_rows())}
            self.audited |= {"size": size, "stored": set(self.rows)}

    def teach(self):
        agreed = {text for text, given in self.ratings.items() if len(set(given.values())) == 1}
        if len(agreed) >= 10 and not self.taught:
            self.taught, self.model = agreed, sst_hf.load(teach_decisions(self.study, self.base).folder)
            scoring.rescore(self.study, self.model)
            self.note()

    def threshold(self):
        manifest = replace(self.model.manifest, review_threshold=self.chance.choice([0.5, 0.8, 0.98]))
        self.model = replace(self.model, manifest=manifest)
        scoring.rescore(self.study, self.model)
        self.note()

    def exclude(self):
        if len(self.included()) > 2:
            name = self.chance.choice(self.included())
            self.excluded[name] = self.chance.choice(["slept", "not a native speaker"])
            people.exclude(self.study, name, f"{name} {self.excluded[name]}")

    def include(self):
        if self.excluded:
            people.include(self.study, self.excluded.popitem()[0])

    def withdraw(self):
        if len(self.included()) > 2 and not self.taught:
            name = self.chance.choice(self.everyone)
            withdrawal.withdraw(self.study, name)
            self.withdrawn, self.rows = self.withdrawn + 1, [row for row in self.rows if row[0] != name]
            self.excluded.pop(name, None)
            self.note()
            self.ratings = {text: given for text, given in self.ratings.items() if text in self.scores}
            self.blind = {text: raters for text, raters in self.blind.items() if text in self.scores}

    def blanks(self):
        self.zero_blanks = not self.zero_blanks
        self.study.configure(blanks="zero" if self.zero_blanks else None)

    def included(self):
        return [name for name in self.everyone if name not in self.excluded]

    def included_rows(self):
        return [row for row in self.rows if row[0] not in self.excluded]

    def claims(self):
        """Each phrase, with whether the paragraph must have it or must not."""
        rows = self.included_rows()
        texts, flagged = {row[2:] for row in rows}, [row for row in rows if row in self.ever_flagged]
        reviewed, decided = (sum(row[2:] in self.ratings for row in some) for some in (flagged, rows))
        raters = {rater for text in texts for rater in self.ratings.get(text, ())}
        disputed = [row[2:] for row in rows if len(set(self.ratings.get(row[2:], {}).values())) > 1]
        released = sum(row[2:] not in self.ratings and row not in self.flagged for row in flagged)
        totals, blanks = Counter(), Counter(row[:2] for row in rows if not row[3])
        for row in rows:
            totals[row[:2]] += next(iter(self.ratings.get(row[2:], {}).values()), self.scores[row[2:]])
        complete = [protocol for protocol in totals if self.zero_blanks or blanks[protocol] < 5]
        earliest = pd.Series(
            {name: totals[name, session] for name, session in sorted(complete)}, dtype=float
        )  # pre sorts last
        both = [self.ratings[text] for text in texts if {"Aoki", "Baba"} <= self.blind.get(text, set())]
        pair = f"blind (n = {len(both)}), their exact agreement was "
        pair += f"{np.mean([given['Aoki'] == given['Baba'] for given in both or [{'Aoki': 0, 'Baba': 0}]]):.1%}"
        return {
            f"(N = {len(self.everyone)})": True,
            f"further {self.withdrawn} withdrew": self.withdrawn > 0,
            f"We excluded {len(self.excluded)} ": bool(self.excluded),
            **{f"… {reason}, n = {count}": True for reason, count in Counter(self.excluded.values()).items()},
            f"which gave {len(totals)} protocols": len(totals) > len(self.included()),
            f"Of {len(rows)} answers, the flagged ones (n = {len(flagged)}) were all": 0 < reviewed == len(flagged),
            f"(n = {len(flagged)}) kept the model's score without review": reviewed == 0 < len(flagged),
            f"{len(flagged)} were flagged; raters reviewed {reviewed} of": 0 < reviewed < len(flagged),
            f"the rest (n = {len(flagged) - reviewed}) kept": 0 < reviewed < len(flagged),
            f"{released} had ceased to be flagged": released > 0,
            f"{'one rater' if len(raters) == 1 else f'{len(raters)} raters'} scored {decided} of": decided > 0,
            "the model's scores alone": not decided,
            "sent back for review": bool(disputed),
            f"not settled (n = {len(disputed)} answers, {len(set(disputed))} distinct)": bool(disputed),
            pair: bool(both),
            f"raters had reviewed (n = {len(self.taught)})": bool(self.taught),
            f"({self.model.identity})": True,
            f"Blank answers (n = {blanks.total()})": True,
            "however many": self.zero_blanks,
            f"{len(totals) - len(complete)} received no total": len(complete) < len(totals),
            f"was {earliest.mean():.2f} (SD = {earliest.std():.2f}, n = {len(earliest)})": len(earliest) > 1,
        }


@pytest.mark.parametrize("seed", range(int(os.environ.get("SST_HF_HISTORIES", 3))))
def test_the_paragraph_is_true_after_every_step(model, tmp_path, seed):
    lab = Lab(tmp_path / "s.sqlite", model, seed)
    steps = lab.chance.sample(STEPS, len(STEPS))
    for number, step in enumerate(steps, 1):
        getattr(lab, step)()
        result = outcome(lab.study)
        found = Statistics.of(result)
        english, japanese = (methods(result, found, language) for language in ("en", "ja"))
        for phrase, is_true in lab.claims().items():
            assert (phrase in english) == is_true, (steps[:number], phrase, english)
        assert sorted(re.findall(r"\d+", english)) == sorted(re.findall(r"\d+", re.sub(UNCOUNTED, "", japanese)))
        assert not re.search(r"B\d+X|Aoki|Baba|Chiba|\bnan\b|None", english + japanese)

        stated = "exact agreement with the model was" in english
        if lab.audited is None or (lab.audited["knew"] and lab.audited["people"] <= set(lab.included())):
            assert not stated
        elif not lab.audited["knew"] and lab.audited["people"] <= set(lab.included()):
            rows, whole = (
                set(lab.included_rows()),
                f"a random sample of {lab.audited['size']} of the study's" in english,
            )
            assert stated and whole != ("from part of the data" in english), (steps[:number], english)
            if not rows <= lab.audited["stored"] or rows <= lab.audited["rows"]:  # else someone was included again
                assert whole == (rows <= lab.audited["rows"]), (steps[:number], english)
