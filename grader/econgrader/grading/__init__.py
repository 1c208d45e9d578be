"""From every attempt ever seen and staff's decisions to results.

`receiving` adds attempts, `settling` adds decisions, and `scoring` only reads both, so the same
facts give the same marks.
"""
