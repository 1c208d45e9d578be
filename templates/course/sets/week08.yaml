title: Heteroskedasticity
# due: 2027-03-05 17:00
exercises:
  - heteroskedasticity-consequences
  - breusch-pagan
  - white-test
  - robust-standard-errors
  - weighted-least-squares
