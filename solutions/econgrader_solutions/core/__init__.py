"""What the engine's functions are built from. No exercise calls it."""
