"""Plumbing that knows nothing of courses: errors, files, tables, plain data, cores."""
