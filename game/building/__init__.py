"""What players add to the world from inside Discord."""
