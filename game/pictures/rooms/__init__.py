"""A room, as one explorer finds it."""
