"""The parts of the screen that Colouring and Dot to Dot share."""
