/** A promise that the agent forgot to await must not bring the process down if it fails. */
export function handled<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}
