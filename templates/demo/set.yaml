title: A tour of the course
exercises:
  - ar1-moments
  - joint-table-conditional-expectation
  - variance-unbiasedness
  - rescaling-effects
  - f-test-by-hand
  - multiple-regression
  - breusch-pagan
  - planted-key
