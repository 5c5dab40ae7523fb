# The figures that the text of Oka, Kusumi & Utsumi (2024) gives, by condition and measure.
figures:
  exp1-responses-same-pair: {accuracy: 0.723}
  exp1-responses-different-pair: {accuracy: 0.473}
  exp1-criteria-same-pair: {accuracy: 0.630}
  exp1-criteria-different-pair: {accuracy: 0.548}
  exp1-combination-same-pair: {accuracy: 0.828, precision_weighted: 0.828, recall_weighted: 0.828}
  exp1-combination-different-pair: {accuracy: 0.814}
  exp2-responses: {
    accuracy: 0.800, fleiss_kappa: 0.633, recall_weighted: 0.800,
    precision_0: 0.47, recall_0: 0.12, f1_0: 0.19,
    precision_1: 0.78, recall_1: 0.85, f1_1: 0.82,
    precision_2: 0.83, recall_2: 0.88, f1_2: 0.85,
  }
  exp2-criteria: {accuracy: 0.570, fleiss_kappa: 0.312}
  exp2-combination: {accuracy: 0.790, fleiss_kappa: 0.627, precision_weighted: 0.780}
  curve-0: {accuracy: 0.570}
  curve-50: {accuracy: 0.75}
  curve-100: {accuracy: 0.790}

# Not stated, but fixed by the averages over conditions that are.
derived: [exp1-responses-same-pair, exp1-responses-different-pair, exp1-criteria-different-pair]

raters_kappa: {pilot: 0.67, study1: 0.72}
curve_answers: 1219 # at 100%
