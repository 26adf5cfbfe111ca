"""What pictures are made of: colours, sprites, letters and coats of arms."""
