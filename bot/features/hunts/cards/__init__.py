"""What hunters see. Nothing here changes a hunt."""
