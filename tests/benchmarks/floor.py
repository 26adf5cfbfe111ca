"""The floor: discord.py answering everything with one card, with no database and no pictures."""

import os
import sys

import discord
from discord import app_commands, ui

from tests.support.launch import point_at_loopback

HEADING = (
    "## The Courtyard\nWeeds push up between the flagstones, and a dry fountain leans towards the "
    "gate as if it had thought of leaving. Somebody has swept one corner, and given up.\n"
    "-# 🚩 First found by player1\n-# 👣 Here now: player2, player3, player4 and others"
)
GROUND = "[1] a broom (3 lb) ⚔️\n[2] a brass lantern (2 lb) 🔦"


class Control(ui.DynamicItem[ui.Button], template=r"grue:[a-z-]+(?::[0-9]+)*"):
    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls(item)

    async def callback(self, interaction):
        await interaction.response.edit_message(view=panel())


def row(*buttons, emoji=None):
    return ui.ActionRow(
        *(
            Control(ui.Button(label=label, custom_id=f"grue:{act}", emoji=emoji))
            for label, act in buttons
        )
    )


def panel():
    view = ui.LayoutView(timeout=None)
    view.add_item(
        ui.Container(
            ui.TextDisplay(HEADING),
            ui.TextDisplay(GROUND),
            row(("Grab broom", "grab:1234567890:1"), ("Grab lantern", "grab:1234567890:2")),
            row(*((f"[{n}] A low door", f"go:1234567890:{n}") for n in (1, 2, 3)), emoji="🚪"),
            ui.Separator(),
            ui.TextDisplay("-# 🎒 lint · lint · lint"),
            row(
                ("Swap", "swap:1234567890:0:0"), ("Backpack", "backpack:0"), ("Examine", "things:0")
            ),
            row(("Map", "map:0"), ("Share", "share:1234567890"), ("More", "help")),
            accent_colour=0xF2A93B,
        )
    )
    view.stop()
    return view


async def show(interaction):
    await interaction.response.send_message(view=panel(), ephemeral=True)


@app_commands.command()
async def look(interaction: discord.Interaction):
    await show(interaction)


@app_commands.command()
@app_commands.rename(way="exit")
async def go(interaction: discord.Interaction, way: str):
    await show(interaction)


@app_commands.command()
async def swap(interaction: discord.Interaction, drop: str, grab: str):
    await show(interaction)


@app_commands.command()
async def duel(interaction: discord.Interaction, opponent: discord.User, mode: str):
    await show(interaction)


class Floor(discord.AutoShardedClient):
    def __init__(self):
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.tree = app_commands.CommandTree(self)
        for command in (look, go, swap, duel):
            self.tree.add_command(command)

    async def setup_hook(self):
        self.add_dynamic_items(Control)
        await self.tree.sync()


if __name__ == "__main__":
    point_at_loopback(int(sys.argv[1]))
    Floor().run(os.environ["DISCORD_TOKEN"], log_handler=None)
