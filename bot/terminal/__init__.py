"""The front end for a keyboard or a pipe."""
