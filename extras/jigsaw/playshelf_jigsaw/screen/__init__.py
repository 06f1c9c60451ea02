"""The activity, and the parts that it draws."""
