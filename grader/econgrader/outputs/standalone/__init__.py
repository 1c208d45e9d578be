"""What paper, quizzes and practice share, since they are marked without econgrader."""
