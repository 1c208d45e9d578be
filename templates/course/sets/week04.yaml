title: Properties of least squares
# due: 2027-03-05 17:00
exercises:
  - independence-vs-correlation
  - gauss-markov-assumptions
  - ols-unbiasedness
  - {pick: 1, from: [blue-linear-estimators, ols-covariance-matrix], points: 7}
  - multiple-regression
  - omitted-variable-bias
  - rescaling-effects
