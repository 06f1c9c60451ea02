"""The menu of activities, and choosing who plays."""
