"""The parts of I Spy's screen."""
