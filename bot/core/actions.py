"""What a control does. Cards draw controls and actions draw cards, so a control comes first.

    wave = Control[[int]]("wave")

    button("Wave twice", wave(2))

    @action(wave)
    async def on_wave(request: Request, times: int) -> None: ...

An action that is drawn only by code that comes after it may take a name, and be its own control.
A name and its arguments live on in old messages: add arguments only at the end, with defaults.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Concatenate, Generic, ParamSpec, TypeVar, overload

from bot.core.request import Opens, Request
from bot.core.signatures import Signature
from bot.ui.cards import Card
from bot.ui.controls import Control

P = ParamSpec("P")
C = TypeVar("C")

ActionHandler = Callable[Concatenate[Request, P], Awaitable[None]]
Step = Callable[Concatenate[C, P], Awaitable[Card]]
"""Works on what a transaction has loaded, and returns the card to show once that is committed."""
Show = Callable[[Request, Step[C, []]], Awaitable[None]]
"""Loads what a step works on, takes the step, and shows its card."""


class Action(Control[P]):
    def __init__(
        self,
        control: Control[P] | str,
        opens: Opens,
        handler: ActionHandler[P],
        signature: Signature,
    ) -> None:
        if isinstance(control, Control):
            control.encode = signature.encode
        super().__init__(control if isinstance(control, str) else control.name)
        self.encode = signature.encode
        self.opens = opens
        self.run = handler
        self.signature = signature

    def handler_for(self, numbers: Sequence[int]) -> Callable[[Request], Awaitable[None]]:
        values = self.signature.decode(numbers)
        run: Callable[..., Awaitable[None]] = self.run
        return lambda request: run(request, *values)


@overload
def action(control: Control[P], opens: Opens = ...) -> Callable[[ActionHandler[P]], Action[P]]: ...
@overload
def action(control: str, opens: Opens = ...) -> Callable[[ActionHandler[P]], Action[P]]: ...
def action(
    control: Control[P] | str, opens: Opens = Opens.IN_PLACE
) -> Callable[[ActionHandler[P]], Action[P]]:
    return lambda handler: Action(control, opens, handler, Signature(handler))


class StepAction(Action[P], Generic[C, P]):
    """Another step can lead on to it, in the same transaction, through `step`."""

    def __init__(
        self, control: Control[P] | str, opens: Opens, step: Step[C, P], show: Show[C]
    ) -> None:
        async def handler(request: Request, /, *values: P.args, **named: P.kwargs) -> None:
            await show(request, lambda loaded: step(loaded, *values, **named))

        super().__init__(control, opens, handler, Signature(step))
        self.step = step


class StepDecorator(Generic[C]):
    """Declares actions whose steps are all shown in one way."""

    def __init__(self, show: Show[C]) -> None:
        self._show = show

    @overload
    def __call__(
        self, control: Control[P], opens: Opens = ...
    ) -> Callable[[Step[C, P]], StepAction[C, P]]: ...
    @overload
    def __call__(
        self, control: str, opens: Opens = ...
    ) -> Callable[[Step[C, P]], StepAction[C, P]]: ...
    def __call__(
        self, control: Control[P] | str, opens: Opens = Opens.IN_PLACE
    ) -> Callable[[Step[C, P]], StepAction[C, P]]:
        return lambda step: StepAction(control, opens, step, self._show)
