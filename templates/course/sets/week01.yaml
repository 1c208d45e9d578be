title: Data, questions and probability
# due: 2027-03-05 17:00
exercises:
  - data-structures
  - predictive-or-causal
  - regression-vocabulary
  - probability-rules
