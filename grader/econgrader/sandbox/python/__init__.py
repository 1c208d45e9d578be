"""What runs beside a student's code. Nothing here is trusted once that code has begun."""
