"""How each sort of task looks, and how its answer is acted out."""
