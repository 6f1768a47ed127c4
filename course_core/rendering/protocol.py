"""What a scene and its page say to each other. `tools/protocols.py` writes the same types in TypeScript."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

Value: TypeAlias = float | bool | list[float] | list[list[float]]
Values: TypeAlias = dict[str, Value]


class Move(TypedDict):
    """The reader holds the `Handle` of rank `index` in a panel, and aims at `point`."""

    panel: int
    index: int
    point: list[float]


class Request(TypedDict, total=False):
    """`angles` has the azimuth and elevation of each panel that the reader has turned.

    `held` is the name of the frame that the page holds; it is empty if the page has none.
    """

    values: Values
    moves: list[Move]
    angles: dict[str, list[float]]
    flat: bool
    held: str


class Paint(TypedDict):
    role: str
    layer: str
    opacity: float


class PackedDots(Paint):
    kind: Literal["points"]
    points: str
    outline: str
    size: float
    hollow: bool


class PackedStroke(Paint):
    kind: Literal["line"]
    points: str
    width: float
    dash: tuple[float, ...]


class PackedArea(Paint):
    kind: Literal["area"]
    points: str
    merged: bool


class PackedPicture(Paint):
    kind: Literal["raster"]
    alpha: str
    columns: int
    smooth: bool


class PackedTriangles(Paint):
    kind: Literal["mesh"]
    points: str
    faces: str


PackedPrimitive: TypeAlias = PackedDots | PackedStroke | PackedArea | PackedPicture | PackedTriangles
# The fields that hold an array, as the base64 of its bytes, and their types.
ARRAYS = {"points": "<f4", "faces": "<u4", "alpha": "u1"}


class PackedCamera(TypedDict):
    azimuth: float
    elevation: float
    reach: float
    target: float


class PackedPanel(TypedDict):
    """`labels` and `grips` are HTML. A number stands for the primitive of that rank among those that the page holds."""

    camera: PackedCamera | None
    labels: str
    grips: str
    primitives: list[PackedPrimitive | int]


class PackedFrame(TypedDict):
    """`view` and `results` are HTML; an empty `view` is that of the frame that the page holds.

    With `flat`, a 3D panel's primitives are already projected.
    `changes` is what the request's moves did to the controls, and `hidden` names those that do not apply.
    """

    name: str
    view: str
    results: str
    hidden: list[str]
    changes: Values
    flat: bool
    panels: list[PackedPanel]


class Problem(TypedDict):
    """Why there is no frame, in a sentence for the reader."""

    problem: str


class Shown(TypedDict):
    """What `show` hands to the page: a first frame, and a token with which to ask for more."""

    token: str
    shell: str
    frame: PackedFrame


class SliderSpecification(TypedDict):
    """With no `decimals`, a value has three significant digits. A player has a `speed`, in steps a second."""

    kind: Literal["slider", "player"]
    default: float
    low: float
    high: float
    log: bool
    decimals: int | None
    unit: str
    speed: NotRequired[float]


class ChoiceSpecification(TypedDict):
    kind: Literal["steps", "choice"]
    default: int
    names: list[str]


class CounterSpecification(TypedDict):
    kind: Literal["counter"]
    default: int
    step: int
    high: int


class SwitchSpecification(TypedDict):
    kind: Literal["switch"]
    default: bool


class DragSpecification(TypedDict):
    kind: Literal["point", "points"]
    default: list[float] | list[list[float]]
    panel: int
    x: tuple[float, float] | None
    y: tuple[float, float] | None
    step: float | None
    count: tuple[int, int] | None
    classes: list[int]


Specification: TypeAlias = (
    SliderSpecification | ChoiceSpecification | CounterSpecification | SwitchSpecification | DragSpecification
)
