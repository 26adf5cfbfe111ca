import asyncio

from bot.core.pacing import (
    MOST_ACKNOWLEDGED_AT_ONCE,
    MOST_AT_WORK,
    MOST_WAITING_UNACKNOWLEDGED,
    Ceiling,
    Throttle,
    Turns,
)


async def test_a_rush_is_acknowledged_first_and_every_card_has_its_picture(table):
    players = [table.seat(f"P{n}") for n in range(MOST_AT_WORK + MOST_WAITING_UNACKNOWLEDGED + 8)]
    answers = await table.at_once(*(player.types("look") for player in players))
    first = [r.json["type"] for r in table.env.http_requests if r.path.endswith("/callback")]
    assert first[:8] == [5] * 8
    assert first.count(5) == 8
    assert all(answer.private and answer.pictures and "Yard" in answer.text for answer in answers)


async def test_turns_are_taken_in_order_and_one_given_up_twice_frees_one_place():
    turns, served = Turns(), []

    async def serve(who):
        await turns.take(who, None)
        served.append(who)

    tasks = [asyncio.create_task(serve(who)) for who in range(MOST_AT_WORK + 3)]
    for done, expected in ((None, 0), (5, 1), (5, 1), (2, 2), (3, 3)):
        turns.give_up(done)
        await asyncio.sleep(0)
        assert served == list(range(MOST_AT_WORK + expected))
    await asyncio.gather(*tasks)


async def test_a_rush_is_acknowledged_through_only_so_many_connections():
    turns, replied, sent = Turns(), asyncio.Event(), []

    async def acknowledge():
        sent.append(replied.is_set())
        await replied.wait()

    async def serve(who):
        await turns.take(who, acknowledge)
        await replied.wait()
        turns.give_up(who)

    crowd = MOST_AT_WORK + MOST_WAITING_UNACKNOWLEDGED + MOST_ACKNOWLEDGED_AT_ONCE + 5
    served = asyncio.gather(*map(serve, range(crowd)))
    await asyncio.sleep(0)
    replied.set()
    await served
    assert sent == [False] * MOST_ACKNOWLEDGED_AT_ONCE + [True] * 5


async def test_a_pace_spaces_out_the_excess_and_a_clock_that_steps_back_freezes_nothing():
    pace, clock = Throttle(4, 3), [100.0]

    async def sleep(seconds):
        clock[0] += seconds

    async def through(count):
        times = []
        for _ in range(count):
            await pace.wait(lambda: clock[0], sleep)
            times.append(clock[0])
        return times

    assert await through(5) == [100, 100, 100, 100.25, 100.5]
    clock[0] = 50.0
    assert await through(2) == [50.25, 50.5]


async def test_a_ceiling_holds_the_excess_for_a_second_and_a_clock_that_steps_back_holds_nothing():
    ceiling, clock, times = Ceiling(2), [100.0], []

    async def sleep(seconds):
        clock[0] += seconds

    for step in (0, 0.5, 0, 0, -50):
        clock[0] += step
        await ceiling.wait(lambda: clock[0], sleep)
        times.append(round(clock[0], 1))
    assert times == [100, 100.5, 101, 101.5, 51.5]
