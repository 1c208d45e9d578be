"""What people read after grading: tables, feedback pages and the class report."""
