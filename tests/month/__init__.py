"""Friends play for a month under simcord, since some features meet only over weeks."""
