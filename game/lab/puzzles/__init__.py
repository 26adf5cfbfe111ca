"""Makes a volume of the daily puzzle's calendar."""
