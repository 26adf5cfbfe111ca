"""The map: what an explorer knows of the world, and where it goes on paper."""
