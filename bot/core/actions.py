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

from bot.core import inbox, live
from bot.core.panels import Panel, begin_panel
from bot.core.request import Opens, Request
from bot.core.signatures import Signature
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card
from bot.ui.controls import Control
from game.errors import Refusal

P = ParamSpec("P")
C = TypeVar("C")
T = TypeVar("T", bound=Panel)

ActionHandler = Callable[Concatenate[Request, P], Awaitable[None]]
Step = Callable[Concatenate[C, P], Awaitable[Card]]
"""Works on what a transaction has loaded, and returns the card to show once that is committed."""
Show = Callable[[Request, Step[C, []]], Awaitable[None]]
"""Loads what a step works on, takes the step, and shows its card."""
Begin = Callable[[Request, Transaction], Awaitable[T]]
Draw = Callable[[T], Awaitable[Card]]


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


async def show_panel(request: Request, begin: Begin[T], step: Draw[T], present: Draw[T]) -> None:
    """Loads, acts, saves and draws in one transaction, and then replies.

    A refusal undoes the whole step, and is told on the card that `present` draws.
    """
    # One press at a time for each panel, so that its cards arrive in order.
    async with request.app.locks[request.replaces or request]:
        try:
            await _show(request, begin, step)
        except Refusal as refusal:
            reason, request.notice_tag = str(refusal), None  # Its notice is not dealt with.
            await _show(request, begin, lambda panel: _refused(panel, reason, present))


async def show_plain(request: Request, step: Draw[Panel]) -> None:
    """With no explorer. A refusal is told on a card of its own."""

    async def refusal(panel: Panel) -> Card:
        return card(Colour.QUIET, panel.status.markup)

    await show_panel(request, begin_panel, step, refusal)


plain_action = StepDecorator(show_plain)


async def _show(request: Request, begin: Begin[T], step: Draw[T]) -> None:
    async with request.app.store.transaction() as transaction:
        # Drawn before the commit, so that a bug in a card leaves the game unchanged.
        shown = await _drawn(await begin(request, transaction), step)
    if isinstance(shown, Card):
        await request.show(shown)
    else:
        await live.show(request, request.replaces or 0, shown)


async def _drawn(panel: T, step: Draw[T]) -> Card | live.Frame:
    """The panel ends here, so its save is freed before the wait for the disk and Discord."""
    shown = await step(panel)
    await panel.conclude()
    return panel.frame or await inbox.with_footer(panel, shown)


async def _refused(panel: T, reason: str, present: Draw[T]) -> Card:
    if playing := await panel.now_playing():
        return playing  # A second tap on whatever began it.
    panel.status.refused(reason)
    return await present(panel)
