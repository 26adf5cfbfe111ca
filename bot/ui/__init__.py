"""Cards, and the text, controls and pictures on them."""
