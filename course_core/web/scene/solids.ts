// What the graphics card holds of each kind of 3D primitive, and the uniforms that paint it.

import {
  type BufferInfo,
  createBufferInfoFromArrays,
  createTexture,
  createVertexArrayInfo,
  drawBufferInfo,
  setUniforms,
  type VertexArrayInfo,
} from "twgl.js";
import { markerPainter, type Palette } from "./plane.ts";
import type { Of } from "./protocol.ts";
import type { Stage } from "./stage.ts";
import { backToFront, cornerNormals } from "./triangles.ts";

const MOST_SPRITES = 64;

export interface Look {
  palette: Palette;
  /** Device pixels in a CSS pixel, and CSS pixels in a unit of space. */
  ratio: number;
  pixels: number;
  /** The direction of the viewer. */
  towards: number[];
  /** The uniforms of the shaders' camera. */
  camera: object;
}

/** Red, green and blue from 0 to 1: the role's colour, laid this strongly on the paper. */
export function faded(palette: Palette, role: string, strength: number): number[] {
  return [1, 3, 5].map((at) => {
    const [paper, ink] = ["paper", role].map((name) => parseInt(palette(name).slice(at, at + 2), 16) / 255);
    return paper + strength * (ink - paper);
  });
}

type Kind = keyof Stage["programs"];
type Arrays = Record<string, { numComponents: number; data: Float32Array | Uint32Array }>;

export abstract class Solid<Shown extends Of<Kind> = Of<Kind>> {
  /** How far towards the viewer it is pulled, to stay clear of a surface that it lies on. */
  protected abstract readonly lift: number;
  protected readonly buffers: BufferInfo;
  readonly #vertices: VertexArrayInfo;

  constructor(protected readonly stage: Stage, protected readonly primitive: Shown, arrays: Arrays) {
    stage.gl.bindVertexArray(null); // or the last solid drawn would take these indices
    // Left to count the markers, twgl would wait for the graphics process.
    this.buffers = createBufferInfoFromArrays(stage.gl, arrays, { numElements: primitive.points.length / 3 });
    this.#vertices = createVertexArrayInfo(stage.gl, stage.programs[primitive.kind], this.buffers);
  }

  /** Gets ready for this look, and gives the uniforms of its program. */
  protected abstract dress(look: Look): object;

  draw(look: Look, strength = 1): void {
    const { stage: { gl, programs }, primitive: { kind, layer } } = this;
    // The floor's grid stays under whatever else is drawn there.
    const lift = layer.startsWith("#") ? 0 : this.lift;
    gl.useProgram(programs[kind].program);
    gl.bindVertexArray(this.#vertices.vertexArrayObject!);
    gl.depthMask(true);
    setUniforms(programs[kind], { lift, strength, ...this.dress(look) });
    drawBufferInfo(gl, this.#vertices, kind === "points" ? gl.POINTS : gl.TRIANGLES);
  }

  dispose(): void {
    const { gl } = this.stage;
    gl.deleteVertexArray(this.#vertices.vertexArrayObject!);
    gl.deleteBuffer(this.buffers.indices ?? null);
    for (const { buffer } of Object.values(this.buffers.attribs!)) gl.deleteBuffer(buffer);
  }
}

export class Surface extends Solid<Of<"mesh">> {
  protected readonly lift = 0;
  #sortedFor = "";

  constructor(stage: Stage, mesh: Of<"mesh">) {
    super(stage, mesh, {
      position: { numComponents: 3, data: mesh.points },
      normal: { numComponents: 3, data: cornerNormals(mesh.points, mesh.faces) },
      indices: { numComponents: 3, data: mesh.faces },
    });
  }

  protected dress({ palette, towards }: Look): object {
    const { stage: { gl }, primitive: { points, faces, role, opacity } } = this;
    const opaque = opacity > 0.95;
    gl.depthMask(opaque);
    // Translucent triangles must be drawn from the farthest to the nearest.
    if (this.#sortedFor !== String(towards)) {
      gl.bufferSubData(gl.ELEMENT_ARRAY_BUFFER, 0, backToFront(points, faces, towards));
      this.#sortedFor = String(towards);
    }
    const tints = [faded(palette, role, opaque ? 0.85 : 0.24), faded(palette, role, opaque ? 1 : 0.72)];
    const [shade, lit] = tints.sort(([r, g, b], [R, G, B]) => r + g + b - (R + G + B));
    return { shade, lit, strength: opacity };
  }
}

/** Four corners for each segment. Each knows both ends, and how far along its line it lies. */
function rectangles(points: Float32Array): Arrays {
  const most = Math.max(0, points.length / 3 - 1);
  const [start, end] = [new Float32Array(12 * most), new Float32Array(12 * most)];
  const [travelled, indices] = [new Float32Array(4 * most), new Uint32Array(6 * most)];
  let [count, distance] = [0, 0];
  for (let at = 0; at < 3 * most; at += 3) {
    let squared = 0;
    for (let axis = 0; axis < 3; axis++) squared += (points[at + 3 + axis] - points[at + axis]) ** 2;
    if (Number.isNaN(squared)) continue;
    const first = 4 * count, length = Math.sqrt(squared);
    for (let corner = 0; corner < 4; corner++) {
      for (let axis = 0; axis < 3; axis++) {
        start[3 * (first + corner) + axis] = points[at + axis];
        end[3 * (first + corner) + axis] = points[at + 3 + axis];
      }
      travelled[first + corner] = corner < 2 ? distance : distance + length;
    }
    // Its two triangles are the corners 0, 1, 2 and 1, 2, 3.
    for (let rank = 0; rank < 6; rank++) indices[6 * count + rank] = first + (rank < 3 ? rank : rank - 2);
    distance += length;
    count++;
  }
  return {
    start: { numComponents: 3, data: start },
    end: { numComponents: 3, data: end },
    travelled: { numComponents: 1, data: travelled },
    indices: { numComponents: 3, data: indices.subarray(0, 6 * count) },
  };
}

export class Lines extends Solid<Of<"line">> {
  protected readonly lift = 0.025;

  constructor(stage: Stage, line: Of<"line">) {
    super(stage, line, rectangles(line.points));
  }

  protected dress({ palette, pixels }: Look): object {
    const { role, opacity, width, dash } = this.primitive;
    return {
      // Translucent segments would show their overlaps, so the colour is faded instead.
      colour: faded(palette, role, opacity > 0.65 ? 1 : opacity),
      radius: width / 2,
      cap: dash.length ? 0 : width / 2, // caps would fill the gaps between dashes
      dash: dash.length ? [(dash[0] + width) / pixels, (dash[1] - width) / pixels] : [0, 0],
    };
  }
}

export class Markers extends Solid<Of<"points">> {
  protected readonly lift = 0.07;

  constructor(stage: Stage, dots: Of<"points">) {
    super(stage, dots, { position: { numComponents: 3, data: dots.points } });
  }

  protected dress({ palette, ratio }: Look): object {
    const { stage: { gl, sprites }, primitive: dots } = this;
    const size = Math.ceil(1.6 * dots.size + 3);
    const tinted: Palette = (role) => `rgb(${faded(palette, role, dots.opacity).map((part) => 255 * part)})`;
    const look = [dots.outline, dots.hollow, tinted(dots.role), palette("paper"), ratio].join();
    if (!sprites.has(look)) {
      if (sprites.size === MOST_SPRITES) {
        for (const sprite of sprites.values()) gl.deleteTexture(sprite);
        sprites.clear();
      }
      const src = markerImage(dots, tinted, size, ratio);
      sprites.set(look, createTexture(gl, { src, auto: false, minMag: gl.LINEAR, wrap: gl.CLAMP_TO_EDGE }));
    }
    return { size: size * ratio, sprite: sprites.get(look) };
  }
}

function markerImage(dots: Of<"points">, palette: Palette, size: number, ratio: number): ImageData {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true })!;
  // Twice as fine as the screen, or a marker that falls between pixels would blur.
  const fine = 2 * ratio;
  const side = context.canvas.width = context.canvas.height = Math.ceil(size * fine);
  context.setTransform(fine, 0, 0, fine, side / 2, side / 2);
  markerPainter(context, dots, palette)();
  return context.getImageData(0, 0, side, side);
}
