"""What differs between Linux, Windows and macOS outside the window: launchers, drives, message boxes and logs."""
