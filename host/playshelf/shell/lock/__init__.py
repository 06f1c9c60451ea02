"""The grown-ups' lock."""
