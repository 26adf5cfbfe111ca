"""What an explorer sees."""
