/**
 * Runs `work` at once and then `everyMs` after each run ends, until the returned function is
 * called. It does not keep the process alive, so it needs timers like Node's.
 */
export function repeat(everyMs: number, work: () => unknown, onError: (error: unknown) => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  let stopped = false;
  const after = (delayMs: number): void => {
    timer = setTimeout(async () => {
      try {
        await work();
      } catch (error) {
        if (!stopped) onError(error);
      }
      if (!stopped) after(everyMs);
    }, delayMs).unref();
  };
  after(0);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
