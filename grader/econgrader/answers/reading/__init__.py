"""Reading answers: `values` looks into any, and the rest read text whose meaning is in no doubt.

Nothing here sees a key. What leaves doubt raises `Illegible`, and goes to a person. Practice
notebooks carry this code, so it uses only the standard library.
"""
