"""Keeping a bot running: the doctor, health, backups, locks and the disk."""
