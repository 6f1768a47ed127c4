// A frame as the renderers take it: what Python sent, with its arrays unpacked.

import type {
  PackedCamera,
  PackedFrame,
  PackedPanel,
  PackedPrimitive,
} from "../generated/rendering/protocol.ts";

export type { Move, Request, Value, Values } from "../generated/rendering/protocol.ts";
export type Camera = PackedCamera;

/** In `points`, a row of NaN separates two lines or polygons. */
interface Arrays {
  points: Float32Array<ArrayBuffer>;
  faces: Uint32Array<ArrayBuffer>;
  alpha: Uint8Array<ArrayBuffer>;
}
type Unpacked<Packed> = {
  [Field in keyof Packed]: Field extends keyof Arrays ? Arrays[Field] : Packed[Field];
};

export type Primitive = Unpacked<PackedPrimitive>;
export type Of<Kind> = Extract<Primitive, { kind: Kind }>;

export interface UnpackedFrame extends Omit<PackedFrame, "panels"> {
  panels: (Omit<PackedPanel, "primitives"> & { primitives: Primitive[] })[];
}

function fromBase64(base64: string): ArrayBuffer {
  const text = atob(base64);
  const decoded = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) decoded[index] = text.charCodeAt(index);
  return decoded.buffer;
}

/** `read` gives the bytes that an array's field stands for. */
export function unpackedPrimitive(
  packed: PackedPrimitive,
  read: (text: string, field: keyof Arrays) => ArrayBuffer = fromBase64,
): Primitive {
  if (packed.kind === "raster") return { ...packed, alpha: new Uint8Array(read(packed.alpha, "alpha")) };
  const points = new Float32Array(read(packed.points, "points"));
  if (packed.kind === "mesh") {
    return { ...packed, points, faces: new Uint32Array(read(packed.faces, "faces")) };
  }
  return { ...packed, points };
}

/** `held` gives the primitive that a rank stands for. */
export function unpackedFrame(frame: PackedFrame, held?: (rank: number) => Primitive): UnpackedFrame {
  const panels = frame.panels.map(({ primitives, ...panel }) => ({
    ...panel,
    primitives: primitives.map((item) => typeof item === "number" ? held!(item) : unpackedPrimitive(item)),
  }));
  return { ...frame, panels };
}
