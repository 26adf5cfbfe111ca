"""What every subject draws with: the canvas, scenery, lighting and the PNG."""
