"""What players see of a tournament. Each card is drawn from a `View`."""
