# The text of the results pages. In a table, the first `labels` columns (two, unless given) hold names and not numbers.
# Columns that depend on the run, such as one for each model, follow those of `header`.
title: "Scoring the Japanese Semantic Similarity Test: results"
key: >-
  The paper is Oka, Kusumi & Utsumi (2024), doi:10.1038/s41598-024-56743-6, whose authors collected and scored the
  answers. Its rows hold the figures that its text gives; * marks one derived from its averages.
  ± is the standard deviation over folds. Brackets are 95% intervals, bootstrapped by participant.
  P is precision and R is recall. † marks a model that gave every answer the same score in at least one fold.
equal_to_criterion: In the same-pair conditions that train on the rubric, {count} of them equal a criterion.
tables:
  overview:
    title: Overview
    note: >-
      Accuracy, and for Experiment 2 Fleiss' κ. The model named lexical also learns from model-written examples,
      made from the rubric and the scoring guide, so its responses conditions are not responses alone;
      lexical-no-examples learns from the condition's rows only. Every model but a judge is followed by the
      project's rules for answers that earn 0. The literal conditions have the test answers in training.
    header: [Condition]
    labels: 1
  raters:
    title: The raters' agreement
    note: On the answers that both raters scored.
    header: [Cohort, Answers, Agreement, Fleiss' κ, Paper's κ]
    labels: 1
  experiment1:
    title: Experiment 1 (Table 3)
    note: Means over five folds of the pilot's distinct answers. No test answer is among the training answers.
    header: [Condition, Model, Accuracy, P macro, R macro, F1 macro, P weighted, R weighted, F1 weighted]
  literal:
    title: "Diagnostic: the combination, read literally"
    note: >-
      As the paper words its combination conditions, training holds all responses, the test fold's too. The
      literal column does that on purpose: it measures memory, and says nothing about new answers.
    header: [Condition, Model, Leak-free, Literal, Paper]
  experiment2:
    title: Experiment 2 (Table 4)
    note: Trained on the pilot, the rubric or both, and tested on Study 1's distinct answers.
    header: [Condition, Model, Accuracy, Fleiss' κ, P macro, R macro, F1 macro, P weighted, R weighted, F1 weighted]
  confusion:
    title: Confusion (Table 5)
    note: Experiment 2's responses condition.
    header: [Model, Human score, Given 0, Given 1, Given 2, Precision, Recall, F1]
  fair_comparison:
    title: Experiment 2, on new texts and beside the raters
    note: >-
      New texts are the test answers that equal no training answer or criterion. The three κ are Fleiss',
      on the same rows: the test answers that both raters scored.
    header: [Condition, Model, New texts, Accuracy, Double-scored, κ raters, κ with 1st, κ with 2nd]
  curve:
    title: Learning curve (Figure 1)
    note: Accuracy on Study 1's distinct answers, from the criteria and a random share of the pilot's distinct ones.
    header: [Model]
    labels: 1
  cold_start:
    title: Cold start
    note: >-
      A model learns from the rubric alone and scores the pilot. Some distinct answers then get their human
      scores, and it is refitted once. Accuracy on Study 1's distinct answers. Random is a mean of three draws.
    header: [Model, Answers chosen]
  others:
    title: Beyond the paper
    note: >-
      rubric-alone: the criteria, tested on Study 1. retest: the pilot, Study 1 and the rubric, tested on Study 2,
      whose people mostly took Study 1. dropped-pairs: their key in the scoring guide, tested on the pilot, from
      which that key was written. mind-ca: English answers by children, in folds of a tenth of the children
      (Kovatchev et al., 2020, CC BY 4.0). The last column is the accuracy of always giving the commonest score.
    header: [Condition, Model, Folds, Answers, Accuracy, Fleiss' κ, Commonest score]
  models:
    title: Models
    note: The settings behind each name.
    header: [Model, Settings]
