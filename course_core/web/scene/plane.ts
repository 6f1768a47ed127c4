// Draws plane primitives on a canvas. The still picture follows the same rules, in CSS.

import type { Of, Primitive } from "./protocol.ts";

/** The colour of a role, as #rrggbb. */
export type Palette = (role: string) => string;

/** Where the unit square lies on the canvas, in CSS pixels. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** How far a line may pass from a vertex that it skips, in CSS pixels. */
const TOLERANCE = 0.1;

/**
 * Traces the vertices from index `first` up to `end`, but for those that change nothing to the eye.
 * A path of length L between points c apart strays from their segment by √(L² − c²) / 2 at most.
 */
function traceOne(context: Context, box: Box, points: Float32Array, first: number, end: number): void {
  const xAt = (index: number) => box.left + points[index] * box.width;
  const yAt = (index: number) => box.top + (1 - points[index + 1]) * box.height;
  const squared = (from: number, to: number) => (xAt(to) - xAt(from)) ** 2 + (yAt(to) - yAt(from)) ** 2;
  context.moveTo(xAt(first), yAt(first));
  for (let [index, kept, length] = [first + 2, first, 0]; index < end; index += 2) {
    const step = Math.sqrt(squared(index - 2, index));
    length += step;
    if (length ** 2 - squared(kept, index) > (2 * TOLERANCE) ** 2) {
      kept = index - 2;
      length = step;
      context.lineTo(xAt(kept), yAt(kept));
    }
  }
  context.lineTo(xAt(end - 2), yAt(end - 2));
}

/** Traces each line or polygon, then calls `paint`; with `together`, it paints once for all. */
function trace(context: Context, box: Box, points: Float32Array, together: boolean, paint: () => void): void {
  context.beginPath();
  for (let first = 0, end = 0; end <= points.length; end += 2) {
    if (end < points.length && !Number.isNaN(points[end] + points[end + 1])) continue;
    if (end - first > 2) {
      traceOne(context, box, points, first, end);
      if (!together) {
        paint();
        context.beginPath();
      }
    }
    first = end + 2;
  }
  if (together) paint();
}

/** Paints one marker at the origin. A filled one has a rim of paper, which sets it apart from its neighbours. */
export function markerPainter(context: Context, dots: Of<"points">, palette: Palette): () => void {
  const outline = new Path2D(dots.outline);
  context.lineJoin = "round";
  context.lineWidth = dots.hollow ? 1.5 : 1.6;
  context.strokeStyle = palette(dots.hollow ? dots.role : "paper");
  context.fillStyle = palette(dots.role);
  return () => {
    context.stroke(outline);
    if (!dots.hollow) context.fill(outline);
  };
}

function drawDots(context: Context, box: Box, dots: Of<"points">, palette: Palette): void {
  const { points } = dots;
  const paint = markerPainter(context, dots, palette);
  for (let [index, left, top] = [0, 0, 0]; index < points.length; index += 2) {
    const x = box.left + points[index] * box.width;
    const y = box.top + (1 - points[index + 1]) * box.height;
    context.translate(x - left, y - top);
    [left, top] = [x, y];
    paint();
  }
}

let scratch: CanvasRenderingContext2D | undefined;

function drawRaster(context: Context, box: Box, raster: Of<"raster">, palette: Palette): void {
  const { alpha } = raster;
  const image = new ImageData(raster.columns, alpha.length / raster.columns);
  const pixels = new DataView(image.data.buffer);
  const colour = parseInt(palette(raster.role).slice(1), 16) << 8;
  alpha.forEach((opacity, pixel) => pixels.setUint32(4 * pixel, colour | opacity));
  scratch ??= document.createElement("canvas").getContext("2d")!;
  Object.assign(scratch.canvas, { width: image.width, height: image.height });
  scratch.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = raster.smooth;
  context.drawImage(scratch.canvas, box.left, box.top, box.width, box.height);
}

export function drawPlane(context: Context, box: Box, primitives: Primitive[], palette: Palette): void {
  for (const primitive of primitives) {
    context.save();
    context.globalAlpha = primitive.opacity;
    context.fillStyle = context.strokeStyle = palette(primitive.role);
    if (primitive.kind === "points") drawDots(context, box, primitive, palette);
    else if (primitive.kind === "raster") drawRaster(context, box, primitive, palette);
    else if (primitive.kind === "area") {
      trace(context, box, primitive.points, primitive.merged, () => context.fill());
    } else if (primitive.kind === "line") {
      context.lineWidth = primitive.width;
      context.lineCap = context.lineJoin = "round";
      context.setLineDash(primitive.dash);
      trace(context, box, primitive.points, primitive.opacity === 1, () => context.stroke());
    }
    context.restore();
  }
}
