"""The commands that join several packages. `api` lists them, and `cli` wraps them."""
