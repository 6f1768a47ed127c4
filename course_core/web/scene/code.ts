// « Voir le code »: the figure's source in an editor. Running it replaces the scene, controls included.

import { button, element } from "../dom.ts";
import type { Editor } from "../editor.ts";
import type { OutputEvent } from "../generated/sandbox/events.ts";
import type { Edited, Failed } from "../generated/sandbox/reader_scenes.ts";
import { arrived } from "../page/scripts.ts";
import { courseWorker, readerWorker } from "../python/client.ts";
import { Draft } from "../storage/draft.ts";
import type { LiveScene } from "./live.ts";
import { distrusted, inert, readerSource } from "./readers.ts";
import { needsStoredFiles, storedFile } from "./stored.ts";
import { watch } from "./watch.ts";

/** It opens ahead of the controls, and the scene's output then comes between its editor and its buttons. */
class CodePanel {
  #root = element("div", { class: "scene-code", hidden: true });
  #editor?: Editor;
  #draft: Draft<"scene">;
  #original = "";
  #running?: AbortController;
  #stop = button("Arrêter", () => this.#halt(), { disabled: true });
  #run = button("Exécuter", () => this.#execute(), { class: "button primary" });
  #state = element("span", { class: "scene-status", role: "status" });
  #actions = element(
    "div",
    { class: "scene-code-actions" },
    this.#run,
    this.#stop,
    button("Revenir au code du cours", () => this.#giveUp()),
    this.#state,
  );
  #foot = element("div", { class: "scene-code-foot" }, this.#actions);
  #sheet = element("div", { class: "scene-code-sheet" });
  #reminder = element(
    "div",
    { class: "scene-code-reminder" },
    "Votre version du code de cette figure est conservée.",
    button("Ouvrir mon code", () => {
      this.#toggle.focus();
      this.#toggle.click();
    }),
  );
  #toggle: HTMLElement;

  constructor(
    private readonly scene: LiveScene,
    private readonly id: string,
    private readonly signal: AbortSignal,
  ) {
    this.#toggle = scene.card.querySelector("[data-tool=code]")!;
    this.#draft = new Draft("scene", id, this.#foot, (saved) => this.#show(saved), signal);
    scene.output.root.after(this.#reminder);
    scene.controls.root.before(this.#root);
    this.#root.append(this.#sheet);
    this.#sheet.addEventListener("focusin", () => scene.card.classList.add("typing"));
    this.#sheet.addEventListener("focusout", () => scene.card.classList.remove("typing"));
    signal.addEventListener("abort", () => {
      this.#running?.abort();
      this.#editor?.destroy();
    });
  }

  async toggle(): Promise<void> {
    const { card, view, output } = this.scene;
    const open = card.classList.toggle("coding");
    this.#root.hidden = !open;
    this.#toggle.setAttribute("aria-expanded", String(open));
    this.#remind(this.#draft.value);
    if (!open) return this.#reminder.before(output.root);
    this.#sheet.after(output.root);
    if (view.dataset.watched === "all") watch(view, "0"); // stacked panels would leave no room for the code
    this.scene.changed();
    this.#reveal();
    await this.#load();
  }

  /** The panel's scroll margin holds the picture. */
  #reveal(): void {
    this.#root.scrollIntoView({ block: "nearest" });
  }

  #remind(saved?: string): void {
    this.#reminder.hidden = saved === undefined || !this.#root.hidden;
  }

  #show(saved?: string): void {
    this.#remind(saved);
    this.#editor?.setCode(saved ?? this.#original);
    this.#state.textContent = saved === undefined
      ? "Modifiez ce code, puis exécutez-le\u00a0: il remplace la figure."
      : "Voici votre version. Exécutez-la pour voir sa figure.";
  }

  /** From Python or from the build, whichever answers first. */
  #source(): Promise<string> {
    const asked = [courseWorker.call<string>("course_core.rendering.scenes:source", { scene: this.id })];
    if (needsStoredFiles()) asked.push(storedFile(this.scene.root, "source.txt").then((file) => file.text()));
    return Promise.any(asked);
  }

  async #load(): Promise<void> {
    if (this.#sheet.hasChildNodes()) return;
    this.#sheet.append(
      element("div", { class: "scene-code-actions", role: "status" }, "Chargement du code…"),
    );
    try {
      const [{ createEditor }, original] = await Promise.all([
        arrived(import("../editor.ts")),
        this.#source(),
      ]);
      if (this.signal.aborted) return;
      this.#original = original;
      this.#sheet.replaceChildren();
      this.#root.append(this.#foot);
      this.#editor = createEditor(this.#sheet, {
        code: this.#draft.value ?? original,
        label: `Code de la figure, figures/${this.id}.py`,
        onRun: () => this.#execute(),
        onChange: (code) => this.#draft.save(code === original ? undefined : code),
      });
      this.#scrollToFigure();
    } catch {
      this.#sheet.replaceChildren();
      this.scene.report("Le code n’a pas pu être chargé.", () => this.#load());
    }
  }

  /** The imports are not what the reader came for. */
  #scrollToFigure(): void {
    const scroller = this.#root.querySelector(".cm-scroller")!;
    const line = this.#editor!.getCode().split("\n").findIndex((text) => text.startsWith("def figure"));
    const height = this.#root.querySelector(".cm-line")!.getBoundingClientRect().height;
    requestAnimationFrame(() => scroller.scrollTop = (line - 1) * height);
  }

  #halt(): void {
    this.#running?.abort();
    this.#run.focus();
  }

  async #execute(): Promise<void> {
    const { scene } = this;
    const code = this.#editor!.getCode();
    this.#running?.abort();
    const running = this.#running = new AbortController();
    scene.interrupt();
    scene.output.replace();
    this.#stop.disabled = false;
    this.#state.textContent = readerWorker.ready ? "Exécution…" : "Chargement de Python…";
    this.#reveal();
    let drawn = false;
    try {
      const outcome = await readerWorker.call<Edited | Failed, OutputEvent>(
        "course_core.sandbox.reader_scenes:run",
        { code },
        {
          signal: running.signal,
          onStart: () => this.#state.textContent = "Exécution…",
          onEvent: (event) => scene.output.add(event),
        },
      );
      if ("failure" in outcome) scene.output.addFailure(outcome.failure);
      else {
        await scene.replace(readerSource({ code }), inert(outcome.controls), distrusted(outcome.frame));
        drawn = true;
      }
    } catch (error) {
      if (this.#running === running) scene.output.addMessage((error as Error).message);
    }
    if (this.#running !== running) return;
    this.#stop.disabled = true;
    this.#state.textContent = drawn ? "La figure montre votre code." : "La figure n’a pas changé.";
    // An error comes after whatever the code has printed.
    const { root } = scene.output;
    if (!drawn) root.scrollTop = (root.lastElementChild as HTMLElement | null)?.offsetTop ?? 0;
    // The output has taken room from the editor: the line being typed stays in what is left.
    if (!scene.card.classList.contains("typing")) return;
    const caret = getSelection()?.focusNode;
    const line = [...this.#sheet.querySelectorAll(".cm-line")].find((line) => line.contains(caret ?? null));
    const { top, bottom } = this.#root.getBoundingClientRect();
    if (top >= 0 && bottom <= innerHeight) line?.scrollIntoView({ block: "nearest" });
  }

  /** The reader's code is kept as a version. */
  #giveUp(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#stop.disabled = true;
    this.#draft.save(undefined, "reset");
    this.#show();
    this.scene.output.replace();
    this.scene.restore();
  }
}

export function enableCode(scene: LiveScene, id: string, signal: AbortSignal): void {
  const panel = new CodePanel(scene, id, signal);
  scene.tool("code", () => panel.toggle());
}
