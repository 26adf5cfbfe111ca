"""What players do. Each module or package here has a `FEATURE`, and none imports another."""
