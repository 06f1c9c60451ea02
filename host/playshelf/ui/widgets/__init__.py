"""Buttons, forms and dialogs, and the stage that sends them their input."""
