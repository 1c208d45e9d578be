"""From every attempt ever seen and staff's decisions to results.

`receiving` stores attempts. Everything else only reads, so the same facts give the same marks.
"""
