"""What each child knows and finds hard, worked out from the journal: for the screen, paper and spreadsheets."""
