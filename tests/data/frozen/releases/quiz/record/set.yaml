title: Quiz
due: 2026-03-02 17:00
exercises:
  - sums
  - {pick: 1, from: [f-test-by-hand, multiple-regression], points: 5}
