// A figure of the course. It keeps its default view until Python may, or must, start.

import { courseWorker, mayStartUnasked } from "../python/client.ts";
import { enableCode } from "../scene/code.ts";
import { enableEmbedding } from "../scene/embed.ts";
import { enableLink } from "../scene/link.ts";
import { LiveScene } from "../scene/live.ts";
import { courseSource } from "../scene/sources.ts";
import { enableTools } from "../scene/tools.ts";
import { prepareWebGL } from "../scene/webgl.ts";

export function mount(root: HTMLElement, signal: AbortSignal): void {
  const id = root.dataset.scene!;
  const scene = new LiveScene(root, courseSource(id), signal);
  enableTools(scene, signal);
  enableCode(scene, id, signal);
  enableLink(scene);
  if (root.querySelector(".space")) prepareWebGL();
  enableEmbedding(scene);
  // A failure to start is reported by the first scene that asks for a frame.
  if (mayStartUnasked()) courseWorker.start().catch(() => {});
  scene.startWhenSeen(() => mayStartUnasked() || courseWorker.ready);
}
