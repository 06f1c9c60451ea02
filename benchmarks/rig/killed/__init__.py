"""The four kinds of work that `kills` interrupts, each with a check that reads the disk for itself."""
