// Frames drawn by the reader's code, which has had its hands on the interpreter that wrote their HTML.

import DOMPurify from "dompurify";
import type { PackedFrame } from "../generated/rendering/protocol.ts";
import { readerWorker } from "../python/client.ts";
import { type UnpackedFrame, unpackedFrame } from "./protocol.ts";
import { drawer, type FrameSource } from "./sources.ts";

const purifier = DOMPurify();
purifier.setConfig({
  ALLOWED_TAGS: "div span button input label svg path dl dt dd table caption thead tbody tfoot tr th td"
    .split(" "),
  FORBID_ATTR: ["src", "srcset", "href", "background"],
  // This would drop a formula that holds `]>`. It guards against raw-text elements, and none is allowed.
  SAFE_FOR_XML: false,
});

/** The same HTML, without anything that could run. */
export function inert(html: string): string {
  return purifier.sanitize(html);
}

function harmless(frame: UnpackedFrame): UnpackedFrame {
  const panels = frame.panels.map((panel) => ({
    ...panel,
    labels: inert(panel.labels),
    grips: inert(panel.grips),
  }));
  return { ...frame, panels, view: inert(frame.view), results: inert(frame.results) };
}

export function distrusted(frame: PackedFrame): UnpackedFrame {
  return harmless(unpackedFrame(frame));
}

export function readerSource(figure: { code: string } | { token: string }): FrameSource {
  const draw = drawer(readerWorker, "course_core.sandbox.reader_scenes:draw", figure);
  return {
    stoppable: true,
    async draw(request, signal) {
      const answer = await draw(request, signal);
      return "view" in answer ? harmless(answer) : answer;
    },
  };
}
