"""What the controls of exploring do."""
