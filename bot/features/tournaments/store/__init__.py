"""What is stored of tournaments, and all of its SQL."""
