type Streaming = typeof import("./streaming.ts");

let loaded: Streaming | undefined;

/** A page that never streams never loads the code for it. Even a repeated `import()` is slow on Node. */
export async function loadStreaming(): Promise<Streaming> {
  loaded ??= await import("./streaming.ts");
  return loaded;
}
