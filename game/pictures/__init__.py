"""Pixel art: pure functions from a view to PNG bytes.

The rules say what a picture shows, in their `views` modules, which need no Pillow.
"""
