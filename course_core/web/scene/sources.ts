// Where a scene's frames come from: here the course's own code, and in `readers.ts` the reader's.

import type { PackedFrame, Problem } from "../generated/rendering/protocol.ts";
import type { Answer, Failed } from "../generated/sandbox/reader_scenes.ts";
import { courseWorker, type PythonWorker } from "../python/client.ts";
import { type Request, type UnpackedFrame, unpackedFrame } from "./protocol.ts";

export type Drawn = UnpackedFrame | Problem | Failed;
/** The part of a frame that Python knows first. */
export type Announced = Pick<PackedFrame, "results">;

export interface FrameSource {
  /** Whether aborting a request really ends its computation. */
  stoppable: boolean;
  draw(request: Request, signal: AbortSignal, onEvent?: (event: Announced) => void): Promise<Drawn>;
}

/** Asks for frames. Python sends only what differs from the one before, and the rest is taken from it. */
export function drawer(worker: PythonWorker, target: string, figure: object): FrameSource["draw"] {
  let latest: UnpackedFrame | undefined;
  return async (wanted, signal, onEvent) => {
    const held = latest;
    const request: Request = { ...wanted, held: held?.name ?? "" };
    const answer = await worker.call<Answer, Announced>(target, { ...figure, request }, { signal, onEvent });
    if (!("view" in answer)) return answer;
    const before = held?.panels.flatMap(({ primitives }) => primitives) ?? [];
    return latest = unpackedFrame({ ...answer, view: answer.view || held!.view }, (rank) => before[rank]);
  };
}

export function courseSource(scene: string): FrameSource {
  return { stoppable: false, draw: drawer(courseWorker, "course_core.rendering.scenes:draw", { scene }) };
}
