title: Estimators and least squares
# due: 2027-03-05 17:00
exercises:
  - iterated-expectations
  - variance-unbiasedness
  - simple-ols-by-hand
  - r-squared
  - ols-geometry
  - ols-matrix-function
  - linear-projection
