"""What duels and tournaments both offer a rider: the modes, the plan editor, and replays."""
