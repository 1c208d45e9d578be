title: Functional form, model choice and prediction
# due: 2027-03-05 17:00
exercises:
  - log-interpretation
  - simple-and-log-returns
  - quadratic-effects
  - information-criteria
  - prediction-intervals
  - log-retransformation
