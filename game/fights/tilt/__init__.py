"""The tilt: its rules and story, perfect play, analysis, plans and the six knights."""
