"""The public messages and pings of each day, as a table."""

from collections import Counter
from datetime import timedelta

from tests.month.channel import KINDS
from tests.month.friends import DAYS, FIRST_DAY, SECONDS_DOWN
from tests.month.model.clock import ONE_DAY, at, day_of


def report(month):
    messages, pings = month.channel.messages, month.channel.pings
    days = [FIRST_DAY + timedelta(number) for number in range(DAYS)]
    all_messages, all_pings = (sum(each.values(), Counter()) for each in (messages, pings))
    most_for_one = max(max(each.values(), default=0) for each in pings.values())
    return "\n".join(
        [
            _row("", [*KINDS, "messages", "pings"]),
            *(_counts(f"{d:%a %d %b}", messages[d], pings[d], _remark(month, d)) for d in days),
            _counts("In all", all_messages, all_pings),
            "",
            f"Most messages in a day: {max(each.total() for each in messages.values())}",
            f"Most pings for one player in a day: {most_for_one}",
            f"Stories that the news had no room for: {len(month.books.paper.left_out)}",
            *(f"{what.capitalize()}: {count:,}" for what, count in sorted(month.tally.items())),
        ]
    )


def _counts(label, messages, pings, remark=""):
    figures = [*(messages[kind] for kind in KINDS), messages.total(), pings.total()]
    return f"{_row(label, [each or '.' for each in figures])}  {remark}".rstrip()


def _row(label, cells):
    widths = [len(heading) + 2 for heading in (*KINDS, "messages", "pings")]
    return f"{label:10}" + "".join(f"{c:>{width}}" for c, width in zip(cells, widths, strict=True))


def _remark(month, day):
    remarks = {
        "upgrade": day == FIRST_DAY,
        "down": day_of(month.outage) <= day <= day_of(month.outage + SECONDS_DOWN),
        "summer time": at(day + ONE_DAY, 0) - at(day, 0) < ONE_DAY.total_seconds(),
        "new month": day.day == 1,
    }
    return ", ".join(remark for remark, is_so in remarks.items() if is_so)
