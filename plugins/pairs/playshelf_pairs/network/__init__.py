"""How a game's cards and scenery get to a guest's computer."""
