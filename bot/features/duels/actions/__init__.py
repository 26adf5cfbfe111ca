"""What the duels' controls do."""
