"""Records clips with a speech model. Its libraries come with the optional extra `voice`."""
