import numpy as np
import pytest
from sklearn import metrics as reference

from sst_hf.statistics import agreement as metrics

SCALE = (0, 1, 2)


@pytest.mark.parametrize("seed", range(4))
def test_measures_agree_with_scikit_learn(seed):
    random = np.random.default_rng(seed)
    truth = random.integers(0, 3, 200)
    predicted = np.where(random.random(200) < 0.6, truth, random.integers(0, 3, 200)).clip(seed % 2)
    found = metrics.agreement(truth, predicted, SCALE).to_json()
    assert found["confusion"] == reference.confusion_matrix(truth, predicted).tolist()
    assert found["accuracy"] == pytest.approx(reference.accuracy_score(truth, predicted))
    assert found["cohen_kappa"] == pytest.approx(reference.cohen_kappa_score(truth, predicted))
    assert found["quadratic_kappa"] == pytest.approx(reference.cohen_kappa_score(truth, predicted, weights="quadratic"))
    for average in ("macro", "weighted"):
        expected = reference.precision_recall_fscore_support(truth, predicted, average=average, zero_division=0)
        assert [found[f"{name}_{average}"] for name in ("precision", "recall", "f1")] == pytest.approx(expected[:3])


def test_fleiss_kappa_pools_the_raters():
    # Observed agreement 3/4; pooled shares 3/8 and 5/8 give a chance agreement of 34/64.
    assert metrics.agreement([0, 0, 1, 1], [0, 1, 1, 1], SCALE).measures["fleiss_kappa"] == pytest.approx(14 / 30)


def test_kappa_of_one_class_is_undefined():
    assert metrics.agreement([1, 1], [1, 1], SCALE).measures["cohen_kappa"] is None


def test_scores_off_the_scale_are_refused():
    with pytest.raises(ValueError, match="among"):
        metrics.agreement([0, 1.5], [0, 1], SCALE)


def test_intervals_resample_people_not_rows():
    people = np.repeat(np.arange(20), 20)
    truth, predicted = np.ones(400), people % 2  # each person is all right or all wrong
    by_person, by_row = (
        np.ptp(metrics.agreement(truth, predicted, SCALE, groups).intervals["accuracy"])
        for groups in (people, np.arange(400))
    )
    assert by_row == pytest.approx(2 * 1.96 * 0.5 / 400**0.5, rel=0.15)
    assert by_person == pytest.approx(2 * 1.96 * 0.5 / 20**0.5, rel=0.15)


def test_prmse_sees_through_rater_noise():
    random = np.random.default_rng(0)
    true = random.normal(size=20_000)
    first, second = true + random.normal(0, 0.7, (2, 20_000))
    assert metrics.prmse(first, second, true) == pytest.approx(1, abs=0.03)
    assert metrics.prmse(first, second, true + random.normal(0, 0.5, 20_000)) == pytest.approx(0.75, abs=0.03)
