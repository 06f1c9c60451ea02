"""The room that the pet lives in while it is in Playshelf."""
