"""Who is in the class, and finding them from what another system calls them."""
