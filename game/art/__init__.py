"""What the art offers, and how a fighter looks. Drawing it is for `game.pictures`."""
