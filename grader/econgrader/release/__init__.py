"""Issuing a set: each student's paper, its notebook, and the record of it."""
