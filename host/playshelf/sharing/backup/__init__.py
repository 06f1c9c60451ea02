"""Everything in one zip, and back again: `archive` writes it, `reader` opens it, `plan` compares, `restore` acts."""
