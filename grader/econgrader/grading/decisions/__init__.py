"""What staff have decided, as the files under marks/."""
