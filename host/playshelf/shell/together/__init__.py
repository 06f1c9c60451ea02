"""The dialogs of play between computers."""
