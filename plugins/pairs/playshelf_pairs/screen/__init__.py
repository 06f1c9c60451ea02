"""What is on screen during a game: the cards, the players and the set's own text."""
