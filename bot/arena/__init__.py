"""What duels and tournaments both offer a rider: the plan editor, and replays."""
