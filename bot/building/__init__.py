"""Building the world from inside Discord: /create for authors, and /review for keepers."""
