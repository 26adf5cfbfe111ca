"""What a control can do. Calling an action gives the press that leads to it.

    @action("wave")
    async def wave(request: Request, times: int) -> None: ...

    button("Wave twice", wave(2))

A name and its arguments live on in old messages: add arguments only at the end, with defaults.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Concatenate, Generic, ParamSpec, TypeVar

from bot.core.request import Opens, Request
from bot.core.signatures import Signature
from bot.ui.cards import Card
from bot.ui.controls import Press

P = ParamSpec("P")
C = TypeVar("C")

ActionHandler = Callable[Concatenate[Request, P], Awaitable[None]]
Step = Callable[Concatenate[C, P], Awaitable[Card]]
"""Works on what a transaction has loaded, and returns the card to show once that is committed."""


class Action(Generic[P]):
    def __init__(
        self, name: str, opens: Opens, handler: ActionHandler[P], signature: Signature
    ) -> None:
        self.name = name
        self.opens = opens
        self.run = handler
        self.signature = signature

    def __call__(self, *values: P.args, **named: P.kwargs) -> Press:
        return Press(self.name, self.signature.encode(values, named))

    def handler_for(self, numbers: Sequence[int]) -> Callable[[Request], Awaitable[None]]:
        values = self.signature.decode(numbers)
        run: Callable[..., Awaitable[None]] = self.run
        return lambda request: run(request, *values)


class StepAction(Action[P], Generic[C, P]):
    """Another step can lead on to it, in the same transaction, through `step`."""

    def __init__(
        self,
        name: str,
        opens: Opens,
        step: Step[C, P],
        show: Callable[[Request, Step[C, []]], Awaitable[None]],
    ) -> None:
        async def handler(request: Request, /, *values: P.args, **named: P.kwargs) -> None:
            await show(request, lambda loaded: step(loaded, *values, **named))

        super().__init__(name, opens, handler, Signature(step))
        self.step = step


def action(name: str, opens: Opens = Opens.IN_PLACE) -> Callable[[ActionHandler[P]], Action[P]]:
    return lambda handler: Action(name, opens, handler, Signature(handler))
