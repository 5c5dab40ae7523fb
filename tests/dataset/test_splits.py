from itertools import combinations

import pandas as pd
import pytest

from sst_hf.corpus import splits
from sst_hf.corpus.splits import CONFIGS, PAIRINGS, SOURCES, Corpus, split, train_test_pairs
from sst_hf.errors import InputError
from sst_hf.training.splits import training_data
from tests.dataset.made_up import made_up_corpus


@pytest.fixture(scope="module")
def real(real_answers, real_rubric):
    return Corpus.from_tables(real_answers, real_rubric)


@pytest.fixture(scope="module", params=[0, 1, "real"])
def corpus(request):
    return request.getfixturevalue("real") if request.param == "real" else made_up_corpus(request.param)


def texts(rows, origin="answer"):
    rows = rows[rows["origin"] == origin]
    return sorted(zip(rows["item"], rows["response"], strict=True))


def people(rows):
    return set(rows["participant"].dropna())


def test_default_puts_each_person_in_one_split_and_loses_no_answer(corpus):
    parts = split(corpus, "default")
    assert all(people(rows) for rows in parts.values())
    assert not any(people(one) & people(other) for one, other in combinations(parts.values(), 2))
    assert texts(pd.concat(parts.values())) == texts(corpus.answers)
    assert texts(parts["train"], "criterion") == texts(corpus.criteria, "criterion")


def test_folds_by_participant_test_everyone_once_and_never_on_a_training_person(corpus):
    pairs = train_test_pairs(split(corpus, "by-participant"))
    assert len(pairs) == 5
    assert not any(people(train) & people(test) for train, test in pairs)
    assert texts(pd.concat(test for _, test in pairs)) == texts(corpus.answers)


@pytest.mark.parametrize("pairing", PAIRINGS)
def test_experiment_1_tests_each_distinct_answer_once_and_never_trains_on_it(corpus, pairing):
    by_source = [train_test_pairs(split(corpus, f"exp1-{source}-{pairing}")) for source in SOURCES]
    for pairs in by_source:
        assert [texts(test) for _, test in pairs] == [texts(test) for _, test in by_source[0]]
        assert texts(pd.concat(test for _, test in pairs)) == sorted(set(texts(corpus.cohort("pilot"))))
        for train, test in pairs:
            assert not set(texts(train)) & set(texts(test))
            if pairing == "same-pair":
                assert set(test["item"]) == set(train["item"]) == set(corpus.answers["item"])
            else:
                assert not set(test["item"]) & set(train["item"])


def test_a_test_pairs_criteria_do_not_slip_in_as_pseudo_zeros(corpus):
    for train, _ in train_test_pairs(split(corpus, "exp1-combination-different-pair")):
        by_origin = train.groupby("origin")["response"].agg(set)
        assert by_origin["pseudo-zero"] <= by_origin["criterion"]


@pytest.mark.parametrize("pairing", PAIRINGS)
def test_the_literal_reading_trains_on_every_test_answer(corpus, pairing):
    for train, test in train_test_pairs(splits.experiment1(corpus, "combination", pairing, literal=True)):
        assert splits.found_in(test, train).all()


def test_pseudo_zeros_are_half_as_many_and_never_the_items_own_criteria(corpus):
    rows = split(corpus, "exp2-criteria")["train"]
    zeros = rows[rows["origin"] == "pseudo-zero"]
    assert set(zeros["score"]) == {0}
    assert zeros.groupby("item").size().to_dict() == (corpus.criteria.groupby("item").size() // 2).to_dict()
    assert not set(texts(rows, "pseudo-zero")) & set(texts(rows, "criterion"))
    assert (zeros["word1"] + "-" + zeros["word2"] == zeros["item"]).all()


def test_each_source_trains_on_its_own_kind_of_row(corpus):
    responses, criteria, combination = (split(corpus, f"exp2-{source}")["train"] for source in SOURCES)
    assert set(responses["cohort"]) == {"pilot"}
    assert set(criteria["origin"]) == {"criterion", "pseudo-zero"}
    assert not combination.duplicated(["item", "response"]).any()
    assert splits.found_in(pd.concat([responses, criteria]), combination).all()


def test_splits_are_seeded():
    first, second = made_up_corpus(), made_up_corpus()
    for config in CONFIGS:
        assert splits.content_hash(split(first, config).values()) == splits.content_hash(split(second, config).values())


def test_an_unknown_config_lists_the_real_ones():
    with pytest.raises(InputError, match="exp2-responses"):
        split(made_up_corpus(), "exp3")


def test_training_data_makes_pseudo_zeros_criteria_that_earn_nothing():
    rows = split(made_up_corpus(), "exp2-combination")["train"]
    data, origins = training_data(rows), rows["origin"].value_counts()
    assert len(data.answers) == origins["answer"]
    assert (data.rubric["points"] == 0).sum() == origins["pseudo-zero"]
    assert (data.rubric["points"] > 0).sum() == origins["criterion"]


def test_the_real_counts_are_the_papers(real):
    sizes = {config: [len(rows) for rows in split(real, config).values()] for config in CONFIGS}
    assert sizes["exp2-responses"] == [1600, 1309]
    assert sizes["exp2-criteria"] == [616, 1309]
    assert sizes["exp2-combination"] == [1719, 1309]
    assert sizes["retest"] == [1600 + 2000 + 413, 1130]
    assert sizes["rubric"] == [413]
    pairs = train_test_pairs(split(real, "exp1-combination-same-pair"))
    assert sum(splits.found_in(test, train).sum() for train, test in pairs) == 115  # all of them equal a criterion
