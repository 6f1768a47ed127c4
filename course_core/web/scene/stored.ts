// The frames that the build stored: the default view, and the views that differ from it by one control.

import { courseWorker } from "../python/client.ts";
import { siteUrl } from "../site.ts";
import { readArchive, type Sweep } from "./archive.ts";
import type { Controls } from "./controls.ts";
import type { UnpackedFrame } from "./protocol.ts";
import { lacksWebGL, loadWebGL } from "./webgl.ts";

/** Stands for a control's name when none has moved. */
const DEFAULT_VIEW = "";

export class StoredFrames {
  #loading = new Map<string, Promise<void>>();
  #sweeps = new Map<string, Sweep>();
  #solid: boolean;

  constructor(private readonly root: HTMLElement, private readonly controls: Controls) {
    this.#solid = root.querySelector(".space") !== null;
    // A mouse or the focus tells which control comes next. A finger may only be scrolling.
    const prepare = ({ target }: Event) => {
      const name = (target as Element).closest<HTMLElement>("[data-control]")?.dataset.control;
      if (name) this.#load(name);
    };
    root.addEventListener("pointerover", (event) => event.pointerType === "mouse" && prepare(event));
    root.addEventListener("focusin", prepare);
  }

  /** The one control that is not at its default. There is no answer if several have moved. */
  #moved(): string | undefined {
    const { specifications, values } = this.controls;
    const moved = [...specifications].filter(([name, control]) =>
      String(values[name]) !== String(control.default)
    );
    return moved.length > 1 ? undefined : moved[0]?.[0] ?? DEFAULT_VIEW;
  }

  /** Whatever keeps these frames away, Python will draw them: a failure is no news for the reader. */
  async #fetch(name: string): Promise<void> {
    const rank = [...this.controls.specifications.keys()].indexOf(name) + 1;
    const url = new URL(`${this.root.dataset.frames}${rank}.frames`, siteUrl);
    const sweep = fetch(url).then((response) => response.ok ? readArchive(response.body!) : undefined);
    const [found] = await Promise.all([sweep.catch(() => undefined), this.#solid && loadWebGL()]);
    if (found && !(this.#solid && lacksWebGL())) this.#sweeps.set(name, found);
  }

  #load(name: string): Promise<void> | undefined {
    const dragged = Array.isArray(this.controls.values[name]);
    // The offline copy has Python at hand, and no frames.
    const needless = courseWorker.ready || navigator.serviceWorker?.controller;
    if (!dragged && !needless && !this.#loading.has(name)) this.#loading.set(name, this.#fetch(name));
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
    const rank = sweep.values.indexOf(values[name!]);
    return rank < 0 ? undefined : sweep.frame(rank);
  }
}
