points: 0.5
out_of: 1.0
reason: The working is right.
