# The key to `df` is wrong on purpose, so that the class report has one to warn about.
# Change it to n - 2, and run `econgrader grade tour --update-key`.
title: Study and marks (with a key that is wrong on purpose)
draw:
  n: integer(20, 45)
  _hours: uniform(1, 12, step=0.5, size=n)
  data: |
    pd.DataFrame({"hours": _hours, "mark": np.round(45 + 3 * _hours + normal(0, 6, size=n))})
given: [data]
prompt: |
  `data` holds the `hours` of study and the `mark` of << n >> simulated students.
parts:
  df:
    ask: How many residual degrees of freedom has the regression of `mark` on a constant and `hours`?
    type: integer
    answer: n - 1
  plot:
    ask: Plot `mark` against `hours`.
    type: figure
    rubric:
      - {points: 0.5, text: "A scatter plot of all << n >> points, with `hours` along the bottom."}
      - {points: 0.5, text: Both axes are labelled.}
