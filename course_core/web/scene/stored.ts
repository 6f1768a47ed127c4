// The frames that the build stored: the default view, and the views that one control or one preset makes of it.

import { courseWorker } from "../python/client.ts";
import { siteUrl } from "../site.ts";
import { readArchive, type Sweep } from "./archive.ts";
import type { Controls } from "./controls.ts";
import type { UnpackedFrame, Values } from "./protocol.ts";
import { lacksWebGL, loadWebGL } from "./webgl.ts";

/** Stands for a control's name when none has moved. */
const DEFAULT_VIEW = "";
/** Stands for it when a preset has set them. Its values are ranks in `#presets`. */
const PRESETS = "#presets";

/** A file that the build stored for this figure. It rejects if the file does not come. */
export async function storedFile(root: HTMLElement, name: string): Promise<Response> {
  const response = await fetch(new URL(root.dataset.frames + name, siteUrl));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

/** The offline copy has Python at hand, and none of these files. */
export function needsStoredFiles(): boolean {
  return !courseWorker.ready && !navigator.serviceWorker?.controller;
}

export class StoredFrames {
  #loading = new Map<string, Promise<void>>();
  #sweeps = new Map<string, Sweep>();
  #solid: boolean;
  /** The default view, then what each of its buttons sets. */
  #presets: Values[];

  constructor(private readonly root: HTMLElement, private readonly controls: Controls) {
    this.#solid = root.querySelector(".space") !== null;
    const buttons = [...root.querySelectorAll<HTMLElement>("[data-set]")];
    this.#presets = [{}, ...buttons.map(({ dataset }) => JSON.parse(dataset.set!))];
    // A mouse or the focus tells which control comes next. A finger may only be scrolling.
    const prepare = ({ target }: Event) => {
      const part = (target as Element).closest<HTMLElement>("[data-control], [data-set]");
      if (part) this.#load(part.dataset.control ?? PRESETS);
    };
    root.addEventListener("pointerover", (event) => event.pointerType === "mouse" && prepare(event));
    root.addEventListener("focusin", prepare);
  }

  /** The controls that are not where this preset leaves them. */
  #apart(preset: Values): string[] {
    const { specifications, values } = this.controls;
    return [...specifications.keys()].filter((name) =>
      String(values[name]) !== String(preset[name] ?? specifications.get(name)!.default)
    );
  }

  /** The rank of the preset that gives the present values, or -1. */
  get #preset(): number {
    return this.#presets.findIndex((preset) => !this.#apart(preset).length);
  }

  /** The one control that is not at its default. There is no answer if several have moved, but by a preset. */
  #moved(): string | undefined {
    if (this.#preset > 0) return PRESETS;
    const moved = this.#apart({});
    return moved.length > 1 ? undefined : moved[0] ?? DEFAULT_VIEW;
  }

  /** Whatever keeps these frames away, Python will draw them: a failure is no news for the reader. */
  async #fetch(name: string): Promise<void> {
    const rank = [DEFAULT_VIEW, ...this.controls.specifications.keys(), PRESETS].indexOf(name);
    const sweep = storedFile(this.root, `${rank}.frames`).then(({ body }) => readArchive(body!));
    const [found] = await Promise.all([sweep.catch(() => undefined), this.#solid && loadWebGL()]);
    if (found && !(this.#solid && lacksWebGL())) this.#sweeps.set(name, found);
  }

  #load(name: string): Promise<void> | undefined {
    const dragged = Array.isArray(this.controls.values[name]);
    if (!dragged && needsStoredFiles() && !this.#loading.has(name)) {
      this.#loading.set(name, this.#fetch(name));
    }
    return this.#loading.get(name);
  }

  /** Resolves once what is stored for the present values has arrived, or failed to. */
  async load(): Promise<void> {
    const name = this.#moved();
    if (name !== undefined && (name !== DEFAULT_VIEW || !this.#sweeps.size)) await this.#load(name);
  }

  /** The default view, if it has a 3D panel. */
  async solidView(): Promise<UnpackedFrame | undefined> {
    if (!this.#solid) return undefined;
    await this.#load(DEFAULT_VIEW);
    return this.#sweeps.get(DEFAULT_VIEW)?.frame(0);
  }

  /** The frame of the present values. A slider that is only roughly aimed first moves to its nearest frame. */
  take(): UnpackedFrame | undefined {
    const { aim, values } = this.controls;
    const moved = this.#moved();
    const name = moved === DEFAULT_VIEW ? [...this.#sweeps.keys()][0] : moved;
    const sweep = this.#sweeps.get(name!);
    if (!sweep) return undefined;
    if (name === DEFAULT_VIEW) return sweep.frame(0);
    if (aim && aim.name === name) {
      const gaps = sweep.values.map((value) => Math.abs(Number(value) - Number(values[name])));
      this.controls.set({ [name]: sweep.values[gaps.indexOf(Math.min(...gaps))] });
    }
    const rank = sweep.values.indexOf(name === PRESETS ? this.#preset : values[name!]);
    return rank < 0 ? undefined : sweep.frame(rank);
  }
}
