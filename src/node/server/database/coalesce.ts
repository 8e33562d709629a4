/** Runs `job` once at a time. Each call is served by a run that begins after it, which callers who wait together share. */
export function coalesced(job: () => Promise<void>): () => Promise<void> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | null = null;
  return () => {
    next ??= running.then(() => {
      next = null;
      return job();
    });
    running = next.catch(() => {});
    return next;
  };
}
