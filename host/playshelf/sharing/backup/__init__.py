"""Everything in one zip, and back again: `archive` writes and reads it, `plan` compares, and `restore` acts."""
