"""Makes a volume of the calendar. Nothing here is used in play."""
