"""A paper as the file that a student works in. One module for each kind."""
