"""What the controls of authors, reporters and keepers do."""
