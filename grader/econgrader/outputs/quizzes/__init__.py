"""A set as an LMS's quiz questions."""
