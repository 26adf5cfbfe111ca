"""The tilt beyond its rules: perfect play, analysis, plans, the six knights and the story."""
