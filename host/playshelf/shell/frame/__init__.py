"""What stands round an activity: its start card, toolbar, clock and result."""
