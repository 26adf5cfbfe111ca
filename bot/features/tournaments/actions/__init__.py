"""What a tournament's controls do."""
