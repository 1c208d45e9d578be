"""How fast econgrader is, beside nbgrader and otter. See README.md."""
