title: Testing hypotheses
# due: 2027-03-05 17:00
exercises:
  - state-hypotheses
  - {pick: 1, from: [t-test, p-values], points: 6}
  - confidence-interval
  - f-test-by-hand
  - {pick: 1, from: [read-regression-output, f-test-from-r-squared], points: 7}
  - {pick: 1, from: [restricted-model, reparameterisation, fama-french], points: 9}
  - {pick: 1, from: [normal-quadratic-form, wald-test], points: 8}
