"""What duels and tournaments share: choosing a mode, the plan editor, replays and pings."""
