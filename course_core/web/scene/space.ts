// Draws a 3D panel's primitives on the shared WebGL canvas, and copies the picture.

import { setUniforms } from "twgl.js";
import { Orbit } from "./orbit.ts";
import type { Box, Palette } from "./plane.ts";
import type { Primitive } from "./protocol.ts";
import { faded, Lines, type Look, Markers, type Solid, Surface } from "./solids.ts";
import { currentStage, type Stage } from "./stage.ts";

/** Points and bold lines are drawn again over the surfaces, this strongly, so that none is lost behind one. */
const SEE_THROUGH = 0.7;

export function available(): boolean {
  return currentStage() !== null;
}

function outerSize({ width, height, left, top }: Box): [number, number] {
  return [Math.round(width + 2 * left), Math.round(height + 2 * top)];
}

function lookOf(box: Box, ratio: number, palette: Palette, orbit: Orbit): Look {
  const [basis, pixels] = [orbit.basis(), box.height * orbit.zoom / (2 * orbit.camera.reach)];
  const camera = {
    basis: basis.flat(),
    target: orbit.camera.target,
    centre: [-orbit.shift[0] * box.width / pixels, -orbit.shift[1] * box.height / pixels],
    span: [(box.width + 2 * box.left) / pixels, (box.height + 2 * box.top) / pixels],
    resolution: outerSize(box),
  };
  return { palette, ratio, pixels, towards: basis[2], camera };
}

function solidOf(stage: Stage, primitive: Primitive): Solid | undefined {
  if (primitive.kind === "mesh") return new Surface(stage, primitive);
  if (primitive.kind === "line") return new Lines(stage, primitive);
  return primitive.kind === "points" ? new Markers(stage, primitive) : undefined;
}

export class Space {
  #stage?: Stage;
  /** A primitive that outlives a frame stays on the graphics card. */
  #solids = new Map<Primitive, Solid | undefined>();

  draw(
    context: CanvasRenderingContext2D,
    box: Box,
    primitives: Primitive[],
    palette: Palette,
    orbit: Orbit,
  ): void {
    const stage = currentStage();
    if (!stage) return;
    this.#hold(stage, primitives);
    this.#render(stage, primitives, lookOf(box, context.getTransform().a, palette, orbit), outerSize(box));
    context.drawImage(stage.gl.canvas, 0, 0, ...outerSize(box));
  }

  #hold(stage: Stage, primitives: Primitive[]): void {
    this.dispose(stage === this.#stage ? primitives : []);
    this.#stage = stage;
    for (const item of primitives) if (!this.#solids.has(item)) this.#solids.set(item, solidOf(stage, item));
  }

  #render({ gl, programs }: Stage, primitives: Primitive[], look: Look, size: number[]): void {
    const [width, height] = size.map((side) => Math.floor(side * look.ratio));
    if (gl.canvas.width !== width || gl.canvas.height !== height) Object.assign(gl.canvas, { width, height });
    gl.viewport(0, 0, width, height);
    const [red, green, blue] = faded(look.palette, "paper", 1);
    gl.clearColor(red, green, blue, 1);
    gl.depthMask(true);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    for (const program of Object.values(programs)) {
      gl.useProgram(program.program);
      setUniforms(program, look.camera);
    }
    const surfaces = primitives.filter(({ kind }) => kind === "mesh");
    const others = primitives.filter(({ kind }) => kind !== "mesh");
    for (const item of [...others, ...surfaces]) this.#solids.get(item)?.draw(look);
    for (const item of surfaces.length ? others : []) {
      if (item.kind !== "line" || item.width > 1) this.#solids.get(item)?.draw(look, SEE_THROUGH);
    }
  }

  /** Frees all but the primitives to keep. */
  dispose(kept: Primitive[] = []): void {
    for (const [primitive, solid] of this.#solids) {
      if (kept.includes(primitive)) continue;
      solid?.dispose();
      this.#solids.delete(primitive);
    }
  }
}

/** Draws one of each solid: a driver only finishes compiling a program when it first draws with it. */
export function rehearse(): void {
  const points = new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 1]);
  const shared = { role: "ink", layer: "", opacity: 1, points };
  const faces = new Uint32Array([0, 1, 2]);
  const primitives: Primitive[] = [
    { ...shared, kind: "mesh", faces },
    { ...shared, kind: "mesh", faces, opacity: 0.5 },
    { ...shared, kind: "line", width: 2, dash: [] },
    { ...shared, kind: "points", outline: "M-4-4H4V4H-4Z", size: 4, hollow: false },
  ];
  const orbit = new Orbit({ azimuth: 30, elevation: 30, reach: 2, target: 0 });
  const [space, context] = [new Space(), document.createElement("canvas").getContext("2d")!];
  space.draw(context, { left: 0, top: 0, width: 16, height: 16 }, primitives, () => "#000000", orbit);
  space.dispose();
}
