"""The parts of Music's screen."""
