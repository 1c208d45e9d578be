"""`econgrader review`: local pages for manual marks, overrides, flags and unmatched files."""
