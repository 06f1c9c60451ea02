"""A family's word list as games play it: the words of a list or of named pictures, with their files."""
