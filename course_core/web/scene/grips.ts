// Dragging a grip by mouse, touch or keyboard.

import type { LiveScene } from "./live.ts";
import { forgetFrame } from "./morph.ts";
import { type Place, Scale } from "./scale.ts";
import { bounded, clamp, type DragSpecification } from "./specification.ts";

export const ARROWS: Record<string, Place> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function placeOf(grip: HTMLElement): Place {
  const [right, down = 0] = grip.style.translate.split(" ").map(parseFloat);
  return [right / 100, 1 - down / 100];
}

function scaleOf(grip: HTMLElement): Scale {
  return new Scale(grip.closest(".scene-frame")!);
}

/** Halos may overlap: the reader means the one whose centre is closest. */
export function nearestGrip(event: MouseEvent): HTMLElement | undefined {
  const hit = (event.target as Element).closest(".scene-grip");
  if (!hit) return undefined;
  const distance = (grip: Element) => {
    const box = grip.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - event.clientX, box.y + box.height / 2 - event.clientY);
  };
  const grips = [...hit.parentElement!.children];
  return grips.reduce((best, grip) => distance(grip) < distance(best) ? grip : best, hit) as HTMLElement;
}

function controlOf(scene: LiveScene, grip: HTMLElement): DragSpecification | undefined {
  return scene.controls.specifications.get(grip.dataset.grip!) as DragSpecification | undefined;
}

/** The control's value for this grip; a `Handle` has none. */
function pointOf(scene: LiveScene, grip: HTMLElement): number[] | undefined {
  const value = scene.controls.values[grip.dataset.grip!] as number[] | number[][] | undefined;
  return (controlOf(scene, grip)?.kind === "points" ? value![Number(grip.dataset.index)] : value) as number[];
}

function moveGrip(scene: LiveScene, grip: HTMLElement, scale: Scale, place: Place): void {
  const { grip: name, axis } = grip.dataset;
  const index = Number(grip.dataset.index);
  const control = controlOf(scene, grip);
  const before = control ? pointOf(scene, grip) : scale.point(placeOf(grip));
  if (!before) return; // the point has just been removed
  const aimed = scale.point(place, control?.step);
  let point = [axis === "y" ? before[0] : aimed[0], axis === "x" ? before[1] : aimed[1], ...before.slice(2)];
  if (control) {
    point = bounded(control, point);
    const value = control.kind === "point"
      ? point
      : (scene.controls.values[name!] as number[][]).with(index, point);
    scene.controls.change({ [name!]: value });
  } else scene.move({ panel: scene.panels.frames.indexOf(scale.frame), index, point });
  if (!scene.running) {
    const [x, y] = scale.placeOf(point);
    grip.style.translate = `${100 * x}cqw ${100 - 100 * y}cqh`;
    forgetFrame(grip.parentElement!);
    scene.freshness.shows();
  }
}

function enablePointer(scene: LiveScene): void {
  const { view } = scene;
  // On a still figure, a finger may only be scrolling: it takes a tap to start Python.
  view.addEventListener("click", (event) => nearestGrip(event) && !scene.running && scene.changed());
  view.addEventListener("pointerdown", (event) => {
    const grip = nearestGrip(event);
    if (!grip || event.button !== 0 || event.defaultPrevented) return;
    if (event.pointerType === "touch" && scene.root.dataset.state === "static") return;
    event.preventDefault();
    grip.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    scene.hint("");
    const scale = scaleOf(grip);
    const [held, pressed] = [placeOf(grip), scale.place(event)];
    const drag = new AbortController();
    const during = (type: "pointermove" | "lostpointercapture", act: (event: PointerEvent) => void) =>
      view.addEventListener(type, (next) => next.pointerId === event.pointerId && act(next), {
        signal: drag.signal,
      });
    view.setPointerCapture(event.pointerId);
    view.classList.add("holding");
    during("pointermove", (next) => {
      const [x, y] = scale.place(next);
      moveGrip(scene, grip, scale, [held[0] + x - pressed[0], held[1] + y - pressed[1]]);
    });
    during("lostpointercapture", () => {
      drag.abort();
      view.classList.remove("holding");
    });
    scene.changed();
  });
}

function enableKeyboard(scene: LiveScene): void {
  // A handle may not budge for one press (it drives an integer, or the frame is late): presses then add up.
  let last: { grip: HTMLElement; seen: string; aimed: Place } | undefined;
  scene.view.addEventListener("keydown", (event) => {
    const grip = (event.target as Element).closest<HTMLElement>(".scene-grip");
    const direction = ARROWS[event.key];
    if (!grip || !direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [scale, point, step] = [scaleOf(grip), pointOf(scene, grip), controlOf(scene, grip)?.step];
    const seen = String(placeOf(grip));
    const from = point
      ? scale.placeOf(point)
      : last?.grip === grip && last.seen === seen
      ? last.aimed
      : placeOf(grip);
    const aimed = from.map((share, axis) => {
      const stride = Math.max(event.shiftKey ? 0.1 : 0.01, step ? scale.share(step, axis) : 0);
      return clamp(share + direction[axis] * stride, 0, 1);
    }) as Place;
    last = { grip, seen, aimed };
    moveGrip(scene, grip, scale, aimed);
  });
  scene.view.addEventListener("focusin", ({ target }) => {
    const grip = (target as Element).closest<HTMLElement>(".scene-grip:focus-visible");
    if (!grip) return;
    const control = controlOf(scene, grip);
    const more = control?.kind === "points" ? " Entrée\u00a0: point suivant." : "";
    scene.hint(
      `Flèches\u00a0: déplacer (Maj\u00a0: plus vite).${more}${
        control?.count ? " Suppr\u00a0: retirer." : ""
      }`,
    );
  });
}

export function enableGrips(scene: LiveScene): void {
  enablePointer(scene);
  enableKeyboard(scene);
}
