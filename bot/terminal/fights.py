"""A fight's story as plain lines."""

from game.fights.story_parts import Story


def fight_lines(story: Story) -> list[str]:
    lines = [story.opening] if story.rounds else []
    for told in story.rounds:
        lines += ["", f"Round {told.number}"]
        lines += [
            f"  {line.text}" + ("" if line.damage is None else f" ({line.damage} damage)")
            for line in told.lines
        ]
        left = (f"{f.name} {n}" for f, n in zip(story.fighters, told.reserves, strict=True))
        lines.append(f"  {story.reserve_name.capitalize()}: {', '.join(left)}")
    return [*lines, "", story.ending] if lines else [story.ending]
