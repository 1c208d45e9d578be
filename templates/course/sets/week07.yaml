title: Dummy variables and collinearity
# due: 2027-03-05 17:00
exercises:
  - dummy-intercept
  - exact-percentage-effect
  - dummy-trap
  - multicollinearity
  - dummy-interaction
  - {pick: 1, from: [seasonality, event-study], points: 8}
