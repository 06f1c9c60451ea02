"""What takes a family's things to another computer."""
