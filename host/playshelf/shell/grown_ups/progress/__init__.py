"""The Progress page: a grid for the class, and a page for each child."""
