"""Grading a class: run what is new, then score everyone from what is stored."""
