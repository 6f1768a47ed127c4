"""D’une image à la suivante, près de la moitié des tracés ne change pas : on garde leurs primitives."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, TypeVar

import numpy as np

from course_core.scene.frame import Frame
from course_core.scene.marks.base import Mark
from course_core.scene.marks.points import Classes
from course_core.scene.primitives import Primitive

Result = TypeVar("Result")
_PLAIN = {str, int, float, bool, type(None)}


class Memory:
    """Le dernier résultat obtenu à chaque place, avec tout ce dont il dépend."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, Any]] = {}

    def recall(self, place: Hashable, inputs: object, compute: Callable[[], Result]) -> Result:
        kept = self._kept.get(place)
        if kept is None or kept[0] != inputs:
            kept = self._kept[place] = inputs, compute()
        result: Result = kept[1]
        return result

    def lowered(self, place: Hashable, mark: Mark, frame: Frame) -> Sequence[Primitive]:
        return self.recall(place, (frame.key, _state(mark, frame)), lambda: mark.lower(frame))


def snapshot(value: object) -> object:
    """Une copie que `==` sait comparer, et qui ne change pas si l’on modifie l’original."""
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, value.tobytes()
    if isinstance(value, dict):
        return value.copy()
    return _snapshots(value) if isinstance(value, (list, tuple)) else value


def _snapshots(values: Iterable[object]) -> list[object]:
    return [value if type(value) in _PLAIN else snapshot(value) for value in values]


def _state(mark: Mark, frame: Frame) -> object:
    if isinstance(mark, Classes):
        return [_state(group, frame) for group in mark.groups]
    return type(mark), _snapshots(mark.inputs(frame))
