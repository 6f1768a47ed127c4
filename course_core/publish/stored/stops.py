"""The values that a reader can give a control, the most useful to store first."""

from collections import deque
from collections.abc import Iterator
from decimal import Decimal

from course_core.rendering.markup.controls import track
from course_core.rendering.protocol import Values
from course_core.scene.controls import Button, Choice, Slider, Switch
from course_core.scene.figure import Figure

PRESSES = 8  # of a button
MOST_NOTCHES = 100_000  # a finer slider is only visited at this many


def _notches(control: Slider, integer: bool) -> list[float]:
    """The very numbers that web/scene/controls.ts reads. A browser steps in decimal arithmetic."""
    low, high, step = (Decimal(f"{bound:.12g}") for bound in track(control, integer))
    last = int((high - low) / step)
    positions = [float(low + rank * step) for rank in range(0, last + 1, last // MOST_NOTCHES + 1)]
    if not control.log:
        return positions
    values = (float(f"{10**position:.3g}") for position in positions)
    return [control.encode(round(value) if integer else value) for value in values]


def _by_halves(low: int, high: int) -> Iterator[int]:
    """The ranks between these two, in an order of which any beginning is evenly spread."""
    spans = deque([(low, high)])
    while spans:
        low, high = spans.popleft()
        if high - low > 1:
            middle = (low + high) // 2
            yield middle
            spans += (low, middle), (middle, high)


def stops(figure: Figure, name: str) -> list[float]:
    """The default, the two ends, the default's neighbours (for an arrow key), then ever finer between the ends.

    A point that is dragged has none: it has too many places.
    """
    control, default = figure.controls[name], figure.defaults[name]
    if isinstance(control, Button):
        return sorted({min(default + presses * control.step, control.high) for presses in range(PRESSES + 1)})
    if isinstance(control, Switch):
        return [default, not default]
    if isinstance(control, Choice):
        values: list[float] = list(range(len(control.options)))
    elif isinstance(control, Slider):
        values = sorted({default, *_notches(control, name in figure.integers)})
    else:
        return []
    here, last = values.index(default), len(values) - 1
    # A default between two notches rests on one of them, so a key may reach the second from it.
    near = [rank for rank in (here + 1, here - 1, here + 2, here - 2) if 0 <= rank <= last]
    return [values[rank] for rank in dict.fromkeys([here, 0, last, *near, *_by_halves(0, last)])]


def presets(figure: Figure) -> list[Values]:
    """The default view, then what each of its `buttons` sets."""
    return [{}, *map(figure.encode, figure.latest(figure.defaults).buttons.values())]
