"""The facts: each file that was handed in, its answers, and how they are stored."""
