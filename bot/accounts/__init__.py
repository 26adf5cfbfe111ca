"""What is not play: a server's settings, and a player's own data."""
