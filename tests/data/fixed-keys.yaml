title: T
prompt: P
parts:
  number: {ask: A, answer: 0.5}
  boolean: {ask: A, type: boolean, answer: true}
  choice: {ask: A, type: choice, options: {y: "Yes", n: "No", two: 2, up: It rises.}, answer: y}
  choices: {ask: A, type: choices, options: {u: Up, d: Down, f: It rises}, answer: [u]}
  array: {ask: A, type: array, answer: "pd.Series([1, 2], ['const', 'x'])"}
  formula: {ask: A, type: expression, symbols: {n: [2, 9], sigma2: [1, 2]}, answer: n / 2}
  function: {ask: A, type: function, arguments: {x: 1}, answer: x}
