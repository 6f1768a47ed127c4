// Keeps a canvas in each panel, and paints the latest frame on it: at each frame, resize, turn or change of theme.

import { element } from "../dom.ts";
import { Layers, same } from "./layers.ts";
import { morph } from "./morph.ts";
import { Orbit } from "./orbit.ts";
import { type Box, drawPlane, type Palette } from "./plane.ts";
import type { Primitive, UnpackedFrame } from "./protocol.ts";
import type { Space } from "./space.ts";
import { createSpace, lacksWebGL } from "./webgl.ts";

/** By how much a canvas overflows its frame, as in the style sheet. */
const MARGIN = 12;
/** The font size at which a figure's widths and sizes are pixels. They grow with it. */
const USUAL_FONT = 15;

function paletteOf(themed: Element): Palette {
  const style = getComputedStyle(themed);
  const colours: Record<string, string> = {};
  // The minifier shortens #ffffff to #fff.
  const read = (role: string) =>
    style.getPropertyValue(`--role-${role}`).trim().replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  return (role) => colours[role] ??= read(role);
}

export class Panels {
  /** The layers that the reader has switched off. */
  readonly concealed = new Set<string>();
  #frame?: UnpackedFrame;
  #orbits = new Map<number, Orbit>();
  #spaces = new Map<number, Space>();
  /** What each canvas shows, so that a panel that has not changed is not painted again. */
  #painted = new WeakMap<HTMLCanvasElement, { look: string; primitives: Primitive[]; layers: Layers }>();
  #palette: Palette;
  #turning = 0;

  constructor(private readonly view: HTMLElement, signal: AbortSignal) {
    this.#palette = paletteOf(view);
    const recolour = (themed: Element) => {
      this.#palette = paletteOf(themed);
      this.paint();
    };
    const theme = new MutationObserver(() => recolour(view));
    const size = new ResizeObserver(() => this.paint());
    theme.observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
    size.observe(view);
    // Paper is white whatever the theme, and the root element keeps the light colours.
    addEventListener("beforeprint", () => recolour(document.documentElement), { signal });
    addEventListener("afterprint", () => recolour(view), { signal });
    // Panels have other shapes on paper, and nothing observes their size there.
    matchMedia("print").addEventListener("change", () => this.paint(), { signal });
    signal.addEventListener("abort", () => {
      theme.disconnect();
      size.disconnect();
      this.#frame = undefined;
      for (const space of this.#spaces.values()) space.dispose();
    });
  }

  get frames(): HTMLElement[] {
    return [...this.view.querySelectorAll<HTMLElement>(".scene-frame")];
  }

  /** Whether canvases have taken the place of the still picture. */
  get drawn(): boolean {
    return this.#frame !== undefined;
  }

  /** Whether a 3D panel has turned too far for the latest frame's axes. */
  get outdated(): boolean {
    return [...this.#orbits.values()].some((orbit) => orbit.outdated);
  }

  /** By panel, for those that the reader has moved. */
  get viewpoints(): Record<number, number[]> {
    return Object.fromEntries(
      [...this.#orbits].flatMap(([rank, { viewpoint }]) => viewpoint ? [[rank, viewpoint]] : []),
    );
  }

  get angles(): Record<number, number[]> {
    return Object.fromEntries(
      [...this.#orbits].flatMap(([rank, { angles }]) => angles ? [[rank, angles]] : []),
    );
  }

  /** Brings all but the canvases up to date. */
  write({ view, panels }: UnpackedFrame): void {
    morph(this.view, view);
    this.frames.forEach((frame, rank) => {
      const { labels, grips, camera } = panels[rank];
      morph(frame.querySelector(".scene-labels")!, labels);
      if (!camera) morph(frame.querySelector(".scene-grips")!, grips);
    });
  }

  show(frame: UnpackedFrame): void {
    this.#frame = frame;
    frame.panels.forEach(({ camera }, rank) => {
      if (!camera) this.#orbits.delete(rank);
      else if (this.#orbits.has(rank)) this.#orbits.get(rank)!.camera = camera;
      else this.#orbits.set(rank, new Orbit(camera));
    });
    this.paint();
  }

  resetViews(): void {
    this.#orbits.clear();
    if (this.#frame) this.show(this.#frame); // before Python, no other frame is coming
  }

  /** Changes a 3D panel's point of view. Returns whether Python must draw a new frame for it. */
  steer(rank: number, act: (orbit: Orbit) => void): boolean {
    const camera = this.frames[rank]?.querySelector<HTMLElement>("[data-camera]")?.dataset.camera;
    if (!camera) return false;
    const orbit = this.#orbits.get(rank) ?? new Orbit(JSON.parse(camera));
    this.#orbits.set(rank, orbit);
    act(orbit);
    cancelAnimationFrame(this.#turning);
    this.#turning = requestAnimationFrame(() => this.paint());
    return lacksWebGL() || orbit.outdated;
  }

  paint(): void {
    if (!this.#frame) return;
    // Measure everything first: each write would otherwise force a new layout.
    const frames = this.frames.map((frame) => [frame, frame.getBoundingClientRect()] as const);
    const scale = parseFloat(getComputedStyle(this.view).fontSize) / USUAL_FONT;
    frames.forEach(([frame, { width, height }], rank) => {
      const box = { left: MARGIN, top: MARGIN, width: width / scale, height: height / scale };
      if (width && height) this.#paintPanel(rank, frame, box, scale * Math.min(devicePixelRatio, 2.5));
    });
  }

  #paintPanel(rank: number, frame: HTMLElement, box: Box, ratio: number): void {
    const { panels, flat } = this.#frame!;
    const primitives = panels[rank].primitives.filter(({ layer }) => !this.concealed.has(layer));
    const orbit = this.#orbits.get(rank);
    const whole = orbit ? uncropped(box, frame) : box;
    if (orbit) this.#placeLabels(frame, orbit, whole);

    const drawing = frame.querySelector(".scene-drawing")!;
    if (!(drawing.firstChild instanceof HTMLCanvasElement)) drawing.replaceChildren(element("canvas"));
    const canvas = drawing.firstChild as HTMLCanvasElement;
    const look = JSON.stringify([box, ratio, this.#palette("paper"), orbit]);
    const painted = this.#painted.get(canvas);
    if (painted?.look === look && same(painted.primitives, primitives)) return;
    const layers = painted?.look === look ? painted.layers : new Layers(box, this.#palette);
    this.#painted.set(canvas, { look, primitives, layers });

    const [width, height] = [box.width, box.height].map((side) => Math.round((side + 2 * MARGIN) * ratio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d")!;
    context.reset();
    context.scale(ratio, ratio);
    if (!orbit) layers.draw(context, primitives);
    else if (flat) drawPlane(context, zoomed(whole, orbit), primitives, this.#palette);
    else {
      if (!this.#spaces.has(rank)) this.#spaces.set(rank, createSpace());
      this.#spaces.get(rank)!.draw(context, whole, primitives, this.#palette, orbit);
    }
  }

  #placeLabels(frame: HTMLElement, orbit: Orbit, box: Box): void {
    for (const label of frame.querySelectorAll<HTMLElement>("[data-at]")) {
      const [x, y] = orbit.project(label.dataset.at!.split(",").map(Number), box.width / box.height);
      // As Python writes it: a view that has not turned is then left alone.
      const style = `--u:${x.toFixed(4)};--v:${y.toFixed(4)}`;
      if (label.getAttribute("style") !== style) label.setAttribute("style", style);
      label.hidden = Math.abs(x - 0.5) > 0.6;
    }
  }
}

/** A narrow place crops the sides of a wide 3D panel. */
function uncropped(box: Box, frame: HTMLElement): Box {
  const panel = frame.closest<HTMLElement>(".scene-panel")!;
  const width = box.height * Number(panel.style.getPropertyValue("--aspect"));
  return { ...box, left: box.left - (width - box.width) / 2, width };
}

function zoomed({ left, top, width, height }: Box, { zoom, shift }: Orbit): Box {
  return {
    left: left + width * (shift[0] + (1 - zoom) / 2),
    top: top + height * (-shift[1] + (1 - zoom) / 2),
    width: width * zoom,
    height: height * zoom,
  };
}
