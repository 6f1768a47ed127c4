// Written from course_core.rendering.protocol by `python -m tools.protocols`. Do not edit.

export interface ChoiceSpecification {
  "kind": "steps" | "choice";
  "default": number;
  "names": string[];
}

export interface CounterSpecification {
  "kind": "counter";
  "default": number;
  "step": number;
  "high": number;
}

export interface DragSpecification {
  "kind": "point" | "points";
  "default": number[] | number[][];
  "panel": number;
  "x": [number, number] | null;
  "y": [number, number] | null;
  "step": number | null;
  "count": [number, number] | null;
  "classes": number[];
}

/** The reader holds the `Handle` of rank `index` in a panel, and aims at `point`. */
export interface Move {
  "panel": number;
  "index": number;
  "point": number[];
}

export interface PackedArea {
  "role": string;
  "layer": string;
  "opacity": number;
  "kind": "area";
  "points": string;
  "merged": boolean;
}

export interface PackedCamera {
  "azimuth": number;
  "elevation": number;
  "reach": number;
  "target": number;
}

export interface PackedDots {
  "role": string;
  "layer": string;
  "opacity": number;
  "kind": "points";
  "points": string;
  "outline": string;
  "size": number;
  "hollow": boolean;
}

/** `view` and `results` are HTML; an empty `view` is that of the frame that the page holds. With `flat`, a 3D panel's primitives are already projected. `changes` is what the request's moves did to the controls, and `hidden` names those that do not apply. */
export interface PackedFrame {
  "name": string;
  "view": string;
  "results": string;
  "hidden": string[];
  "changes": Values;
  "flat": boolean;
  "panels": PackedPanel[];
}

/** `labels` and `grips` are HTML. A number stands for the primitive of that rank among those that the page holds. */
export interface PackedPanel {
  "camera": PackedCamera | null;
  "labels": string;
  "grips": string;
  "primitives": (PackedDots | PackedStroke | PackedArea | PackedPicture | PackedTriangles | number)[];
}

export interface PackedPicture {
  "role": string;
  "layer": string;
  "opacity": number;
  "kind": "raster";
  "alpha": string;
  "columns": number;
  "smooth": boolean;
}

export type PackedPrimitive = PackedDots | PackedStroke | PackedArea | PackedPicture | PackedTriangles;

export interface PackedStroke {
  "role": string;
  "layer": string;
  "opacity": number;
  "kind": "line";
  "points": string;
  "width": number;
  "dash": number[];
}

export interface PackedTriangles {
  "role": string;
  "layer": string;
  "opacity": number;
  "kind": "mesh";
  "points": string;
  "faces": string;
}

/** Why there is no frame, in a sentence for the reader. */
export interface Problem {
  "problem": string;
}

/** `angles` has the azimuth and elevation of each panel that the reader has turned. `held` is the name of the frame that the page holds; it is empty if the page has none. */
export interface Request {
  "values"?: Values;
  "moves"?: Move[];
  "angles"?: Record<string, number[]>;
  "flat"?: boolean;
  "held"?: string;
}

/** What `show` hands to the page: a first frame, and a token with which to ask for more. */
export interface Shown {
  "token": string;
  "shell": string;
  "frame": PackedFrame;
}

/** With no `decimals`, a value has three significant digits. A player has a `speed`, in steps a second. */
export interface SliderSpecification {
  "kind": "slider" | "player";
  "default": number;
  "low": number;
  "high": number;
  "log": boolean;
  "decimals": number | null;
  "unit": string;
  "speed"?: number;
}

export type Specification =
  | SliderSpecification
  | ChoiceSpecification
  | CounterSpecification
  | SwitchSpecification
  | DragSpecification;

export interface SwitchSpecification {
  "kind": "switch";
  "default": boolean;
}

export type Value = number | boolean | number[] | number[][];

export type Values = Record<string, Value>;
