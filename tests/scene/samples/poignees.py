"""Deux poignées, chacune avec son curseur."""

from typing import Annotated

from course_core.scene import Handle, Panel, Scene, Slider


def figure(
    a: Annotated[int, Slider("Curseur a", 0, 10)] = 5,
    b: Annotated[int, Slider("Curseur b", 0, 10)] = 5,
) -> Scene:
    panel = Panel(
        Handle((a, 1), "Poignée A", lambda x, _: {"a": round(x)}, axis="x"),
        Handle((b, 2), "Poignée B", lambda x, _: {"b": round(x)}, axis="x"),
        x=(0, 10),
        y=(0, 3),
    )
    return Scene(panel, readouts={"a": a, "b": b})
