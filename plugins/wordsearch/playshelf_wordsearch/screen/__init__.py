"""The parts of Word Search's screen."""
