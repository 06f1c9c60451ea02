"""The pyglet window, and what each system needs mended in it."""
