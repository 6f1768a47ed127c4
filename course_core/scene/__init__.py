"""Le vocabulaire des figures. Une figure est une fonction qui renvoie une `Scene`.

    def figure(a: Annotated[float, Slider("Pente", -2, 2)] = 1.0) -> Scene:
        return Scene(Panel(Curve(lambda x: a * x), x=(-1, 1), y=(-2, 2)))

Dans une cellule, `show(figure)` l’affiche avec ses commandes.
"""

from course_core.french import number, tex_number
from course_core.scene.controls import (
    Button,
    Choice,
    Drag,
    DragPoints,
    Player,
    Point,
    PointList,
    Slider,
    Steps,
    Switch,
)
from course_core.scene.errors import SceneError
from course_core.scene.marks.areas import Band, Bars, Ellipse, Polygon
from course_core.scene.marks.base import Mark
from course_core.scene.marks.fields import Contours, Image, Raster, Regions
from course_core.scene.marks.hyperplanes import Hyperplane, Strip
from course_core.scene.marks.lines import Arrow, Curve, HLine, Line, RightAngle, Segments, VLine
from course_core.scene.marks.points import Classes, Handle, Points, Text
from course_core.scene.marks.solids import Ellipsoid, Mesh, Surface, Wall
from course_core.scene.panels import Panel, Space
from course_core.scene.remembering import remembered
from course_core.scene.scene import Scene, Table
from course_core.scene.style import CLASSES, SERIES

__all__ = [
    "CLASSES",
    "SERIES",
    "Arrow",
    "Band",
    "Bars",
    "Button",
    "Choice",
    "Classes",
    "Contours",
    "Curve",
    "Drag",
    "DragPoints",
    "Ellipse",
    "Ellipsoid",
    "HLine",
    "Handle",
    "Hyperplane",
    "Image",
    "Line",
    "Mark",
    "Mesh",
    "Panel",
    "Player",
    "Point",
    "PointList",
    "Points",
    "Polygon",
    "Raster",
    "Regions",
    "RightAngle",
    "Scene",
    "SceneError",
    "Segments",
    "Slider",
    "Space",
    "Steps",
    "Strip",
    "Surface",
    "Switch",
    "Table",
    "Text",
    "VLine",
    "Wall",
    "number",
    "remembered",
    "tex_number",
]
