"""How the books and the bot are compared."""


class Disagreement(AssertionError):
    pass


def agree(what, shown, expected):
    if shown != expected:
        raise Disagreement(f"{what}: the bot has {shown!r}, and the model {expected!r}")


def insist(is_so, what, shown=""):
    if not is_so:
        raise Disagreement(f"{what}\n{shown}".strip())


def places(scores):
    """By name. The highest is first, and equals share a place."""
    return {who: 1 + sum(s > own for s in scores.values()) for who, own in scores.items()}


def counted(number, thing):
    return f"{number} {thing}{'s' * (number != 1)}"
