import type { Interceptor, StreamResponse, Task } from "@a2a/client";

/** Shows `see` the events behind a run that is being read as text, whether streamed or polled. */
export function observe(see: (event: StreamResponse) => void): Interceptor {
  async function* tapped(events: AsyncIterable<StreamResponse>): AsyncGenerator<StreamResponse> {
    for await (const event of events) {
      see(event);
      yield event;
    }
  }
  return async (call, next) => {
    const result = await next(call);
    if (call.streaming) return tapped(result as AsyncIterable<StreamResponse>);
    if (call.operation === "SendMessage") see(result as StreamResponse);
    if (call.operation === "GetTask") see({ task: result as Task });
    return result;
  };
}
