"""A course folder: its settings, its problem sets and their deadlines."""
