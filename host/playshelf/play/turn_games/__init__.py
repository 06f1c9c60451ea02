"""What every game of turns needs round its rules: seats, the banner, Players and Together."""
