"""Keeps the computers of a class alike, through a folder that they all can reach."""
