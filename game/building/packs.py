"""Contributions as a world file that another host can use."""

import tomli_w

from game.building.assembly import Assembly
from game.words import without_controls
from game.world.tables import Content

HEADING = (
    "# A gRUe pack. Put it in the folder that WORLD_PATH names, beside the world's own files.\n\n"
)


def pack_of(assembly: Assembly) -> str:
    """With credits, and nothing else about the authors."""
    content: Content = {}
    for thing_id, contribution in assembly.included.items():
        blueprint = contribution.blueprint
        content.setdefault(blueprint.table, {})[thing_id] = _cleaned(
            blueprint.data(contribution.live or {})
        )
    return HEADING + tomli_w.dumps(content)


def _cleaned(value: object) -> object:
    """Leaves out of the file the invisible characters that loading it would drop anyway."""
    if isinstance(value, dict):
        return {key: _cleaned(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_cleaned(inner) for inner in value]
    return without_controls(value) if isinstance(value, str) else value
