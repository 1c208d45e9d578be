title: Large samples
# due: 2027-03-05 17:00
exercises:
  - lln-heavy-tails
  - consistency-and-plim
  - clt-standardized-mean
  - ols-consistency
  - asymptotic-variance
