ROOM = {"name": "Broom cupboard", "description": "Crowded.", "entrance.description": "a tiny door"}
KEY = {"name": "a glass key", "description": "Clear."}
WEAPON = {
    "name": "a wet haddock",
    "description": "Fresh last week.",
    "weapon.hit_verb": "slaps",
    "weapon.miss_verb": "drips near",
    "weapon.damage_modifier": "2",
}


async def draft(author, kind, answers, **choices):
    """Writes a draft through /create, and returns its panel."""
    panel = await author.types("create")
    if kind == "Monster":  # Discord's app sends what a menu has ready, but simcord does not.
        answers = answers | {"pronoun": [answers.get("pronoun", "its")]}
    await author.fills(await author.taps(panel, kind), answers)
    for label, choice in choices.items():
        await choose(author, panel, label, choice)
    return panel


async def choose(author, panel, label, choice):
    await author.taps(panel, label)
    while not any(choice in option for option in panel.options):
        await author.taps(panel, "Next")
    await author.picks(panel, choice)
    await author.taps(panel, "Done")


async def reviewing(keeper, name, shelf=None):
    panel = await keeper.types("review")
    if shelf:
        await keeper.taps(panel, shelf)
    await keeper.picks(panel, name)
    return panel


async def publish(author, keeper, kind, answers, **choices):
    panel = await draft(author, kind, answers, **choices)
    await author.taps(panel, "Submit")
    review = await reviewing(keeper, "")
    while any(each.get("disabled") for each in review.buttons if each["label"] == "Approve"):
        await keeper.taps(review, "Next")
    await keeper.taps(review, "Approve")
    assert "is in the world" in review.text
    await author.types("create")  # The news is shown here, and so stays off later cards.
    return panel


async def submitted(author, kind, answers, **choices):
    panel = await draft(author, kind, answers, **choices)
    await author.taps(panel, "Submit")
    return panel


async def rewrite(author, panel, answers, **changes):
    await author.fills(await author.taps(panel, "Words"), answers, **changes)


async def withdraw(keeper, name):
    panel = await reviewing(keeper, name, "In the world")
    await keeper.fills(await keeper.taps(panel, "Withdraw"), reason="Too many brooms.")
    return panel


def prefilled(opened):
    fields = (label["component"] for label in opened.result.modal["components"])
    return {field["custom_id"]: field.get("value") for field in fields}
