"""Des textes qui changent de forme d’une image à la suivante, et des lignes à ne pas simplifier."""

from typing import Annotated

import numpy as np

from course_core.scene import Handle, Line, Panel, Scene, Slider, Text

TEXTS = [
    "1",
    "2",
    "a < b & c",
    "3",
    "$x_1$",
    "$x_2$",
    "",
    'x="4" > 5',
    "Un texte bien trop long pour sa colonne",
    "6",
]
ALONG = np.linspace(0, 10, 401)


def figure(k: Annotated[int, Slider("Rang", 0, len(TEXTS) - 1)] = 0) -> Scene:
    panel = Panel(
        Line(ALONG, np.where(ALONG == 5, 4, 1), role="residual"),  # une pointe
        Line([(1, 6), (9, 6), (2, 6)], role="residual"),  # un aller et retour
        Text((k, 8), TEXTS[k]),
        Handle((k, 9), "Poignée", lambda x, y: {"k": x}),
        x=(0, 10),
        y=(0, 10),
        grid=False,
    )
    return Scene(panel, readouts={"Texte": TEXTS[k], "Rang": k, "A": 0, "B": 0, "C": 0, "D": 0})
