// Holds a scene's values, and keeps its sliders, choices, switches and buttons in step with them.

import { writeMaths } from "../maths.ts";
import { enablePlayer } from "./player.ts";
import type { Value, Values } from "./protocol.ts";
import { clamp, type Specification, written } from "./specification.ts";

let groups = 0;

export interface Listener {
  /** The reader changed a value, or asked for something that needs the scene to be live. */
  changed(): void;
  /** Whether frames are being drawn, so that a player may advance. */
  readonly keepsUp: boolean;
}

export class Controls {
  readonly specifications = new Map<string, Specification>();
  readonly elements = new Map<string, HTMLElement>();
  readonly values: Values = {};
  /** The latest change, if a drag or a player made it: a value near this one would do as well. */
  aim?: { name: string; value: number };
  /** How many changes the reader has made. */
  gestures = 0;
  #lastGesture = new Map<string, number>();
  #pauses: (() => void)[] = [];

  constructor(readonly root: HTMLElement, private readonly listener: Listener) {
    for (const element of root.querySelectorAll<HTMLElement>("[data-control]")) {
      const name = element.dataset.control!;
      this.specifications.set(name, JSON.parse(element.dataset.specification!));
      this.elements.set(name, element);
      this.#bind(name, element, this.specifications.get(name)!);
    }
    this.reset();
  }

  #bind(name: string, element: HTMLElement, control: Specification): void {
    const group = `scene-options-${groups++}`;
    for (const radio of element.querySelectorAll<HTMLInputElement>("[type=radio]")) radio.name = group;
    if (control.kind === "counter") {
      element.querySelector("button")!.addEventListener("click", () => {
        this.change({ [name]: Math.min((this.values[name] as number) + control.step, control.high) });
      });
    }
    if (control.kind === "player") {
      this.#pauses.push(enablePlayer(element, control, {
        get: () => this.values[name] as number,
        set: (value) => this.change({ [name]: value }),
        aimed: () => this.aim?.name === name ? this.aim.value : this.values[name] as number,
        aim: (value) => this.#slide(name, value),
        keepsUp: () => this.listener.keepsUp,
      }));
    }
    if (control.kind === "points") return;
    let dragged = false;
    element.addEventListener("pointerdown", () => dragged = control.kind !== "choice");
    element.addEventListener("keydown", () => dragged = false);
    element.addEventListener("input", (event) => {
      const input = event.target as HTMLInputElement;
      if (control.kind === "switch") this.change({ [name]: input.checked });
      else if (dragged) this.#slide(name, this.#read(name, control, input));
      else this.change({ [name]: this.#read(name, control, input) });
    });
  }

  #read(name: string, control: Specification, input: HTMLInputElement): number {
    const position = Number(input.value);
    if (!("log" in control && control.log)) return position;
    let value = Number((10 ** position).toPrecision(3));
    if (control.decimals === 0) {
      // Among small integers, one notch would round back to the value that it left.
      const current = this.values[name] as number;
      value = Math.round(value) === current
        ? current + Math.sign(10 ** position - current)
        : Math.round(value);
    }
    return clamp(value, control.low, control.high);
  }

  #display(name: string, value: Value): void {
    const control = this.specifications.get(name)!;
    const element = this.elements.get(name)!;
    const inputs = element.querySelectorAll("input");
    if (control.kind === "switch") inputs[0].checked = value as boolean;
    if (typeof value !== "number") return;
    if (control.kind === "choice") inputs[value].checked = true;
    else if (control.kind === "counter") element.querySelector("button")!.disabled = value >= control.high;
    else if ("names" in control) this.#displayRange(element, value, control.names[value]);
    else if ("log" in control) {
      this.#displayRange(element, control.log ? Math.log10(value) : value, written(control, value));
    }
  }

  #displayRange(element: HTMLElement, position: number, text: string): void {
    const input = element.querySelector("input")!;
    if (input.valueAsNumber !== position) input.valueAsNumber = position;
    if (input.getAttribute("aria-valuetext") === text) return;
    input.setAttribute("aria-valuetext", text);
    const shown = element.querySelector<HTMLElement>(".scene-value")!;
    const shape = text.includes("$") ? "" : text.replace(/\d/g, "0");
    if (shown.dataset.shape !== shape) shown.dataset.shape = shape;
    writeMaths(shown.firstElementChild!, text);
  }

  /** Sets values without asking for a frame. */
  set(values: Values): void {
    for (const [name, value] of Object.entries(values)) {
      this.values[name] = value;
      this.#display(name, value);
    }
  }

  change(values: Values, aim?: Controls["aim"]): void {
    Object.assign(this.values, values);
    this.gestures++;
    for (const name in values) this.#lastGesture.set(name, this.gestures);
    this.aim = aim;
    this.listener.changed(); // first, so that Python is already at work during the rest
    for (const name in values) this.#display(name, this.values[name]);
  }

  /** Whether the reader has changed a control since `gestures` had this value. */
  changedSince(gestures: number, name: string): boolean {
    return (this.#lastGesture.get(name) ?? 0) > gestures;
  }

  #slide(name: string, value: number): void {
    this.change({ [name]: value }, { name, value });
  }

  reset(): void {
    this.pause();
    for (const [name, control] of this.specifications) this.set({ [name]: control.default });
    for (const tool of this.root.querySelectorAll<HTMLInputElement>("[data-kind=points] input")) {
      tool.checked = tool.defaultChecked;
    }
  }

  pause(): void {
    for (const pause of this.#pauses) pause();
  }

  hide(names: string[]): void {
    for (const [name, element] of this.elements) element.hidden = names.includes(name);
  }
}
