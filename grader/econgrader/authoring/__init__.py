"""The notations that instructors write: YAML, Python expressions, Jinja prose and Markdown."""
