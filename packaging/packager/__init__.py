"""Builds the packages for Windows, macOS and Linux, on Linux. `scripts/package` runs it."""
