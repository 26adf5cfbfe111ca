from tests.support.table import open_table


async def test_one_explorer_plays_in_servers_on_two_shards(tmp_path):
    async with open_table(tmp_path, shard_count=2) as table:
        user = table.env.create_user("Dana")
        for shard, room in enumerate(("Shed", "Yard")):
            guild = table.env.create_guild(f"Server {shard}", shard_id=shard)
            table.channel = guild.create_text_channel("tavern")
            table.alice.actor = guild.add_member(user)
            await table.env.settle()
            assert table.bot.get_guild(guild.id).shard_id == shard
            assert f"## {room}" in (await table.alice.types("go", exit="1")).text
