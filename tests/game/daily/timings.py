"""Prints the CPU times that docs/daily.md quotes: python -m tests.game.daily.timings"""

from statistics import median
from time import process_time

from game.daily import search
from game.daily.calendar import volumes
from game.daily.runs import Play, Run
from game.daily.worlds import world_of


def main():
    hints, moves = [], []
    for number in range(1, len(volumes()[1]) + 1):
        play = Play(Run(number))
        search._arrangements.cache_clear()
        began = process_time()
        assert play.ask_for_hint().hint
        hints.append(process_time() - began)

        *before, last = play.puzzle.distances.solution(play.position)
        world_of(play.puzzle)
        began = process_time()
        Play(Run(number, tuple(before))).move(last)
        moves.append(process_time() - began)
    for name, times in (("first hint", hints), ("last move", moves)):
        print(f"{name}: median {median(times) * 1000:.1f} ms, most {max(times) * 1000:.1f} ms")


if __name__ == "__main__":
    main()
