"""The balance lab on the command line: grue combat, grue joust and grue balance."""
