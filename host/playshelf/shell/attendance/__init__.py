"""Who is at the computer, and for how long: Who is playing?, picture passwords and the daily limit."""
