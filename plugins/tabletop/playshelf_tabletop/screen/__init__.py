"""What is on screen during a game: the field, the notices, the commands and their dialogs."""
