"""What quizzes and practice share, since both carry keys and mark without us."""
