"""Two players meet: the challenge, the secret picks, practice knights and the ladder."""
