"""The statistics against R's psych package, and the export as R reads it."""

import os
import re
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from sst_hf.reports.study.statistics import Statistics
from sst_hf.statistics.agreement import agreement
from sst_hf.statistics.comparisons import group_difference, retest
from sst_hf.statistics.reliability import reliability
from sst_hf.studies import adding, people
from sst_hf.studies.outcome import outcome
from sst_hf.studies.workbook.exporting import export
from tests.study_report.pages import two_sessions

PSYCH = """
library(psych)
show <- function(file, ...) cat("=", file, c(...), "\n")
for (file in list.files(pattern = "^items")) {
  x <- read.csv(file)
  a <- alpha(x, warnings = FALSE)$total$raw_alpha
  ends <- alpha.ci(a, nrow(x), ncol(x))
  show(file, a, ends$lower.ci, ends$upper.ci, omega(x, nfactors = 1, flip = FALSE, plot = FALSE)$omega.tot)
}
for (file in list.files(pattern = "^sessions")) {
  x <- read.csv(file)
  icc <- ICC(x, lmer = FALSE)$results[2:3, c("ICC", "lower bound", "upper bound")]
  r <- cor.test(x[, 1], x[, 2])
  gain <- t.test(x[, 2], x[, 1], paired = TRUE)
  welch <- t.test(x[-(1:5), 2], x[, 1])
  show(file, t(icc), r$estimate, r$conf.int, gain$estimate, gain$conf.int, welch$conf.int)
}
for (file in list.files(pattern = "^raters")) {
  k <- cohen.kappa(read.csv(file))
  show(file, k$kappa, k$weighted.kappa)
}
"""


def run_r(script, folder):
    """The numbers on each line that starts with `=` and a name."""
    (folder / "script.R").write_text(script, encoding="utf-8")
    done = subprocess.run(
        ["Rscript", "script.R"],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
    )
    assert done.returncode == 0, done.stderr
    lines = [line.split() for line in done.stdout.splitlines() if line.startswith("= ")]
    return {name: list(map(float, numbers)) for _, name, *numbers in lines}


def check_against_psych(folder, **kinds):
    for kind, tables in kinds.items():
        for number, table in enumerate(tables):
            pd.DataFrame(np.asarray(table, dtype=int)).to_csv(folder / f"{kind}{number}", index=False)
    theirs = run_r(PSYCH, folder)
    for number, scores in enumerate(kinds["items"]):
        ours = reliability(np.asarray(scores, dtype=float))
        *alpha, omega = theirs[f"items{number}"]
        assert [ours.alpha.value, *ours.alpha.interval] == pytest.approx(alpha, abs=1e-5)
        assert ours.omega.value == pytest.approx(omega, abs=1e-4)
        assert ours.omega.interval[0] < omega < ours.omega.interval[1]
    for number, totals in enumerate(kinds["sessions"]):
        first, second = np.asarray(totals, dtype=float).T
        found = retest(first, second)
        figures = (found.absolute, found.consistency, found.correlation.r, found.gain.points)
        ours = [value for figure in figures for value in (figure.value, *figure.interval)]
        ours += group_difference(first, second[5:]).points.interval
        assert ours == pytest.approx(theirs[f"sessions{number}"], abs=1e-4)
    for number, ratings in enumerate(kinds["raters"]):
        ours = agreement(*np.asarray(ratings, dtype=int).T, (0, 1, 2)).measures
        assert [ours["cohen_kappa"], ours["quadratic_kappa"]] == pytest.approx(theirs[f"raters{number}"], abs=1e-5)


def made_up_scores(people, loadings, seed=0):
    chance = np.random.default_rng(seed)
    noise = chance.normal(size=(people, len(loadings)))
    return np.digitize(chance.normal(size=(people, 1)) * loadings + noise, [-0.9, 0.4]).astype(float)


def test_made_up_data_give_the_figures_of_psych(tmp_path):
    wide, strong = made_up_scores(1200, np.linspace(-0.3, 0.9, 20)), made_up_scores(40, np.full(6, 1.5))
    totals = np.column_stack([wide[:60, ::2].sum(1), wide[:60, 1::2].sum(1) + 1])
    items = [wide, strong, made_up_scores(50, np.full(20, 0.3)), made_up_scores(200, np.array([0.6, 1, 1.4]))]
    check_against_psych(tmp_path, items=items, sessions=[totals, totals[:9]], raters=[strong[:, :2], wide[:, -2:]])


def test_the_real_cohorts_give_the_figures_of_psych(real_answers, tmp_path):
    cohorts = [cohort for _, cohort in real_answers.groupby("cohort")]
    items = [cohort.pivot(index="participant", columns="item", values="human_score") for cohort in cohorts]
    totals = pd.concat([table.sum(axis=1) for table in items[1:]], axis=1, join="inner")
    raters = [cohort[["rater1", "rater2"]].dropna() for cohort in cohorts]
    check_against_psych(tmp_path, items=items, sessions=[totals], raters=raters)


def test_the_intervals_of_omega_and_the_standard_error_hold_the_truth():
    loadings = np.full(8, 0.8)
    truth = reliability(made_up_scores(100_000, loadings, seed=99))
    samples = [reliability(made_up_scores(size, loadings, seed)) for seed in range(20) for size in (80, 2000)]
    for name in ("omega", "sem"):
        value, intervals = getattr(truth, name).value, [getattr(sample, name).interval for sample in samples]
        assert sum(low < value < high for low, high in intervals) >= 35
        assert 3 < np.ptp(intervals[::2], axis=1).mean() / np.ptp(intervals[1::2], axis=1).mean() < 7  # √25


def test_effect_sizes_and_their_noncentral_intervals():
    first, second = np.array([20.0, 24, 25, 27, 30, 31]), np.array([26.0, 27, 31, 30, 36, 33])
    g, t = group_difference(first, second).effect_size, stats.ttest_ind(second, first).statistic
    correction = 1 - 3 / (4 * 10 - 1)
    assert g.value == pytest.approx(t / 3**0.5 * correction, rel=1e-3)
    assert stats.nct.cdf(t, 10, np.array(g.interval) / correction * 3**0.5) == pytest.approx([0.975, 0.025], abs=1e-3)
    dz, t = retest(first, second).gain.effect_size, stats.ttest_rel(second, first).statistic
    assert dz.value == pytest.approx(t / 6**0.5)
    assert stats.nct.cdf(t, 5, np.array(dz.interval) * 6**0.5) == pytest.approx([0.975, 0.025], abs=1e-4)


def test_the_r_lines_in_the_docs_run_on_an_export(model, tmp_path):
    answers = two_sessions(30).assign(**{"語彙 (得点)": "-1.5", "if": "はい"})
    study = adding.start(tmp_path / "s.sqlite", "s", answers, model)
    people.exclude(study, "secret-004", "slept")
    export(study, tmp_path / "scores.csv")
    docs = (Path(__file__).parents[2] / "docs" / "report.md").read_text(encoding="utf-8")
    checks = """
    cat("= figures", nrow(first), reliability$total$raw_alpha, retest$results$ICC[2], "\n")
    plain <- read.csv("scores_items.csv")
    stopifnot(identical(names(plain), read.csv("scores_codebook.csv")$column))
    stopifnot(is.numeric(plain$age), plain$var_if == "はい")
    """
    theirs = run_r(re.search(r"```r\n(.*?)```", docs, re.DOTALL)[1] + checks, tmp_path)

    found = Statistics.of(outcome(study)).findings
    ours = [29, found.sessions["pre"].reliability.alpha.value, found.session_pairs[0].retests["total"].absolute.value]
    assert theirs["figures"] == pytest.approx(ours, abs=1e-5)
