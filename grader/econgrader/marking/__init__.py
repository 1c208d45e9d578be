"""From stored answers to marks. No student code runs here."""
