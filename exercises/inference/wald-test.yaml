title: Writing a Wald test
week: 5
topics: [inference, hypothesis-tests, f-test, programming]
chapters: {wooldridge: E, stock_watson: 19}

# `truth` is a set of slopes that satisfies the null. R's first column is the intercept's.
scenarios:
  - text: returns to scale are constant, and labour and capital have the same elasticity
    math: '\beta_1 + \beta_2 + \beta_3 = 1, \quad \beta_1 = \beta_2'
    R: [[0, 1, 1, 1], [0, 1, -1, 0]]
    r: [1, 0]
    truth: [0.27, 0.27, 0.46]
  - text: returns to scale are constant, and the elasticity of materials is one half
    math: '\beta_1 + \beta_2 + \beta_3 = 1, \quad \beta_3 = 0.5'
    R: [[0, 1, 1, 1], [0, 0, 0, 1]]
    r: [1, 0.5]
    truth: [0.3, 0.2, 0.5]
  - text: "each elasticity equals that input's share of costs"
    math: '\beta_1 = 0.35, \quad \beta_2 = 0.2, \quad \beta_3 = 0.45'
    R: [[0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]
    r: [0.35, 0.2, 0.45]
    truth: [0.35, 0.2, 0.45]
  - text: "returns to scale are constant, and labour's elasticity is twice that of capital"
    math: '\beta_1 + \beta_2 + \beta_3 = 1, \quad \beta_1 = 2\beta_2'
    R: [[0, 1, 1, 1], [0, 1, -2, 0]]
    r: [1, 0]
    truth: [0.4, 0.2, 0.4]
  - text: "the elasticities of labour and capital are those of an earlier study"
    math: '\beta_1 = 0.4, \quad \beta_2 = 0.25'
    R: [[0, 1, 0, 0], [0, 0, 1, 0]]
    r: [0.4, 0.25]
    truth: [0.4, 0.25, 0.38]
  - text: "returns to scale are constant, labour's elasticity is 0.3, and that of materials is the sum of the other two"
    math: '\beta_1 + \beta_2 + \beta_3 = 1, \quad \beta_1 = 0.3, \quad \beta_3 = \beta_1 + \beta_2'
    R: [[0, 1, 1, 1], [0, 1, 0, 0], [0, -1, -1, 1]]
    r: [1, 0.3, 0]
    truth: [0.3, 0.2, 0.5]

draw:
  claim: choice(scenarios)
  n: integer(60, 160)
  level: choice([1, 5, 10])
  _inputs: 3 + 0.8 * rng.normal(size=(n, 1)) + 0.6 * rng.normal(size=(n, 3))
  _X: add_constant(_inputs)
  cov: np.round(ols_covariance(matrix_inverse(_X.T @ _X), uniform(0.05, 0.09)), 6)
  # The sampling error is scaled so that W falls on either side of the critical value.
  _R: np.array(claim.R)
  _noise: cov @ _R.T @ np.linalg.solve(np.linalg.cholesky(_R @ cov @ _R.T).T, rng.normal(size=len(_R)))
  _target: chi2_critical(level / 100, len(_R)) * choice([uniform(0.3, 0.8), uniform(1.25, 1.9)])
  estimates: np.round([uniform(0.8, 1.8), *claim.truth] + _noise * np.sqrt(_target / wald_statistic(_noise, cov, _R)), 4)
let:
  alpha: level / 100
  q: len(claim.r)
  gap: restriction_gap(estimates, claim.R, claim.r)
  spread: transformed_covariance(claim.R, cov)
given: [estimates, cov]

prompt: |
  A set of $q$ linear restrictions on $K$ coefficients can be written $R\beta = r$, where $R$ is
  $q \times K$. The Wald test measures how far the estimates $b$ are from satisfying them, relative to the
  estimated covariance matrix $V$ of $b$. Its statistic $W$ is chi-squared in large samples if the null
  is true. You will apply the test to this production function:

  $$\ln(\text{output}) = \beta_0 + \beta_1 \ln(\text{labour}) + \beta_2 \ln(\text{capital})
  + \beta_3 \ln(\text{materials}) + u.$$

  `estimates` holds simulated OLS estimates for << n >> factories, in the order
  $b_0, b_1, b_2, b_3$. `cov` is their usual covariance matrix $s^2 (X'X)^{-1}$, with
  $s^2 = \mathrm{SSR}/(n - K)$. The null is that << claim.text >>:

  $$H_0: << claim.math >>.$$

range: [0, inf]
parts:
  wald:
    ask: |
      Write a function that returns three numbers, in this order: $W$, its chi-squared $p$-value, and the
      << level >>% chi-squared critical value. Its arguments are
      << software(python="NumPy arrays", other="vectors and matrices") >>: `b` of length $K$, `V` of shape $K \times K$, `R` of shape $q \times K$ and `r` of length
      $q$. It must work for any $K$ and $q$.
    type: function
    arguments:
      _q: integer(1, 4)
      _size: _q + integer(1, 3)
      _root: normal(0, 0.5, size=(_size, _size + 3))
      b: normal(0, 1, size=_size)
      V: np.round(_root @ _root.T + 0.1 * np.eye(_size), 4)
      R: rng.permutation(np.triu(integer(-2, 2, size=(_q, _size)), 1) + np.eye(_q, _size), axis=1)
      r: normal(0, 1, decimals=1, size=_q)
    cases: 6
    answer: "[(W := wald_statistic(b, V, R, r)), chi2_pvalue(W, len(r)), chi2_critical(alpha, len(r))]"
    points: 3
    mistakes:
      - name: divided-by-q
        answer: "[(W := wald_statistic(b, V, R, r) / len(r)), chi2_pvalue(W, len(r)), chi2_critical(alpha, len(r))]"
        feedback: Dividing by $q$ gives the $F$ statistic. It is $W$ itself that is chi-squared.
        credit: 0.5
      - name: diagonal-of-v-only
        answer: "[(W := wald_statistic(b, np.diag(np.diag(V)), R, r)), chi2_pvalue(W, len(r)), chi2_critical(alpha, len(r))]"
        feedback: This keeps only the variances. The estimates are correlated, so use the whole of `V`.
      - name: r-ignored
        answer: "[(W := wald_statistic(b, V, R)), chi2_pvalue(W, len(r)), chi2_critical(alpha, len(r))]"
        feedback: This tests $R\beta = 0$. Subtract `r` to get the distance from the null.
      - name: coefficients-for-restrictions
        answer: "[(W := wald_statistic(b, V, R, r)), chi2_pvalue(W, len(b)), chi2_critical(alpha, len(b))]"
        feedback: $W$ is right. Its degrees of freedom count the restrictions, not the coefficients.
        credit: 0.5
      - name: cdf-for-tail
        answer: "[(W := wald_statistic(b, V, R, r)), 1 - chi2_pvalue(W, len(r)), chi2_critical(alpha, len(r))]"
        feedback: $W$ is right. The $p$-value is the upper tail<< software(python=", `stats.chi2.sf`", r=", which `pchisq` gives with `lower.tail = FALSE`") >>.
        credit: 0.5
      - name: inverse-taken-too-early
        answer: "[(W := (R @ b - r) @ R @ matrix_inverse(V) @ R.T @ (R @ b - r)), chi2_pvalue(W, len(r)), chi2_critical(alpha, len(r))]"
        feedback: The matrix to invert is the covariance matrix of $Rb - r$. Form it first, and invert it as a whole.
      - name: covariance-not-inverted
        answer: "[(W := (R @ b - r) @ R @ V @ R.T @ (R @ b - r)), chi2_pvalue(W, len(r)), chi2_critical(alpha, len(r))]"
        feedback: The gap is weighed by the *inverse* of its covariance matrix, as a $t$ statistic divides by a standard error.
      - name: level-halved
        answer: "[(W := wald_statistic(b, V, R, r)), chi2_pvalue(W, len(r)), chi2_critical(alpha / 2, len(r))]"
        credit: 0.5
        feedback: $W$ and its $p$-value are right. The whole significance level goes in the upper tail.
      - name: lower-tail-used
        answer: "[(W := wald_statistic(b, V, R, r)), chi2_pvalue(W, len(r)), chi2_critical(1 - alpha, len(r))]"
        credit: 0.5
        feedback: $W$ and its $p$-value are right. << software(python="`ppf`", r="`qchisq`", other="A quantile function") >> takes the area to the *left* of the critical value.
    explain: |
      Under the null, $Rb - r$ has mean zero and covariance matrix $RVR'$. So
      $$W = (Rb - r)'(RVR')^{-1}(Rb - r)$$
      is $\chi^2(q)$ in large samples, the $p$-value is
      << software(python="`stats.chi2.sf(W, len(r))`", r="`pchisq(W, length(r), lower.tail = FALSE)`", other="the area to the right of $W$") >>,
      and the critical value is
      << software(python="`stats.chi2.ppf(%g, len(r))`", r="`qchisq(%g, length(r))`", other="the %g quantile") % (1 - alpha) >>.

  statistic:
    ask: Write the null about the factories as $R\beta = r$, and compute $W$.
    answer: wald_statistic(estimates, cov, claim.R, claim.r)
    points: 3
    mistakes:
      - name: divided-by-q
        answer: statistic / q
        feedback: This is the $F$ form of the statistic. $W$ is not divided by the number of restrictions.
        credit: 0.5
      - name: diagonal-of-v-only
        answer: wald_statistic(estimates, np.diag(np.diag(cov)), claim.R, claim.r)
        feedback: This ignores the covariances between the estimates.
      - name: squared-t-statistics-added
        answer: sum(gap**2 / np.diag(spread))
        redraw: false
        feedback: This treats the restrictions one at a time. Their gaps are correlated, so invert the whole of $RVR'$.
      - name: squared-t-statistics-added
        answer: sum(gap**2 / (np.square(claim.R) @ np.diag(cov)))
        redraw: false
        feedback: This treats the restrictions one at a time, and ignores every covariance. Form $RVR'$, and invert it as a whole.
      - name: intercept-placed-last
        answer: wald_statistic(estimates, cov, np.roll(claim.R, -1, axis=1), claim.r)
        feedback: The columns of $R$ must follow the order of `estimates`, in which the intercept is first.
      - name: inverse-taken-too-early
        answer: gap @ transformed_covariance(claim.R, matrix_inverse(cov)) @ gap
        redraw: false
        credit: 0.5
        feedback: The matrix to invert is the covariance matrix of $Rb - r$. Form it first, and invert it as a whole.
      - name: covariance-not-inverted
        answer: gap @ spread @ gap
        redraw: false
        feedback: The gap is weighed by the *inverse* of its covariance matrix, as a $t$ statistic divides by a standard error.
      - name: r-ignored
        answer: wald_statistic(estimates, cov, claim.R)
        feedback: This tests $R\beta = 0$. Subtract $r$ to get the distance from the null.
    explain: |
      Each restriction is a row, and the first column is the intercept's:
      $$R = << claim.R | matrix >>, \qquad r = << claim.r | matrix >>, \qquad Rb - r = << gap | matrix(4) >>.$$
      With
      $$RVR' = << spread | matrix(4) >>,$$
      the statistic is $W = << statistic | num >>$.

  pvalue:
    like: chi2-p-value
    ask: Find its chi-squared $p$-value, as a proportion.
    tolerance: {abs: 0.0001, rel: 0.01}
    mistakes:
      - name: coefficients-for-restrictions
        answer: chi2_pvalue(statistic, 4)
        redraw: false
        feedback: The degrees of freedom are the number of rows of $R$, not of its columns.
      - like: cdf-for-tail
    explain: There are << q >> restrictions, so << standard >>

  reject:
    like: p-value-decision
    ask: Does the chi-squared test reject the null at the << level >>% level?
    explain: << standard >> << "At least one restriction fails." if reject else "" >>

  f:
    ask: What $F$ statistic would you get by comparing the restricted and unrestricted sums of squared residuals?
    answer: f_from_wald(statistic, q)
    mistakes:
      - name: multiplied-by-q
        answer: statistic * q
        feedback: The relation runs the other way. $F$ is the evidence *per restriction*.
      - name: same-as-w
        answer: statistic
        feedback: The two are equal only when there is one restriction.
      - name: statistic-squared
        answer: statistic**2
        redraw: false
        feedback: It is a $t$ statistic that is squared to give $F$. $W$ is a squared distance already.
      - name: coefficients-for-restrictions
        answer: statistic / 4
        follow_through: true
        redraw: false
        feedback: Divide by the number of rows of $R$, not of its columns.
    explain: |
      With the usual covariance matrix $W = qF$ exactly, so $F = << statistic | num >>/<< q >> = << f | num >>$.
      Against $F(<< q >>, << n - 4 >>)$ its $p$-value is << f_pvalue(f, q, n - 4) | fixed(4) >>, which is exact if the
      errors are normal.

code: |
  def wald(b, V, R, r):
      gap = R @ b - r
      W = gap @ np.linalg.solve(R @ V @ R.T, gap)
      return W, stats.chi2.sf(W, len(r)), stats.chi2.ppf(1 - << alpha >>, len(r))

  R = np.array(<< claim.R >>)
  r = np.array(<< claim.r >>)
  statistic, pvalue, critical = wald(estimates, cov, R, r)
  reject = statistic > critical
  f = statistic / len(r)

r_code: |
  wald <- function(b, V, R, r) {
    gap <- R %*% b - r
    W <- sum(gap * solve(R %*% V %*% t(R), gap))
    c(W, pchisq(W, length(r), lower.tail = FALSE), qchisq(1 - << alpha >>, length(r)))
  }

  R <- rbind(<% for row in claim.R %>c(<< row | join(", ") >>)<< "" if loop.last else ", " >><% endfor %>)
  r <- c(<< claim.r | join(", ") >>)
  result <- wald(estimates, cov, R, r)
  statistic <- result[1]
  pvalue <- result[2]
  reject <- statistic > result[3]
  f <- statistic / nrow(R)
