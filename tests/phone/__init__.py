"""Checks that every kind of card fits a phone. See docs/testing.md."""
