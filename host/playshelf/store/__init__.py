"""Safe writes, and the files of settings."""
