"""From a variant and an answer sheet to verdicts. It knows nothing of notebooks or files."""
