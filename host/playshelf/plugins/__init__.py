"""Finding plugins, adding and removing them, and their companion processes."""
