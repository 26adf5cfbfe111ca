class ScriptedDice:
    """Gives the rolls it was handed, and remembers what was asked for."""

    def __init__(self, *rolls):
        self.left = list(rolls)
        self.asked = []

    def roll(self, low, high):
        value = self.left.pop(0)
        assert low <= value <= high, f"{value} cannot come from a roll of {low}..{high}"
        self.asked.append((low, high))
        return value
