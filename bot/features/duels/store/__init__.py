"""What is stored of duels, and all of its SQL."""
