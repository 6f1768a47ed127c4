// Brings the page up to date with a frame's HTML in place, so that focus, drags and typeset formulas survive.

/** A view leaves these empty: what they hold changes more often, and is put there afterwards. */
const FILLED_APART = ".scene-drawing, .scene-labels, .scene-grips";
/** Splits HTML in threes: some markup, then either an attribute's value or a text. */
const VALUE = /="([^"]*)"|>([^<]+)/;

/** Writes one value in the page. Those of a formula have none: it must be typeset again. */
type Writer = ((value: string) => void) | undefined;

interface Written {
  html: string;
  parts: (string | undefined)[];
  nodes: Node;
  writers?: Writer[];
}

const latest = new WeakMap<Element, Written>();

function parse(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

function update(current: Node, wanted: Node): void {
  if (!(current instanceof Element && wanted instanceof Element)) {
    if (current.nodeValue !== wanted.nodeValue) current.nodeValue = wanted.nodeValue;
    return;
  }
  const formula = current.getAttribute("data-maths");
  if (formula !== null && formula === wanted.getAttribute("data-maths")) return;
  if (formula !== null || wanted.hasAttribute("data-maths")) {
    return current.replaceWith(wanted.cloneNode(true));
  }
  for (const name of current.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) current.removeAttribute(name);
  }
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name)!;
    if (current.getAttribute(name) !== value) current.setAttribute(name, value);
  }
  if (current.matches(FILLED_APART)) return;
  forgetFrame(current); // it may have been one of those in the frame before
  updateChildren(current, wanted);
}

function updateChildren(parent: Element, wanted: Node): void {
  let present = parent.firstChild;
  for (let child = wanted.firstChild; child; child = child.nextSibling) {
    const next = present?.nextSibling ?? null;
    if (!present) parent.append(child.cloneNode(true));
    else if (present.nodeName !== child.nodeName) present.replaceWith(child.cloneNode(true));
    else update(present, child);
    present = next;
  }
  while (present?.nextSibling) present.nextSibling.remove();
  present?.remove();
}

/** One for each value of `wanted`, in the order of its HTML. `parent` has just been made like it. */
function* writersOf(parent: Node | undefined, wanted: Node): Generator<Writer> {
  for (const [rank, child] of wanted.childNodes.entries()) {
    const node = parent?.childNodes[rank];
    if (child instanceof Element) {
      const target = child.hasAttribute("data-maths") ? undefined : node as Element | undefined;
      for (const name of child.getAttributeNames()) {
        yield target && ((value) => target.setAttribute(name, value));
      }
      yield* writersOf(target, child);
    } else yield node && ((value) => node.nodeValue = value);
  }
}

/** Most frames differ from the one before by a few values, and need no parsing. Says whether this one did. */
function writeValues(parent: Element, before: Written, parts: Written["parts"]): boolean {
  if (parts.length !== before.parts.length) return false;
  const writers = before.writers ??= [...writersOf(parent, before.nodes)];
  if (3 * writers.length + 1 !== parts.length) return false; // an attribute has no value
  return parts.every((part, rank) => {
    if (part === before.parts[rank]) return true;
    const write = rank % 3 ? writers[Math.floor(rank / 3)] : undefined;
    if (!write || part === undefined || part.includes("&")) return false;
    write(part);
    return true;
  });
}

export function morph(parent: Element, html: string): void {
  const before = latest.get(parent);
  if (before?.html === html) return;
  const parts = html.split(VALUE);
  if (before && writeValues(parent, before, parts)) latest.set(parent, { ...before, html, parts });
  else {
    const nodes = parse(html);
    updateChildren(parent, nodes);
    latest.set(parent, { html, parts, nodes });
  }
}

/** Call this after changing a morphed element by hand: the next frame then compares everything. */
export function forgetFrame(parent: Element): void {
  latest.delete(parent);
}
