"""What authors and keepers see."""
