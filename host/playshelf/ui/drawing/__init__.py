"""From calls on a canvas to pixels. It knows no widget."""
