"""The balance lab: fighters from files, armouries judged, and better figures sought."""
