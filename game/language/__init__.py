"""Speaks the reader's language. English is written in place, and is the key to each catalogue."""
