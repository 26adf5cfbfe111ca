"""What a duellist sees."""
