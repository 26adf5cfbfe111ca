"""What puzzlers see. Nothing here changes a run."""
