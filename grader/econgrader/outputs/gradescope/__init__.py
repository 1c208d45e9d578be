"""A Gradescope autograder."""
