"""The family's content: adding, naming, albums, removing and exporting."""
