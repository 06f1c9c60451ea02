"""The screen on which a child's finished pictures hang."""
