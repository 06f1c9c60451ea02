"""Timers, tweens and background work."""
