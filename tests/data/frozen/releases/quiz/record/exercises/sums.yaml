title: Every answer type
scenarios:
  - {kind: high, values: [1, 2], text: "A sample of << n >> firms."}
  - {kind: low, values: [3, 4], text: "A sample of << n >> towns."}
draw:
  case: choice(scenarios)
  n: integer(12, 30)
  a: uniform(2, 9, step=0.01)
  b: uniform(11, 19, step=0.01)
  _x: normal(10, 2, size=n)
  data: |
    pd.DataFrame({"x": _x, "z": normal(0, 1, size=n), "y": np.round(1 + 2 * _x + normal(0, 1, size=n), 3)})
let:
  fit: ols("y ~ x + z", data)
given: [data]
figures:
  scatter:
    alt: A scatter plot of y on x
    code: ax.scatter(data.x, data.y)
prompt: |
  << case.text >> Let $a = << a >>$ and $b = << b >>$.

  << figures.scatter >>

  << {"a": [a], "b": [b]} | table >>
parts:
  ratio:
    ask: Find $b/a$.
    answer: b / a
    range: [0, inf]
    mistakes:
      - {name: inverted, answer: a / b, feedback: You divided the other way., credit: 0.5}
    explain: $<< b >> / << a >> = << ratio | num >>$
  scaled:
    ask: Multiply that by $n$.
    answer: times(ratio, n)
  large:
    ask: Is the product above 55?
    type: boolean
    answer: scaled > 55
  df:
    ask: How many residual degrees of freedom does the regression of y on x and z have?
    type: integer
    answer: fit.df_resid
  kind:
    ask: Firms are high and towns are low. Which is this?
    type: choice
    options: {high: High, low: Low, no: Neither}
    answer: case.kind
  even:
    ask: Which are even?
    type: choices
    options: {two: Two, three: Three, four: Four, five: Five}
    answer: [two, four]
  params:
    ask: Find the intercept and the slopes on x and z.
    type: array
    answer: fit.params
    tolerance: {decimals: 3}
  shrunk:
    ask: Write $(n-1)\sigma^2/n$.
    type: expression
    symbols: {n: [2, 30], sigma2: [1, 5]}
    answer: (n - 1) / n * sigma2
    mistakes:
      - {name: inverted, answer: n / (n - 1) * sigma2}
  at_n:
    ask: Evaluate it at your $n$ and $\sigma^2 = a$.
    answer: shrunk(n=n, sigma2=a)
  total:
    ask: Write a function that sums the products of two vectors.
    type: function
    arguments:
      _n: integer(3, 6)
      u: normal(0, 1, size=_n)
      v: normal(0, 1, size=_n)
    answer: u @ v
    mistakes:
      - {name: no-products, answer: u.sum() * v.sum()}
  comment:
    ask: Comment.
    type: text
    rubric:
      - {points: 1, text: Names the slope of << params.x | num >>.}
      - {points: 1, text: Gives its units.}
  plot:
    ask: Plot y.
    type: figure
code: |
  import matplotlib.pyplot as plt
  import statsmodels.formula.api as smf

  ratio = << b >> / << a >>
  scaled = ratio * len(data)
  large = scaled > 55
  result = smf.ols("y ~ z + x", data).fit()
  df = result.df_resid
  params = result.params
  shrunk = "σ²(n-1)/n"
  at_n = (len(data) - 1) / len(data) * << a >>
  def total(u, v):
      return sum(u * v)
  comment = "The slope is about two."
  plot, ax = plt.subplots(figsize=(1, 1))
  ax.plot(data.y)
