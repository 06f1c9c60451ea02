"""Choosing content: from thumbnails, from the disk, or by dropping it on the window."""
