"""Proving exercises sound, by trying many variants of each."""
