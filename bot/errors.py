"""Ways the program can end early, each with a message that tells the host what to do."""


class Failure(Exception):
    exit_status = 1


class BadSetup(Failure):
    """Starting again will not help until the host changes something."""

    exit_status = 78
