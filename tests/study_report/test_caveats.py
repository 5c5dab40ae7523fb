"""What is said of a model that learnt as it went, and of a figure beyond its usual range."""

from sst_hf import columns
from sst_hf.reports.evaluation import describe_evaluation
from sst_hf.reports.study.report import study_report
from sst_hf.scoring.evaluation import evaluate
from sst_hf.studies import adding, learning
from sst_hf.studies.outcome import outcome
from sst_hf.training.lexical.refit import first_model
from tests.app.made_up import participants
from tests.own_test.made_up import START, decide, made_up
from tests.study_report.pages import paragraph


def test_refits_are_summed_up_and_claim_no_accuracy(tmp_path):
    answers = made_up(60)[columns.ANSWER]
    answers["age"] = (20 + answers["participant"].factorize()[0]).astype(str)
    study = adding.start(tmp_path / "s.sqlite", "s", answers, first_model(START))
    assert "not independent of the final ones" not in study_report(outcome(study), "en")
    for _ in range(2):
        decide(study, learning.deal(study))
        learning.refit(study, START)
    page = study_report(outcome(study), "en")
    assert "(refits, n = 2), last on 50 distinct answers. Its accuracy had not been established" in paragraph(page)
    assert "not independent of the final ones" in page
    assert "Oka" not in page and "agreement with" not in paragraph(page)


def test_a_prmse_above_one_is_explained(model):
    scored = model.score_answers(participants(4))
    score, apart = scored["model_score"], ((scored["model_score"] == 1) & (scored.index % 3 == 0)).astype(int)
    for rater2, is_odd in ((score - apart, True), (score + apart, False)):
        rated = scored.assign(human_score=score, rater1=score + apart, rater2=rater2)
        assert ("PRMSE is above 1" in describe_evaluation(evaluate(rated, model.instrument), (0, 1, 2))) == is_odd
