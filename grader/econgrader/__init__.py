"""An econometrics exercise bank and autograder."""
