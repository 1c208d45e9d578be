"""The mistakes that are named without an exercise asking."""

from econgrader.answers.part import GenericMistake

SIGN = GenericMistake("sign-flipped", "The size is right, but the sign is not.")
PERCENT = GenericMistake(
    "percent-for-proportion", "This is 100 times too large: a percentage, perhaps?"
)
PROPORTION = GenericMistake(
    "proportion-for-percent", "This is 100 times too small: a proportion, perhaps?"
)
DIGITS = GenericMistake("too-few-digits", "This is rounded further than the question allows.")
SCALE_MISTAKES = {-1: SIGN, 100: PERCENT, 0.01: PROPORTION}
