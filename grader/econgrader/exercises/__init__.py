"""Exercises: finding, reading and validating them, and drawing their variants."""
