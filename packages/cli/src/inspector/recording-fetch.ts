import { A2AError, type Fetch } from "@a2a/client";
import { agentOrigins, type ConnectionFlags } from "../connection.ts";
import { patientFetch } from "../util/patient-fetch.ts";
import type { WireUpdate } from "./api.ts";
import { describeRequest } from "./wire-request.ts";

/** How much of a response the page is shown. The client still reads all of it. */
const SHOWN_BYTES = 1e6;

function reasonOf(error: unknown): string {
  const { message, cause } = error as Error & { cause?: { code?: string } };
  return cause?.code ?? message;
}

/**
 * The inspector's only way out. It reports each exchange as it happens, and refuses every origin
 * but the agent's, whether a card or a redirect names it.
 */
export function recordingFetch(
  agentUrl: string,
  flags: ConnectionFlags,
  report: (update: WireUpdate) => void,
): Fetch {
  const origins = agentOrigins(agentUrl, flags);
  return async (url, init) => {
    const { origin } = new URL(url);
    if (!origins.includes(origin)) {
      const message = `The agent points to ${origin}. To let the inspector call it, add --allow-origin ${origin}`;
      throw new A2AError("InvalidAgentResponse", message);
    }
    const id = crypto.randomUUID();
    const start = performance.now();
    let bytes = 0;
    let ended = false;
    const end = (error?: string): void => {
      const milliseconds = Math.round(performance.now() - start);
      if (!ended) report({ id, end: { milliseconds, bytes, clipped: bytes > SHOWN_BYTES, error } });
      ended = true;
    };
    const fail = (error: unknown): never => {
      end(reasonOf(error));
      throw error;
    };

    report({ id, request: describeRequest(url, init, flags) });
    const { status, headers, body } = await Promise.resolve(patientFetch(url, init)).catch(fail);
    report({ id, response: { status, headers: [...headers] } });
    if (!body) {
      end();
      return new Response(null, { status, headers: [...headers] });
    }

    const reader = body.getReader();
    const decoder = new TextDecoder();
    const tapped = new ReadableStream<Uint8Array>({
      async pull(controller) {
        const { done, value } = await reader.read().catch(fail);
        if (ended) return;
        if (done) {
          end();
          return controller.close();
        }
        const shown = value.subarray(0, Math.max(0, SHOWN_BYTES - bytes));
        if (shown.length > 0) report({ id, chunk: decoder.decode(shown, { stream: true }) });
        bytes += value.length;
        controller.enqueue(value);
      },
      cancel() {
        end();
        return reader.cancel();
      },
    });
    return new Response(tapped, { status, headers: [...headers] });
  };
}
