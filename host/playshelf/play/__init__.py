"""The middle: a game from deal to result, and an edit from open to save. It needs no window."""
