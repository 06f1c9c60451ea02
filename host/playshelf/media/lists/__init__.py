"""Lists as teachers make them: from a file or pasted text to a table, and from the table to its readings."""
