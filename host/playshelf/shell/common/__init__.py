"""What several of the shell's screens use."""
