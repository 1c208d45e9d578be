"""`econgrader review`: local pages for manual marks, held marks, flags and unmatched files."""
