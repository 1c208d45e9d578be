title: Time series models
# due: 2027-03-05 17:00
exercises:
  - stationarity-white-noise
  - lags-and-differences
  - {pick: 1, from: [ar1-moments, ar2-moments], points: 6}
  - ar-fit-and-forecast
  - random-walk
  - ardl-long-run
  - deterministic-trend
