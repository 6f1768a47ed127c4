"""Runs a figure along each of its controls, from the default view, for as many frames as a file may hold."""

import contextlib
import importlib
from collections.abc import Mapping

from course_core.publish.stored.archive import Archiver
from course_core.publish.stored.stops import presets, stops
from course_core.rendering.frames import answer
from course_core.rendering.protocol import PackedFrame, Values
from course_core.rendering.scenes import module_name, source
from course_core.scene.figure import Figure

MOST_BYTES = 145_000  # under 150 kB with a host's headers
FIRST_TRY = 12  # frames


def _fitted(figure: Figure, settings: Mapping[float, Values]) -> bytes | None:
    """The archive of as many of the first settings as fit, each under its key. None if not even two do."""
    keys = list(settings)
    frames: dict[float, PackedFrame | None] = {}
    archiver = Archiver()

    def archive(count: int) -> bytes:
        for key in sorted(set(keys[:count]) - frames.keys()):
            frames[key] = None
            with contextlib.suppress(Exception):  # the live figure says why it fails at these values
                frames[key] = answer(figure, {"values": settings[key]})
        return archiver({key: frame for key in keys[:count] if (frame := frames[key])})

    # Each further frame costs less than the mean so far, so aiming in proportion seldom overshoots.
    best, fitting, count = None, 1, min(len(keys), FIRST_TRY)
    while count > fitting:
        content = archive(count)
        aimed = int(0.97 * count * MOST_BYTES / len(content))
        if len(content) > MOST_BYTES:
            keys = keys[: count - 1]
        else:
            best, fitting = content, count if aimed >= len(keys) else int(1.15 * count)
        count = min(len(keys), aimed)
    return best


def sweep(figure: Figure, name: str, most: int) -> bytes | None:
    """The archive of a control's first `most` stops, or of as many as fit."""
    return _fitted(figure, {value: {name: value} for value in stops(figure, name)[:most]})


def files(scene_id: str, most: int) -> dict[str, bytes]:
    """By name: the figure's source, and its archives.

    Archive 0 holds the default view alone, k the frames along the k-th control, and the next the presets'.
    """
    figure = Figure(importlib.import_module(module_name(scene_id)).figure)
    default = answer(figure, {})
    sweeps = [None if name in default["hidden"] else sweep(figure, name, most) for name in figure.controls]
    found = [Archiver()({0: default}), *sweeps, _fitted(figure, dict(enumerate(presets(figure))))]
    archives = {f"{rank}.frames": content for rank, content in enumerate(found) if content}
    return {"source.txt": source(scene_id).encode(), **archives}
