"""What Windows asks of every file name, file and child process, kept to on all systems."""
