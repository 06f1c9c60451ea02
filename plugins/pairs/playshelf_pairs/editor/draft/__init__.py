"""The immutable draft of a set that the editor works on. It has no screen."""
