# Check your answers' form
def _check_answers(**forms):
    import re

    import numpy as np

    def number(item):
        top, slash, bottom = str(item).replace("−", "-").partition("/")
        return np.isfinite(float(top) / float(bottom) if slash else float(top))

    def folded(text):
        return " ".join(re.sub("[$`*]", "", str(text)).casefold().split()).rstrip(".")

    def option(item, texts):
        letter = re.fullmatch(r"(?:option )?\(?([a-z])(?:[.):]+ ?(.*))?", folded(item))
        by_letter = letter and letter[2] in (None, "", texts[ord(letter[1]) - ord("a")])
        return folded(item) in texts or by_letter

    def formula(text, symbols):
        known = [*symbols, "sqrt", "exp", "log", "ln", "abs", "pi", "e", "np", "math"]
        known = {name.replace("_", "") for name in known + [s.rstrip("2") for s in symbols]}
        words = re.findall("[A-Za-z][A-Za-z0-9]*", re.sub(r"_|(?<=\d)[eE](?=[-+\d])", "", text))
        return set(words) <= known and text.count("(") == text.count(")") and "=" not in text

    def fits(value, form, expected):
        if form == "function":
            return callable(value)
        if isinstance(value, dict | set):
            value = list(value.values() if isinstance(value, dict) else value)
        if isinstance(value, str) and form == "array":
            value = value.strip("[]() ").split(",")
        if isinstance(value, str) and form == "choices" and folded(value) not in expected:
            value = list(re.sub(r"\band\b|[\s,;&+/.()]", "", value))
        values = np.asarray(value, dtype=object).squeeze()
        items = values.ravel().tolist()
        if form == "array":
            return list(values.shape) == expected and all(number(1 * item) for item in items)
        if form == "choices":
            return all(option(item, expected) for item in items)
        if form == "figure":
            return items and all(hasattr(item, "get_figure") for item in items)
        if form == "text":
            return items and all(isinstance(item, str) for item in items)
        (item,) = items
        if form == "boolean":
            return folded(item) in ("true", "false", "yes", "no")
        if form == "expression":
            return isinstance(item, str | int | float) and formula(str(item), expected)
        return option(item, expected) if form == "choice" else number(item)

    def is_blank(value):
        stub = (lambda: None).__code__.co_code
        unwritten = getattr(getattr(value, "__code__", None), "co_names", True) == ()
        short = unwritten and len(value.__code__.co_code) <= len(stub) + 2
        return value is ... or (short and value.__code__.co_consts[-1:] == (None,))

    wanted = {
        "number": "one finite number",
        "boolean": "True or False",
        "choice": "one option's letter, in quotes",
        "choices": "a list of options' letters",
        "array": "numbers in the shape {}",
        "expression": "a formula in quotes that uses only {}",
        "function": "a function",
        "text": "text in quotes",
        "figure": "a Matplotlib figure",
    }
    problems = []
    for name, (form, expected) in forms.items():
        value = globals().get(name, ...)
        try:
            is_fine = bool(fits(value, form, expected))
        except Exception:
            is_fine = False
        if is_blank(value):
            problems.append(f"{name}: not answered yet")
        elif not is_fine:
            problems.append(f"{name}: should be {wanted[form].format(expected)}")
    print(f"{len(forms) - len(problems)} of {len(forms)} answers are ready.", *problems, sep="\n  ")
    print("This checks only their form. Restart and run all cells before you hand in.")
