"""Adding plugins and removing them, for the window and the command line alike. A refusal is a `NotDone`."""
