"""Writing for people: numbers, Markdown and the Jinja templates."""
