"""What players do. Each package declares its `FEATURE`, and none imports another."""
