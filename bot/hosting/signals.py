"""The ways in which a host asks a program to stop."""

import signal


def stop_signals() -> list[signal.Signals]:
    """Closing the terminal is one, unless the program was started with nohup."""
    hang_up = getattr(signal, "SIGHUP", None)  # Windows has none.
    is_heeded = hang_up and signal.getsignal(hang_up) is not signal.SIG_IGN
    return [signal.SIGINT, signal.SIGTERM, *([hang_up] if hang_up and is_heeded else [])]


def interrupt_on_stop_signals() -> None:
    for number in stop_signals():
        signal.signal(number, signal.default_int_handler)
