"""The marks as tables: ours, an LMS's and otter's."""
