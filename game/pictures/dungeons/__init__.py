"""The daily puzzle's board."""
