"""Books kept by the manual, from what players did and saw. Nothing here imports the game."""
