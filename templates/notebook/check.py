# Check your answers' form
def _check_answers(**wanted):
    import dis

    import numpy as np

    def is_blank(value):
        if code := getattr(value, "__code__", None):  # a function that only returns nothing
            steps = dis.get_instructions(code)
            return all(step.argval in (None, ...) or step.opname == "RESUME" for step in steps)
        return value is ... or (isinstance(value, str) and value.strip() in ("", "..."))

    def fits(value, shape):
        if shape == "function":
            return callable(value)
        if isinstance(value, (dict, set, frozenset)):
            value = list(value.values() if isinstance(value, dict) else value)
        try:
            items = np.asarray(value, dtype=object).squeeze()
            is_plain = all(np.isscalar(np.ravel(item).item()) for item in items.flat)
        except ValueError:
            return False
        return isinstance(value, str) or (is_plain and items.shape == shape)

    problems = []
    for name, (words, shape) in wanted.items():
        if is_blank(value := globals().get(name, ...)):
            problems.append(f"{name}: not answered yet")
        elif shape is not None and not fits(value, shape):
            problems.append(f"{name}: should be {words}")
    print(f"{len(wanted) - len(problems)} of {len(wanted)} answers are in.", *problems, sep="\n  ")
    print("This checks only their shape. Restart and run all cells before you hand in.")
