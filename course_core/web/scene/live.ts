// Keeps a scene's picture in step with its controls.

import { element } from "../dom.ts";
import { typeset } from "../maths.ts";
import { PythonError, Stopped } from "../python/client.ts";
import { SceneCard } from "./card.ts";
import { Controls } from "./controls.ts";
import { Freshness } from "./freshness.ts";
import { morph } from "./morph.ts";
import type { Orbit } from "./orbit.ts";
import { Panels } from "./panels.ts";
import type { Move, UnpackedFrame, Values } from "./protocol.ts";
import { Scheduler } from "./scheduler.ts";
import type { FrameSource } from "./sources.ts";
import { StoredFrames } from "./stored.ts";
import { lacksWebGL, loadWebGL } from "./webgl.ts";

/** When a reader's figure is offered a Stop button, in ms. */
const SLOW_FRAME = 800;
/** How long stored frames may have the network to themselves before Python is asked for, in ms. */
const HEAD_START = 2000;

/** A handle's move, and how many changes the controls had had by then. */
interface Queued {
  move: Move;
  after: number;
}

export class LiveScene extends SceneCard {
  readonly panels: Panels;
  readonly freshness: Freshness;
  controls: Controls;
  #original: { source: FrameSource; controls: Controls };
  #scheduler: Scheduler;
  /** By handle. A frame takes one, since a control may have been set between two. */
  #moves = new Map<string, Queued>();
  #mayStart = () => false;
  /** They stand in until Python answers, unless a handle has moved: only Python knows what that does. */
  #stored?: StoredFrames;
  #standingIn?: Promise<void>;
  #handled = false;
  /** The HTML of the results that go with the picture. */
  #results?: string;

  constructor(root: HTMLElement, private source: FrameSource, private readonly signal: AbortSignal) {
    super(root, signal);
    this.panels = new Panels(this.view, signal);
    this.controls = new Controls(root.querySelector(".scene-controls")!, this);
    this.freshness = new Freshness(this);
    this.#original = { source, controls: this.controls };
    if (root.dataset.frames) this.#stored = new StoredFrames(root, this.controls);
    const onSight = (seen: boolean) => {
      if (!seen) return this.controls.pause();
      this.#drawAhead();
      if (this.state === "static" && this.#mayStart()) this.changed();
    };
    this.#scheduler = new Scheduler(root, { draw: (request) => this.#draw(request), onSight }, signal);
    signal.addEventListener("abort", () => this.controls.pause());
  }

  /** Whether the reader's code stands in place of the figure's own. */
  get edited(): boolean {
    return this.source !== this.#original.source;
  }

  /** Whether a handle has moved, and Python has yet to say what that does to the controls. */
  get awaitsHandle(): boolean {
    return this.#handled && !this.running;
  }

  get keepsUp(): boolean {
    return this.running || this.freshness.matches;
  }

  startWhenSeen(mayStart: () => boolean): void {
    this.#mayStart = mayStart;
  }

  changed(): void {
    if (this.#needsStandIn) this.#standingIn = this.#standIn();
    this.#scheduler.ask();
    this.freshness.check();
  }

  move(move: Move): void {
    this.#send({ move, after: this.controls.gestures });
  }

  #send(queued: Queued): void {
    this.#moves.set(`${queued.move.panel} ${queued.move.index}`, queued);
    this.#handled = true;
    this.freshness.shows();
    this.changed();
  }

  /** Changes a 3D panel's point of view. */
  steer(rank: number, act: (orbit: Orbit) => void): void {
    const needsFrame = this.panels.steer(rank, act);
    if (!this.panels.drawn) this.freshness.shows(); // a still picture does not turn
    if (needsFrame || !this.running) this.changed();
  }

  /** Gives up the frame that is being computed. */
  interrupt(): void {
    this.#moves.clear();
    this.#handled = false;
    this.#scheduler.cancel();
  }

  /** Shows a frame of the default values that is already at hand. */
  async begin(frame: UnpackedFrame): Promise<void> {
    await Promise.all([this.#show(frame, { ...this.controls.values }), typeset(this.controls.root)]);
  }

  /** Puts the reader's figure in place of the course's. */
  replace(source: FrameSource, controls: string, frame: UnpackedFrame): Promise<void> {
    const root = element("div", { class: "scene-controls" });
    root.innerHTML = controls;
    this.#use(source, new Controls(root, this));
    return this.begin(frame);
  }

  /** Puts the course's figure back, with its controls as the reader left them. */
  restore(): void {
    if (!this.edited) return;
    this.#use(this.#original.source, this.#original.controls);
    this.output.replace();
    this.freshness.shows();
    this.changed();
  }

  #use(source: FrameSource, controls: Controls): void {
    this.interrupt();
    this.controls.pause();
    this.controls.root.replaceWith(controls.root);
    this.source = source;
    this.controls = controls;
    this.clearReport(true);
  }

  /** Brings the controls and the points of view back to their defaults. */
  reset(): void {
    this.interrupt();
    this.controls.reset();
    this.panels.resetViews();
    this.output.replace();
    this.status("");
    if (this.state === "static") this.freshness.check();
    else this.#retry();
  }

  #retry(queued?: Queued): void {
    if (this.state === "error") this.state = "loading";
    if (queued) this.#send(queued);
    this.changed();
  }

  get #needsStandIn(): boolean {
    return !this.running && !this.edited && !this.#handled && !this.freshness.matches;
  }

  async #standIn(): Promise<void> {
    await this.#stored?.load();
    const frame = this.#needsStandIn && !this.signal.aborted && this.#stored?.take();
    if (!frame) return;
    this.#paint(frame, this.controls.values).catch(() => {}); // Python's frame will fail alike, and say so
    if (this.state === "loading") this.#scheduler.ask(); // a slider may have moved to its frame
  }

  /** A 3D panel's first picture is much the slowest: it replaces the still before a gesture has to wait for it. */
  async #drawAhead(): Promise<void> {
    const frame = await this.#stored?.solidView();
    if (!frame || this.panels.drawn || this.edited || !this.freshness.matches || this.signal.aborted) return;
    this.#paint(frame, this.controls.values).catch(() => {}); // Python's frame will fail alike, and say so
  }

  async #draw(signal: AbortSignal): Promise<void> {
    if (this.state === "error") {
      await this.#standingIn;
      if (this.freshness.matches) return; // Python is not tried again for what stored frames answer
    }
    const loading = this.running ? undefined : new AbortController();
    if (loading) {
      this.showLoading(loading.signal);
      if (this.view.querySelector(".space")) loadWebGL();
      await Promise.race([this.#standingIn, new Promise((resolve) => setTimeout(resolve, HEAD_START))]);
    }
    const slow = this.source.stoppable ? setTimeout(() => this.#offerStop(), SLOW_FRAME) : undefined;
    const [values, queued] = [{ ...this.controls.values }, this.#nextMove()];
    // The control that has just moved is laid out while Python computes, instead of after.
    setTimeout(() => this.card.offsetHeight);
    try {
      const moves = queued ? [queued.move] : [];
      const request = { values, moves, angles: this.panels.angles, flat: lacksWebGL() };
      const answer = await this.source.draw(request, signal, ({ results }) => this.#anticipate(results));
      if ("view" in answer) {
        this.clearReport();
        // The reader has gone on while Python started: this frame would be a step back.
        if (!this.running && this.#scheduler.due && this.freshness.matches) return;
        return await this.#show(answer, values, queued);
      }
      if ("problem" in answer) this.report(answer.problem);
      else this.reportFailure(answer.failure);
      this.state = "live";
    } catch (error) {
      if (!(error instanceof Stopped)) this.#fail(error as Error, queued);
      else if (!signal.aborted) this.report(error.message, () => this.changed());
    } finally {
      clearTimeout(slow);
      loading?.abort();
      // The results of a frame that never came are taken back.
      if (this.#results) this.#writeResults(this.#results).catch(() => {});
    }
  }

  #nextMove(): Queued | undefined {
    if (!this.#moves.size) return;
    const [[handle, queued]] = this.#moves;
    this.#moves.delete(handle);
    if (this.#moves.size) this.#scheduler.ask();
    return queued;
  }

  /** Lays a frame's results out while Python is still working on its picture. */
  #anticipate(results: string): void {
    if (!this.#results || !this.running) return;
    this.#writeResults(results).catch(() => {}); // the frame will fail alike, and say so
    this.card.offsetHeight;
  }

  #writeResults(html: string): Promise<void> {
    const results = this.card.querySelector(".scene-results")!;
    morph(results, html);
    return typeset(results);
  }

  #offerStop(): void {
    const stop = () => {
      this.interrupt();
      this.controls.pause();
      this.report("Exécution arrêtée.");
    };
    this.report("Le calcul de la figure est en cours…", stop, "Arrêter");
  }

  #fail(error: Error, queued?: Queued): void {
    this.#scheduler.cancel();
    this.state = "error";
    if (!this.freshness.matches) this.controls.pause();
    const text = error instanceof PythonError
      ? `Cette figure n’a pas pu être calculée (${error.type}).`
      : error.message;
    this.report(text, () => this.#retry(queued));
  }

  async #show(frame: UnpackedFrame, values: Values, queued?: Queued): Promise<void> {
    // What the reader set after moving a handle stands, and the frame is then not the one wanted.
    const changes = Object.entries(frame.changes);
    const standing = changes.filter(([name]) => !queued || !this.controls.changedSince(queued.after, name));
    this.controls.set(Object.fromEntries(standing));
    if (standing.length < changes.length) return this.changed();
    if (!frame.flat && frame.panels.some(({ camera }) => camera)) {
      await loadWebGL();
      if (lacksWebGL()) return this.changed();
    }
    if (this.signal.aborted) return;
    this.state = "live";
    const painting = this.#paint(frame, { ...values, ...frame.changes });
    if (this.panels.outdated) this.changed();
    await painting;
  }

  async #paint(frame: UnpackedFrame, values: Values): Promise<void> {
    this.panels.write(frame);
    this.#results = frame.results;
    this.controls.hide(frame.hidden);
    this.freshness.shows(values);
    // Formulas come first, so that the frame is laid out only once.
    const typesetting = Promise.all([typeset(this.view), this.#writeResults(frame.results)]);
    this.panels.show(frame);
    this.root.dispatchEvent(new Event("scene-drawn"));
    await typesetting;
  }
}
