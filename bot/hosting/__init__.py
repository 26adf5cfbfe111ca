"""Keeping a bot running: the doctor, backups, locks and the disk."""
