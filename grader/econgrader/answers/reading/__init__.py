"""Reading answers that are text, where a marker would have no doubt of what they mean.

Nothing here sees a key. What leaves doubt raises `Illegible`, and goes to a person. Practice
notebooks carry this code, so it uses only the standard library.
"""
