# Check your answers' form
def _check_answers(**forms):
    import dis
    import re
    import unicodedata

    import numpy as np

    def number(item):
        top, slash, bottom = str(item).replace("−", "-").partition("/")
        return np.isfinite(float(top) / float(bottom) if slash else float(top))

    def folded(text):
        text = f"{text:.14g}" if isinstance(text, float) else str(text)
        return " ".join(re.sub("[$`*]", "", text).casefold().split()).rstrip(".")

    def option(item, texts):
        if {folded(item), {"true": "yes", "false": "no"}.get(folded(item))} & {*texts}:
            return True
        mark = re.fullmatch(r"(?:option )?\(?([a-z])(?:(?:[.):]+| -) ?(.*))?", folded(item))
        text = mark and dict(enumerate(texts)).get(ord(mark[1]) - ord("a"))
        return text and mark[2] in (None, "", text)

    def formula(text, symbols):
        """Names become x, numbers 1 and functions f; then brackets fold from the inside."""
        roots = [s.replace("2", "") for s in symbols if s.replace("2", "1") not in symbols]
        kinds = {name.replace("_", ""): "x" for name in [*symbols, *roots, "pi", "e"]}
        kinds = dict.fromkeys(["sqrt", "exp", "log", "ln", "abs"], "f") | kinds

        def kind(word):
            name = re.sub(r"^(np|numpy|math)\.|_", "", word[0])
            return "1" if word[1] else kinds.get(name, "?")

        def greek(letter):
            *_, case, _, name = unicodedata.name(letter[1]).replace("LAMDA", "LAMBDA").split()
            return f" {name.title() if case == 'CAPITAL' else name.lower()}{letter[2]} "

        text = re.sub("⁻?[⁰¹²³⁴-⁹]+", r"^\g<0> ", re.sub(r"_\{(\w+)\}", r"_\1", text))
        text = unicodedata.normalize("NFKC", text.replace("√", " sqrt ").replace("**", "^"))
        text = re.sub(r"([Α-ω])(_[A-Za-z0-9]+|\d*)", greek, text)
        text = text.translate(str.maketrans("−–×·⋅÷[]{}", "--***/()()"))
        words = r"((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|(?:np\.|numpy\.|math\.)?[A-Za-z]\w*"
        shape = re.sub(r"f[x1](?![x1f(^])", "x", "".join(re.sub(words, kind, f"({text})").split()))
        flat = r"f?\(V(x|([-+*^]|/(?!V(\^V)*x))V)*\)".replace("V", "[-+]*[x1]")  # not 1/2n
        for _ in text:
            shape = re.sub(flat, "x", shape)
        return shape == "x"

    def fits(value, form, expected):
        if form == "function":
            return callable(value)
        if isinstance(value, set) or (isinstance(value, dict) and form == "array"):
            value = list(value.values() if isinstance(value, dict) else value)
        values = np.asarray(value, dtype=object).squeeze()
        if isinstance(text := values.tolist(), str) and form == "array":
            values = np.squeeze(text.strip("[]() \n").split(","))
        elif isinstance(text, str) and form == "choices" and not option(text, expected):
            picks = re.sub(r"(?i)\band\b|[,;&+/\[\]]", " ", text).split()
            values = np.array(list(picks[0]) if len(picks) == 1 else picks or [""])
        items = values.ravel().tolist()
        if form == "array":
            numbers = (number(1 * np.asarray(item, dtype=object).item()) for item in items)
            return list(values.shape) == expected and all(numbers)
        if form == "choices":
            return all(option(item, expected) for item in items)
        if form == "figure":
            return any(hasattr(item, "figure") or hasattr(item, "gcf") for item in items)
        if form == "text":
            return items and all(isinstance(item, str) for item in items)
        (item,) = items
        if form == "boolean":
            return str(item).strip(" \t\n.").lower() in ("true", "false", "yes", "no")
        if form == "expression":
            return formula(str(item), expected)
        return option(item, expected) if form == "choice" else number(item)

    def is_blank(value):
        if isinstance(value, str):
            return value.strip() in ("", "...")
        if code := getattr(value, "__code__", None):  # a function that only returns nothing
            steps = dis.get_instructions(code)
            return all(step.argval in (None, ...) or step.opname == "RESUME" for step in steps)
        return value is ...

    wanted = {
        "number": "one finite number",
        "boolean": "True or False",
        "choice": "one option's letter, in quotes",
        "choices": "a list of options' letters",
        "array": "numbers in the shape {}",
        "expression": "a formula in quotes, in only {}, with one reading (1/(2*n), not 1/2n)",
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
