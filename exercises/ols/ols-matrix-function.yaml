title: Programming OLS in matrix form
week: 3
topics: [ols, matrix-algebra, programming]
chapters: {wooldridge: E, stock_watson: 19}

scenarios:
  - {returns: fitted, text: 'the $n$ fitted values $\hat y$', formula: '\hat y = Xb', code: X @ b, r_code: drop(X %*% b)}
  - {returns: residuals, text: 'the $n$ residuals $\hat u$', formula: '\hat u = y - Xb', code: y - X @ b, r_code: drop(y - X %*% b)}
  - {returns: ssr, text: 'the sum of squared residuals, one number', formula: '\hat u''\hat u = (y - Xb)''(y - Xb)', code: np.sum((y - X @ b)**2), r_code: sum((y - X %*% b)^2)}
  - {returns: slopes, text: 'the $k$ slopes, in the order of the columns and without the intercept', formula: '(b_1, \dots, b_k)', code: "b[1:]", r_code: "b[-1]"}

draw:
  task: choice(scenarios)
  n: integer(50, 80)
  _area: np.clip(normal(140, 35, decimals=0, size=n), 60, None).astype(int)
  _rooms: np.clip(np.round(_area / 42 + normal(0, 0.6, size=n)), 1, 6).astype(int)
  _age: integer(1, 60, size=n)
  _distance: uniform(1, 25, step=0.1, size=n)
  _price: |
    uniform(200, 280) + uniform(1.8, 2.8) * _area + uniform(10, 20) * _rooms
    - uniform(0.9, 1.6) * _age - uniform(4, 7) * _distance + normal(0, 30, size=n)
  data: |
    pd.DataFrame({"price": np.round(_price, 1), "area": _area, "bedrooms": _rooms, "age": _age, "distance": _distance})
  regressors: '["area", *sample(["bedrooms", "age", "distance"], choice([1, 2]))]'
  house: |
    {"area": integer(110, 180), "bedrooms": integer(3, 4), "age": integer(5, 50), "distance": integer(3, 22)}
let:
  columns: np.column_stack([data[name].values for name in regressors])
  design: add_constant(columns)
  prices: data.price.values
  row: np.array([1, *(house[name] for name in regressors)])
  # What the second function returns, for a design matrix whose last k columns are the regressors.
  outcome: |
    lambda y, X, k: (lambda fit: {
        "fitted": fit.fittedvalues, "residuals": fit.resid, "ssr": fit.ssr, "slopes": fit.params[-k:]
    })(ols(y, X))[task.returns]
require:
  - np.abs(estimates) > 0.1
given: [data]

prompt: |
  In the regression $y = X\beta + u$, the OLS estimate $b$ solves the normal equations

  $$X'X\,b = X'y.$$

  Solve them yourself with << software(python="NumPy's ", r="R's ") >>matrix operations, rather than with
  << software(r="`lm`", other="a regression package") >>. Any function that you are asked for must work for any number of
  rows and columns. It will be given << software(python="NumPy arrays, with `y` one-dimensional and", other="a matrix and a vector `y`, with") >> no
  exact collinearity among the columns.

  `data` has << n >> simulated house sales: `price` in thousands
  of dollars, floor `area` in square metres, the number of `bedrooms`, `age` in years and `distance`
  from the city centre in kilometres.

parts:
  solve:
    ask: |
      Write a function of `X` and `y` that returns $b$, one coefficient for each column of `X`. Here
      `X` already has a column of ones.
    type: function
    arguments:
      _n: integer(9, 14)
      _k: integer(1, 3)
      X: add_constant(normal(3, 2, decimals=2, size=(_n, _k)))
      y: np.round(X @ uniform(0.5, 3, size=_k + 1) + normal(0, 1, size=_n), 2)
    answer: ols(y, X).params
    points: 2
    mistakes:
      - name: elementwise-product
        answer: X.T @ y / (X * X).sum(axis=0)
        feedback: |
          `X * X` multiplies element by element, so you have only the diagonal of $X'X$, and each
          column is fitted as if the others were absent.
          << software(python="The matrix product is `X.T @ X`.", r="The matrix product is `t(X) %*% X`.") >>
      - name: elementwise-inverse
        answer: 1 / (X.T @ X) @ X.T @ y
        feedback: |
          `1 / A` and << software(python="`A ** -1`", other="`A^-1`") >> invert each element, which does not invert the matrix.
          << software(python="Use `np.linalg.solve` or `np.linalg.inv`.", r="Use `solve`.") >>
    explain: |
      << software(python="`np.linalg.solve(X.T @ X, X.T @ y)` solves", r="`solve(t(X) %*% X, t(X) %*% y)` solves", other="Solve") >>
      the normal equations. This equals $(X'X)^{-1}X'y$, and is more accurate than forming the inverse.
      << software(python="In NumPy `@` is the matrix product, while `*` works element by element.",
                  r="In R `%*%` is the matrix product, while `*` works element by element.") >>

  regress:
    ask: |
      Write a function of `Z` and `y`, where `Z` is an $n \times k$ << software(python="array", other="matrix") >> of regressors with *no*
      column of ones. It should fit an OLS regression of `y` on an intercept and the columns of `Z`,
      and return << task.text >>.
    type: function
    arguments:
      _n: integer(9, 14)
      _k: integer(2, 3)
      Z: normal(3, 2, decimals=2, size=(_n, _k))
      y: np.round(uniform(4, 9) + Z @ uniform(0.5, 3, size=_k) + normal(0, 1, size=_n), 2)
    answer: outcome(y, add_constant(Z), Z.shape[1])
    points: 2
    mistakes:
      - name: constant-left-out
        answer: outcome(y, Z, Z.shape[1])
        feedback: |
          Your regression has no intercept, so it is forced through the origin. Join a column of ones
          to `Z` first<< software(python=", for example with `np.column_stack`", r=", for example with `cbind`") >>.
      - name: summed-before-squaring
        answer: 0
        when: task.returns == "ssr"
        feedback: With an intercept, the residuals always sum to zero. Square each one first, and then add them up.
      - like: fitted-minus-actual
        answer: -ols(y, add_constant(Z)).resid
        when: task.returns == "residuals"
    explain: |
      Put a column of ones in front of `Z` to make $X$, solve the normal equations for $b$, and
      return $<< task.formula >>$.

  moments:
    ask: |
      Now consider the regression of `price` on an intercept,
      <% for name in regressors %>`<< name >>`<< "" if loop.last else " and " if loop.revindex == 2 else ", " >><% endfor %>,
      with the columns of $X$ in that order. Find the vector $X'y$.
    type: array
    answer: fitted_values(design.T, prices)
    tolerance: {sigfigs: 6}
    mistakes:
      - name: averages-for-sums
        answer: moments / n
        feedback: These are averages. Each element of $X'y$ is a sum over the houses.
        credit: 0.5
    explain: |
      Each element is one column of $X$ times $y$, summed over the houses. The column of ones gives
      the sum of the prices.
      $$X'y = << moments | matrix(8) >>$$

  estimates:
    ask: Find $b$ for that regression, in the same order.
    type: array
    answer: pd.Series(ols(prices, design).params, ["Intercept", *regressors])
    points: 2
    mistakes:
      - name: elementwise-product
        answer: design.T @ prices / (design * design).sum(axis=0)
        feedback: You used only the diagonal of $X'X$. Its other elements allow for the overlap between the columns.
      - name: elementwise-inverse
        answer: 1 / (design.T @ design) @ design.T @ prices
        feedback: You inverted each element of $X'X$, which does not invert the matrix. << software(python="Use `np.linalg.solve`.", r="Use `solve`.") >>
    explain: |
      $$b = (X'X)^{-1}X'y = << np.dot(design.T, design) | matrix(8) >>^{-1} << moments | matrix(8) >> = << estimates.values | matrix(5) >>$$

  prediction:
    ask: |
      Use that regression to predict the price, in thousands of dollars, of a house with
      <% for name in regressors %>`<< name >>` equal to << house[name] >><< "" if loop.last else " and " if loop.revindex == 2 else ", " >><% endfor %>.
    answer: dot_product(row, estimates)
    tolerance: {rel: 0.005}
    range: [0, inf]
    mistakes:
      - name: intercept-left-out
        answer: dot_product(row[1:], estimates.values[1:])
        feedback: The new house needs a 1 for the intercept, like every row of $X$.
    explain: |
      Multiply the house's row of regressors, with its leading 1, by $b$:
      $$<< estimates.values[0] | num(5) >><% for name in regressors %> << estimates[name] | num(5) | signed >> \times << house[name] >><% endfor %> = << prediction | num >>.$$

code: |
  def solve(X, y):
      return np.linalg.solve(X.T @ X, X.T @ y)

  def regress(Z, y):
      X = np.column_stack([np.ones(len(y)), Z])
      b = solve(X, y)
      return << task.code >>

  X = np.column_stack([np.ones(len(data)), data[<< regressors >>]])
  y = data["price"].to_numpy()
  moments = X.T @ y
  estimates = solve(X, y)
  prediction = np.array(<< row >>) @ estimates

r_code: |
  # This name hides R's own solve, which is still there as base::solve.
  solve <- function(X, y) {
    if (nrow(X) == ncol(X)) return(base::solve(X, y))  # so that other questions can still use it
    drop(base::solve(t(X) %*% X, t(X) %*% y))
  }

  regress <- function(Z, y) {
    X <- cbind(1, Z)
    b <- base::solve(t(X) %*% X, t(X) %*% y)
    << task.r_code >>
  }

  X <- model.matrix(~ << regressors | join(" + ") >>, data = data)  # with a column of ones
  moments <- t(X) %*% data$price
  estimates <- solve(X, data$price)
  prediction <- sum(c(<< row | join(", ") >>) * estimates)

r_routes:
  lm: |
    fit <- lm(price ~ << regressors | join(" + ") >>, data = data)
    estimates <- coef(fit)
    prediction <- sum(c(<< row | join(", ") >>) * estimates)
