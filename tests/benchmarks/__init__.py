"""`make bench`: the real process beside a bot that does the least that any bot must."""
