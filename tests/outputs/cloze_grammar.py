"""Reads and marks cloze questions by the grammar of Moodle's multianswer question type."""

import html
import re
from dataclasses import dataclass

# An answer ends at ~, # or }, unless a backslash or an ampersand comes just before.
_ALTERNATIVE = r"(=|%-?\d+%)?(.+?(?<!\\)(?<!&)(?<!&amp;)(?=[~#}]|$))(?:#(.*?(?<!\\)(?=[~}]|$)))?"
_KINDS = "NUMERICAL|MULTICHOICE_V|MULTIRESPONSE"
_GAP = re.compile(rf"\{{(\d*):({_KINDS}):({_ALTERNATIVE}(?:~{_ALTERNATIVE})*)\}}", re.DOTALL)
_NUMBER = r"-?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d+)?"


@dataclass
class Alternative:
    share: float
    answer: str
    feedback: str


@dataclass
class Gap:
    weight: int
    kind: str
    alternatives: list[Alternative]

    def response(self, number):
        """The first alternative that holds the number, with Moodle's allowance for rounding."""
        for each in self.alternatives:
            centre, margin = map(float, each.answer.split(":"))
            margin += 1e-14 * max(margin, abs(centre), 1e-14)
            if centre - margin <= number <= centre + margin:
                return each
        return Alternative(0, "", "")


def _unquoted(text):
    return html.unescape(text).replace(r"\}", "}").replace(r"\#", "#")


def gaps(text):
    """Fails on whatever Moodle would refuse, or would leave as text."""
    found = []
    for gap in _GAP.finditer(text):
        alternatives = [
            Alternative(
                1 if share == "=" else int(share.strip("%") or 0) / 100,
                _unquoted(answer),
                _unquoted(feedback),
            )
            for share, answer, feedback in re.findall(f"~?{_ALTERNATIVE}", gap[3], re.DOTALL)
        ]
        assert any(each.share == 1 for each in alternatives)
        if gap[2] == "NUMERICAL":
            assert all(re.fullmatch(f"{_NUMBER}:{_NUMBER}", each.answer) for each in alternatives)
        else:
            assert len(alternatives) > 1
        found.append(Gap(int(gap[1]), gap[2], alternatives))
        assert found[-1].weight > 0
    rest = _GAP.sub("", text)
    assert found and not re.search(_KINDS, rest)
    assert rest.count("{") == rest.count("}")
    return found
