title: Random variables and their moments
# due: 2027-03-05 17:00
exercises:
  - discrete-moments
  - continuous-density
  - linear-combinations
  - sample-moments
  - joint-table-conditional-expectation
