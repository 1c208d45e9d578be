"""From attempts and decisions to results. Nothing here writes."""
