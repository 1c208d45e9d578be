"""What people read after grading: feedback pages and the class report."""
