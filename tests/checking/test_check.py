import pytest

from econgrader.checking.check import check, named_files
from econgrader.exercises.catalogue import exercise_files
from support import DATA, SUMS, cli, needs_r

SOUND = SUMS + "code: |\n  total = << a >> + << b >>\n  scaled = total * << a >>\n"
DECISION = "  even:\n    ask: Is a even?\n    type: boolean\n    answer: a % 2 == 0\nrequire: [a % 2 == 0]\n"
BREAKAGES = {
    "undefined name": ("answer: a + b", "answer: a + c"),
    "this text failed": ("<< total >>", "<< total.real.unknown >>"),
    "does not render": ("Add them.", r"Add $\fraction{a}{b}$."),
    "LaTeX is left as text": ("Add them.", r"Add $ \alpha $."),
    "ZeroDivisionError": ("prompt:", "figures: {f: {alt: A, code: 1 / 0}}\nprompt:"),
    "does not earn full marks: scaled is wrong": ("total * << a >>", "total * 7"),
    "model solution failed": ("code: |", "code: |\n  import econgrader_solutions"),
    "untouched handout": ("draw:", "given: [q1_total]\ndraw:\n  q1_total: 5"),
    "no fair variant": ("answer: b - a", "answer: b + a"),
    "never diagnosed as itself": ("answer: b - a", "answer: b - a, when: a > b"),
    "removes the outcome False": ("code: |", DECISION + "code: |\n  even = << a >> % 2 == 0"),
    "outside the part's own range": ("points: 2", "range: [0, 1]"),
    "vanishingly small": ("total * a\n    tolerance: {abs: 0.01}", "total * 1e-12"),
    "not a whole number": ("answer: total * a", "type: integer\n    answer: total * a + 0.001"),
}


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("broken")
    texts = {says: SOUND.replace(*edit) for says, edit in BREAKAGES.items()} | {"sound": SOUND}
    paths = [folder / f"e{index}.yaml" for index in range(len(texts))]
    for path, text in zip(paths, texts.values(), strict=True):
        path.write_text(text)
    return dict(zip(texts, check(paths, variants=12), strict=True))


@pytest.mark.parametrize("says", BREAKAGES)
def test_check_finds_each_fault_that_it_claims_to(checked, says):
    assert says in "\n".join(map(str, checked[says].faults))


def test_the_exercise_that_was_broken_is_sound_as_it_stands(checked):
    assert checked["sound"].faults == []


def test_the_figures_of_a_coin_toss(tmp_path):
    path = tmp_path / "coin.yaml"
    path.write_text("""
        title: T
        draw: {x: 'integer(1, 4)'}
        require: [x < 3]
        prompt: << x >>
        parts: {y: {ask: A, answer: x}}
    """)
    (coin,) = check([path], variants=120)
    assert coin.distinct == 2
    assert [coin.redraw_rate, coin.classmate_share, coin.guess_share] == pytest.approx(
        [0.5] * 3, abs=0.12
    )


@needs_r
def test_a_package_that_r_lacks_is_no_fault_and_is_named(tmp_path):
    path = tmp_path / "lacking.yaml"
    path.write_text(f"{SUMS}r_code: |\n  library(notinstalled)\n  total <- add(a, b)\n")

    done = cli("check", path, "--variants", 3)

    assert done.status == 0
    assert 'install.packages("notinstalled")' in done.output


def test_check_exits_with_1_on_a_fault_and_0_without(tmp_path):
    (tmp_path / "bad.yaml").write_text("title: T")
    assert cli("check", tmp_path / "bad.yaml").status == 1
    assert cli("check", DATA / "every-type.yaml", "--variants", 3).status == 0


@pytest.mark.parametrize("half", [0, 1])
def test_the_bank_is_sound(half):
    paths = list(exercise_files().values())[half::2]
    assert [str(fault) for each in check(paths, variants=3) for fault in each.faults] == []


def test_a_set_is_found_under_either_suffix(classroom):
    (classroom.root / "sets/quiz.yaml").rename(classroom.root / "sets/quiz.yml")
    assert [path.name for path in named_files(["quiz"], classroom.root)] == ["sums.yaml"]


def test_progress_only_rises_and_ends_whole(tmp_path):
    (path := tmp_path / "sums.yaml").write_text(SOUND)
    shares = []
    list(check([path, path], 4, progress=lambda done, total: shares.append(done / total)))
    assert shares == sorted(shares) and shares[0] < 0.1 and shares[-1] == 1
