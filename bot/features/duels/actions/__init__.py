"""What the controls of duels do."""
