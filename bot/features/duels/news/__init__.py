"""What duels add to /today, the inbox, the paper, profiles and the hall of fame."""
