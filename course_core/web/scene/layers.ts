// Paints a plane panel. Primitives that outlive a frame are painted once, on sheets that later frames copy.

import { type Box, drawPlane, type Palette } from "./plane.ts";
import type { Primitive } from "./protocol.ts";

/** Below this many coordinates, painting is quicker than copying a sheet. */
const WORTH_A_SHEET = 75;

interface Sheet {
  primitives: Primitive[];
  image: ImageBitmap;
}

export function same(first: readonly unknown[], second: readonly unknown[]): boolean {
  return first.length === second.length && first.every((item, rank) => item === second[rank]);
}

function weight(primitive: Primitive): number {
  if (primitive.kind === "raster" || (primitive.kind === "area" && primitive.merged)) return WORTH_A_SHEET;
  return primitive.points.length * (primitive.kind === "points" ? 4 : 1);
}

/** For one size and one theme. */
export class Layers {
  #before = new Set<Primitive>();
  #sheets: Sheet[] = [];

  constructor(private readonly box: Box, private readonly palette: Palette) {}

  /** Consecutive primitives that were all in the previous frame, or all not. */
  #runs(primitives: Primitive[]): Primitive[][] {
    const runs: Primitive[][] = [];
    primitives.forEach((primitive, rank) => {
      if (!rank || this.#before.has(primitive) !== this.#before.has(primitives[rank - 1])) runs.push([]);
      runs.at(-1)!.push(primitive);
    });
    return runs;
  }

  #sheet(primitives: Primitive[], target: CanvasRenderingContext2D): Sheet {
    const canvas = new OffscreenCanvas(target.canvas.width, target.canvas.height);
    const context = canvas.getContext("2d")!;
    context.setTransform(target.getTransform());
    drawPlane(context, this.box, primitives, this.palette);
    return { primitives, image: canvas.transferToImageBitmap() };
  }

  draw(context: CanvasRenderingContext2D, primitives: Primitive[]): void {
    const sheets: Sheet[] = [];
    for (const run of this.#runs(primitives)) {
      if (this.#before.has(run[0]) && run.reduce((sum, item) => sum + weight(item), 0) >= WORTH_A_SHEET) {
        sheets.push(this.#sheets.find((sheet) => same(sheet.primitives, run)) ?? this.#sheet(run, context));
        context.save();
        context.resetTransform();
        context.drawImage(sheets.at(-1)!.image, 0, 0);
        context.restore();
      } else drawPlane(context, this.box, run, this.palette);
    }
    // Its pixels would otherwise wait for the garbage collector.
    for (const sheet of this.#sheets) if (!sheets.includes(sheet)) sheet.image.close();
    [this.#before, this.#sheets] = [new Set(primitives), sheets];
  }
}
