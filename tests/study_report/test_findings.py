"""Sessions, groups, other measures, held-out answers and the export."""

import re
import shlex
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from sst_hf.errors import AmbiguousInputError, InputError
from sst_hf.instrument import SST
from sst_hf.models.training_record import PUBLISHED, training_record
from sst_hf.reports.study import norms
from sst_hf.reports.study.notation import coefficient, decimal
from sst_hf.reports.study.report import study_report
from sst_hf.studies import adding, audit, cards, people
from sst_hf.studies.analysis import safe_name
from sst_hf.studies.decisions import Decision, record
from sst_hf.studies.measures import as_numbers, read_measures
from sst_hf.studies.outcome import outcome, unreviewed
from sst_hf.studies.results import study_tables
from sst_hf.studies.score_table import in_time_order
from sst_hf.training.data import TrainingData
from sst_hf.training.fit import fit
from tests.app.made_up import participants
from tests.study_report.pages import paragraph, rows, text, two_sessions


def test_the_commands_in_the_docs_give_the_authors_results(cli, upstream_folder, tmp_path, monkeypatch):
    docs = (Path(__file__).parents[2] / "docs" / "report.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    for command in re.findall(r"^sst-hf (.* oka\.sqlite .*)", docs, re.MULTILINE):
        words = [upstream_folder / word if word.endswith(".xlsx") else word for word in shlex.split(command)]
        code = cli(*words)[0]  # what it prints has workers' IDs
        assert code == 0, command
    page = (tmp_path / "oka.html").read_text(encoding="utf-8")
    assert re.match(r"Human scores in the file 7\d \.62 ", rows(page, "retest")[-1])
    vocabulary = next(row for row in rows(page, "measures") if row.startswith("Vocab_Check_All 100 "))
    assert re.search(r" \.29 \[[^]]*\] 99$", vocabulary)
    methods = paragraph(page)
    assert "(N = 103)" in methods and "77 took the test more than once, which gave 180 protocols" in methods
    assert "no evidence of validity" in methods and "agreement with the model was" not in methods


def test_the_published_record_and_retest_figures_are_the_cohorts(real_answers):
    assert PUBLISHED.read_text(encoding="ascii").split() == training_record(real_answers, SST, "sst_ja").split()
    totals = real_answers.pivot_table("human_score", "participant", "cohort", "sum")
    gains = (totals["study2"] - totals["study1"]).dropna()
    stored = norms.RETEST_PEOPLE, norms.RETEST_GAIN, norms.RETEST_GAIN_SD
    assert stored == pytest.approx((len(gains), gains.mean(), gains.std()), abs=0.005)


def test_sessions_groups_and_measures_count_people_once(model):
    result = unreviewed("s", two_sessions(), model)
    page = study_report(result, "en")
    totals = result.answers.pivot_table("model_score", "participant", "session", "sum")
    about = result.answers.groupby("participant")[["group", "age"]].first()
    pre, both, valid = totals["pre"], totals.dropna(), totals.drop("secret-001")

    assert rows(page, "reliability")[0].startswith(
        f"Each person's earliest session 24 {pre.mean():.2f} {pre.std():.2f}"
    )
    assert f"Session pre 24 {pre.mean():.2f}" in text(page) and "Without cautioned 23 " in text(page)
    retests = rows(page, "retest")
    assert retests[0].startswith(f"Final scores 22 {coefficient(both.corr().iloc[0, 1])} ")
    assert f" {decimal((both['post'] - both['pre']).mean())} [" in retests[0]
    assert retests[1].startswith(f"Without cautioned 21 {coefficient(valid.corr().iloc[0, 1])} ")
    means = pre.groupby(about["group"]).mean()
    assert rows(page, "differences")[0].startswith(f"patients − controls {decimal(means.diff().iloc[1])} [")
    pre_axis, post_axis, change_axis = re.findall(r'<th><div class="box">(.*?)</div>', page)
    assert pre_axis == post_axis != change_axis
    assert rows(page, "measures")[0].startswith(f"age 24 {coefficient(pre.corr(about['age'].astype(float)))} ")
    assert "(N = 24)" in paragraph(page) and "Without the participants who had a possibly" in paragraph(page)
    assert "<circle" in page and not re.search(r"secret-|わからない|\b(nan|None|inf)\b", page)


@pytest.mark.parametrize("answers", ["空を飛ぶ", "", None])
def test_degenerate_studies_are_reported(model, tmp_path, answers):
    table = two_sessions(6)
    study = adding.start(
        tmp_path / "s.sqlite", "s", table if answers is None else table.assign(response=answers), model
    )
    for name in table["participant"].unique() if answers is None else ():
        people.exclude(study, name, "pilot")
    for blanks in (None, "zero"):
        study.configure(blanks=blanks)
        assert not re.search(r"\b(nan|None|inf)\b", study_report(outcome(study), "ja"))


def test_odd_figures_are_explained(model):
    answers = participants(6)
    good = participants(1, seed=3)["response"].tolist() * 6
    answers["response"] = np.where((answers.index + answers.index // 20) % 2 == 0, good, "色が似ている")
    page = study_report(unreviewed("s", answers, model), "en")
    assert "α is below zero" in page and "ω is not given" in page
    assert "α is below zero" not in study_report(unreviewed("s", participants(40), model), "en")


@pytest.mark.parametrize(
    "order",
    [
        "Pre post follow-up",
        "事前 事後",
        "T1 T2 T10",
        "baseline post1 post2",
        "spring autumn",
        "12/20 1/5",
        "2026-09 2027-01",
    ],
)
def test_sessions_are_ordered_by_their_names_only_where_those_tell(order):
    names = order.split()
    assert in_time_order(names) == names
    assert in_time_order(names[::-1]) == (names[::-1] if names[0] in ("spring", "12/20") else names)


def test_a_labs_own_training_answers_are_no_evidence(model, tmp_path):
    def rated(answers):
        return answers.assign(human_score=model.score_answers(answers)["model_score"])

    old, new = rated(participants(12)), rated(participants(5, "N", seed=5))
    own = fit("lexical", TrainingData(SST, old.drop(index=[3, 50])), assess=False)
    again = old.assign(participant="x" + old["participant"]).sample(frac=1, random_state=0)
    again["response"] = again["response"].mask(again.index % 20 == 7, "直した")

    def methods(answers, scorer=own):
        return paragraph(study_report(unreviewed("s", answers, scorer)))

    assert "no evidence of validity" in methods(again) and "with the model was" not in methods(again)
    mixed = methods(pd.concat([again, new]))
    assert "beforehand (n = 100), exact agreement with the model was" in mixed and "trained from (n = 12)" in mixed
    unrecorded = methods(new, replace(own, manifest=replace(own.manifest, training_record=None)))
    assert "cannot be shown" in unrecorded and "with the model was" not in unrecorded
    assert "made public" not in mixed and re.fullmatch("[0-9a-f -]+", own.manifest.training_record)

    study = adding.start(tmp_path / "s.sqlite", "s", old.drop(columns="human_score"), own)
    audit.draw(study, 30)
    record(study, [Decision(card["id"], 1, "audit") for card in cards.blind(study, "")])
    assert "include the model's training data" in paragraph(study_report(outcome(study)))


def test_a_model_that_was_never_measured_claims_no_accuracy(model):
    unmeasured = replace(model, manifest=replace(model.manifest, review_curve=(), review_threshold=1.0))
    methods = paragraph(study_report(unreviewed("s", participants(3), unmeasured)))
    assert "had not been established" in methods and "agreement" not in methods and "Every answer" in methods
    measured = paragraph(study_report(unreviewed("s", participants(3), model)))
    assert f"{model.manifest.estimate.agreement.accuracy:.1%}" in measured
    assert f"confidence was below {model.manifest.review_threshold:.3f},".replace("0.", ".") in measured


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        ("12|１３|NA||-99|999", [12, 13, None, None, None, None]),
        ("85|99|120", [85, 99, 120]),
        ("-9|3|-2", [-9, 3, -2]),
        ("3,5|4|1,250", [3.5, 4, 1.25]),
        ("71,200|980", [71200, 980]),
        ("007|100", None),
        ("male|female|2", None),
    ],
)
def test_numbers_as_people_type_them(cells, numbers):
    found = as_numbers(pd.Series(cells.split("|"), dtype="str"))
    assert found is None if numbers is None else np.array_equal(found, np.array(numbers, float), equal_nan=True)


def test_measures_are_joined_by_id_from_an_untidy_file(cli, model, tmp_path):
    answers = participants(8, prefix="")
    answers.to_csv(tmp_path / "answers.csv", index=False)
    study = adding.start(tmp_path / "s.sqlite", "s", answers, model)
    totals = outcome(study).answers.groupby("participant")["model_score"].sum()
    lines = [f"{9 - int(name)};{int(name)};山田;{total},5" for name, total in totals.items()][::-1]
    (tmp_path / "m.csv").write_text(
        "\n".join(["語彙検査", "No.;参加者ID;氏名;語彙", *lines, "9;77;佐藤;3"]), encoding="cp932"
    )

    code, printed = cli("review", "measures", study.path, tmp_path / "m.csv")
    assert code == 0 and "for 8 of 8 people" in printed and "no such ID or session: 1" in printed and "氏名" in printed
    assert "山田" not in set(outcome(study).measures["value"])
    for source in ([study.path], [tmp_path / "answers.csv", "--measures", tmp_path / "m.csv"]):
        assert cli("report", *source, "-o", tmp_path / "r.html")[0] == 0
        assert "語彙 8 1.00 " in "|".join(rows((tmp_path / "r.html").read_text(encoding="utf-8"), "measures"))


def test_measures_per_session_and_what_is_refused(model, tmp_path):
    result, path = unreviewed("s", two_sessions(6), model), tmp_path / "m.csv"

    def read(content, **options):
        path.write_text(content, encoding="utf-8")
        return read_measures(path, result, **options).table.to_numpy().tolist()

    assert read("id,time,iq\nsecret-001,PRE,90\nsecret-001,Post,95") == [
        ["secret-001", "pre", "90"],
        ["secret-001", "post", "95"],
    ]
    for content, fault in [
        ("id,iq\nsecret-001,90\nsecret-001,95", "two rows"),
        ("id,session,iq\nsecret-001,1,90", "names none of"),
        ("id,iq\nother,90", "No column"),
        ("id,sex\nsecret-001,f", "0 columns of numbers"),
    ]:
        with pytest.raises(InputError, match=fault):
            read(content)
    with pytest.raises(AmbiguousInputError, match="--measures-id"):
        read("a,b,iq\nsecret-001,secret-002,90")
    assert read("a,b,iq\nsecret-001,secret-002,90", id_column="B") == [["secret-002", "", "90"]]


def test_the_items_table_and_its_codebook(model, tmp_path):
    answers = two_sessions(4).assign(**{"年齢": "41", "性別": "女", "Total": "NA", "item01": "2.5"}, human_score=1)
    answers.loc[:5, "response"] = ""
    study = adding.start(tmp_path / "s.sqlite", "s", answers, model)
    card = cards.find(study, answers["response"][25], answers["item"][25], 1)[0]
    record(study, [Decision(card["id"], (card["model_score"] + 1) % 3, "search")])
    people.exclude(study, "secret-003", "slept")
    tables = study_tables(outcome(study))
    items, codebook = tables["items"], tables["codebook"].set_index("column")

    assert list(codebook.index) == list(items) and len({name.lower() for name in items}) == items.shape[1]
    assert all(re.fullmatch("[A-Za-z][A-Za-z0-9_]*", name) for name in items)
    scores = items[codebook.index[codebook["stands_for"].isin(SST.by_id)]]
    assert codebook.loc["item01", "meaning"].count("鳥 – 飛行機") == 1 and scores.shape == (6, 20)
    assert scores.sum(axis=1, skipna=False).equals(items["total"]) and items["total"].equals(tables["totals"]["total"])
    assert scores.iloc[0].isna().sum() == 6 and items.iloc[0][["model_total", "human_total"]].isna().all()
    assert items["total"][1] != items["model_total"][1] and set(items["human_total"].dropna()) == {20}
    assert items.loc[items["excluded"] == 1, "participant"].tolist() == ["secret-003"]
    by_original = dict(zip(codebook["stands_for"], codebook.index, strict=True))
    assert [items[by_original[name]][0] for name in ("年齢", "性別", "item01")] == [41, "女", 2.5]


def test_names_that_statistics_programs_refuse():
    names = ["with", "2nd try.", "Größe (é)", "x" * 80, "_", "AGE"]
    assert [safe_name(name, {"age"}) for name in names] == [
        "var_with",
        "var_2nd_try",
        "Gro_e_e",
        "x" * 28,
        "var",
        "AGE_2",
    ]
