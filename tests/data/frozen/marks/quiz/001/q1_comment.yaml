points: 1.0
out_of: 2.0
rubric:
- 1
comment: Give the units.
answer: '#ffed8820d98c'
