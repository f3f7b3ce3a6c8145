import type { Around } from "./hooks.ts";

/** Starts the work, and calls `finish` when it is over, which may be after its promise has settled. */
type Work<Outcome, Result> = (finish: (outcome: Outcome) => void) => Promise<Result>;

/** Calls a hook so that nothing it throws or rejects with gets further than `report`. */
export function guarded(hook: () => unknown, report: (error: unknown) => void): Promise<unknown> {
  return new Promise((resolve) => resolve(hook())).catch(report);
}

/** Does the work exactly once, inside the hook if the hook asks for it, and gives the work's own result. */
export function around<Subject, Outcome, Result>(
  hook: Around<Subject, Outcome>,
  subject: Subject,
  work: Work<Outcome, Result>,
  report: (error: unknown) => void,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    let outcome: Promise<Outcome> | undefined;
    const run = (): Promise<Outcome> => {
      outcome ??= new Promise((finish) => work(finish).then(resolve, reject));
      return outcome;
    };
    void guarded(() => hook(subject, run), report).then(run);
  });
}
