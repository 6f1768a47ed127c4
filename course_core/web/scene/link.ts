// A link to a scene with its controls' values, its points of view and its hidden layers. It never holds code.

import { siteUrl } from "../site.ts";
import type { LiveScene } from "./live.ts";
import { accepted } from "./specification.ts";
import { watch } from "./watch.ts";

const VERSION = ["lien", "1"] as const;

/** The keys of a scene's settings in the address. A control's is `prefix` and its name. */
function keysOf({ root: { id } }: LiveScene) {
  const keys = { prefix: `${id}.`, views: `vues.${id}`, layers: `masques.${id}` };
  return {
    ...keys,
    owns: (key: string) => key.startsWith(keys.prefix) || [keys.views, keys.layers].includes(key),
  };
}

function isViewpoint(value: unknown): value is number[] {
  return Array.isArray(value) && value.length === 5 && value.every(Number.isFinite);
}

/** Applies one setting of a link, and says whether it made sense. */
function apply(scene: LiveScene, key: string, text: string): boolean {
  const keys = keysOf(scene);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return false;
  }
  if (key === keys.layers) {
    if (!Array.isArray(value)) return false;
    for (const layer of value) scene.panels.concealed.add(String(layer));
    if (value.length) scene.freshness.shows();
  } else if (key === keys.views) {
    const views = Object.entries(value ?? {});
    if (!views.length || !views.every(([, viewpoint]) => isViewpoint(viewpoint))) return false;
    for (const [rank, viewpoint] of views) {
      scene.steer(Number(rank), (orbit) => orbit.adopt(viewpoint as number[]));
    }
    if (scene.view.dataset.watched !== "all") watch(scene.view, String(Number(views[0][0])));
  } else {
    const name = key.slice(keys.prefix.length);
    const control = scene.controls.specifications.get(name);
    const setting = control && accepted(control, value);
    if (setting === undefined) return false;
    scene.controls.set({ [name]: setting });
  }
  return true;
}

/** Whoever opens a link has asked for its picture: it is drawn without waiting for a gesture, on a phone too. */
function open(scene: LiveScene): void {
  const query = new URLSearchParams(location.search);
  const known = query.get(VERSION[0]) === VERSION[1];
  const applied = [...query].filter(([key]) => keysOf(scene).owns(key))
    .map(([key, text]) => known && apply(scene, key, text));
  if (applied.includes(true)) scene.changed();
  if (applied.includes(false)) {
    scene.output.addMessage("Ce lien contient un réglage que la figure ne connaît pas\u00a0: il est ignoré.");
  }
}

function dropLoneVersion(url: URL): void {
  if (url.search === `?${VERSION.join("=")}`) url.search = "";
}

/** Takes the scene's settings out of the address, and leaves those of other scenes. */
function forget(scene: LiveScene): void {
  const url = new URL(location.href);
  const own = [...url.searchParams.keys()].filter(keysOf(scene).owns);
  for (const key of own) url.searchParams.delete(key);
  dropLoneVersion(url);
  if (own.length) history.replaceState(history.state, "", url);
}

/** For each figure, what adds its present settings to an address. */
const writers = new WeakMap<Element, (url: URL) => void>();

/** The address of the figure's own page, with its settings. */
export function addressAlone(figure: HTMLElement): URL {
  const url = new URL(figure.dataset.address!, siteUrl);
  writers.get(figure)?.(url);
  dropLoneVersion(url);
  return url;
}

export function enableLink(scene: LiveScene): void {
  // The course's own controls: a link cannot describe those of an edited figure.
  const { controls, panels } = scene;
  const keys = keysOf(scene);
  const addSettings = (url: URL) => {
    url.searchParams.set(...VERSION);
    const write = (key: string, value: unknown, usual: unknown) => {
      if (JSON.stringify(value) !== JSON.stringify(usual)) url.searchParams.set(key, JSON.stringify(value));
    };
    for (const [name, control] of controls.specifications) {
      write(keys.prefix + name, controls.values[name], control.default);
    }
    if (!scene.edited) {
      write(keys.views, panels.viewpoints, {});
      write(keys.layers, [...panels.concealed], []);
    }
  };
  writers.set(scene.root, addSettings);
  open(scene);
  scene.tool("reset", () => forget(scene));
  scene.tool("link", async () => {
    const url = new URL(location.pathname, location.href);
    url.hash = scene.root.id;
    addSettings(url);
    history.replaceState(history.state, "", url);
    const settings = scene.awaitsHandle ? "sans le déplacement encore en attente" : "avec vos réglages";
    const scope = scene.edited ? "vers la figure d’origine, sans votre code" : settings;
    try {
      await navigator.clipboard.writeText(url.href);
      scene.hint(`Lien copié, ${scope}.`, true);
    } catch {
      scene.hint(`Le lien est dans la barre d’adresse, ${scope}.`, true);
    }
  });
}
