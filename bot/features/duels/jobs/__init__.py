"""What follows from duels, at once or later."""
