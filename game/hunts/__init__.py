"""The rules of hunts."""
