"""What an explorer has found: charted and laid out without Pillow, then typed or drawn."""
