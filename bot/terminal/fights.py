"""A fight's story as plain lines."""

from game.fights.story import Story


def fight_lines(story: Story) -> list[str]:
    lines = []
    for told in story.rounds:
        left = ", ".join(
            f"{fighter.name} {reserve}"
            for fighter, reserve in zip(story.fighters, told.reserves, strict=True)
        )
        lines.append(f"Round {told.number}")
        for line in told.lines:
            lines.append(
                f"  {line.text}" + ("" if line.damage is None else f": {line.damage} damage")
            )
        lines.append(f"  ({story.reserve_name}: {left})")
    return [*lines, story.ending]
