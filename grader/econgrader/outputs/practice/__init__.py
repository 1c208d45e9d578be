"""Notebooks that check themselves."""
