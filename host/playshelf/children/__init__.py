"""The children: their profiles, scores and work, and which content each is shown."""
