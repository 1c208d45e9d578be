"""What printing, quizzes and practice share, since they are marked without econgrader."""
