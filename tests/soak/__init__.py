"""`make soak`: players against the real process, while everything around it goes wrong."""
