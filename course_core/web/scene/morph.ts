// Brings the page up to date with a frame's HTML in place, so that focus, drags and typeset formulas survive.

/** A view leaves these empty: what they hold changes more often, and is put there afterwards. */
const FILLED_APART = ".scene-drawing, .scene-labels, .scene-grips";

function parse(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** `before` is what the previous frame wanted in this place: what has not changed since is left alone. */
function update(current: Node, wanted: Node, before: Node | null): void {
  if (wanted.isEqualNode(before)) return;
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
  updateChildren(current, wanted, before);
}

function updateChildren(parent: Element, wanted: Node, before: Node | null): void {
  let [present, earlier] = [parent.firstChild, before?.firstChild ?? null];
  for (let child = wanted.firstChild; child; child = child.nextSibling) {
    const next = present?.nextSibling ?? null;
    if (!present) parent.append(child.cloneNode(true));
    else if (present.nodeName !== child.nodeName) present.replaceWith(child.cloneNode(true));
    else update(present, child, earlier);
    [present, earlier] = [next, earlier?.nextSibling ?? null];
  }
  while (present?.nextSibling) present.nextSibling.remove();
  present?.remove();
}

const latest = new WeakMap<Element, { html: string; nodes: Node }>();

export function morph(parent: Element, html: string): void {
  const before = latest.get(parent);
  if (before?.html === html) return;
  const nodes = parse(html);
  latest.set(parent, { html, nodes });
  updateChildren(parent, nodes, before?.nodes ?? null);
}

/** Call this after changing a morphed element by hand: the next frame then compares everything. */
export function forgetFrame(parent: Element): void {
  latest.delete(parent);
}
