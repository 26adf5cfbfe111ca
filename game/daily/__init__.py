"""The daily puzzle: a calendar of small dungeons, a run at one, and the boards."""
