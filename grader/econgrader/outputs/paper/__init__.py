"""A set to print."""
