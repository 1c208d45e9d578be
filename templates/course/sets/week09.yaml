title: Serial correlation
# due: 2027-03-05 17:00
exercises:
  - time-series-assumptions
  - residual-ar1-test
  - breusch-godfrey
  - hac-standard-errors
  - fgls-ar1
  - choose-a-remedy
