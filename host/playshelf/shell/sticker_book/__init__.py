"""The screen on which a child places her stickers in scenes."""
