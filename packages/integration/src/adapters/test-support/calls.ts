import { randomUUID } from "node:crypto";
import { defineAgent } from "@a2a/core";
import { onTestFinished } from "vitest";

export const agentOf = (onMessage, name = "Test") => defineAgent({ name, description: "A test.", onMessage });

export const echo = agentOf(({ message }) => message.parts, "Echo");

/** An agent that streams "first", then stays quiet until the test releases it to stream "last". */
export function gatedAgent() {
  const { promise, resolve: release } = Promise.withResolvers();
  onTestFinished(() => release());
  async function* chunks() {
    yield "first";
    await promise;
    yield "last";
  }
  return { agent: agentOf(({ task }) => task.stream({}, chunks())), release };
}

export const message = (fields) => ({
  messageId: randomUUID(),
  role: "ROLE_USER",
  parts: [{ text: "hi" }],
  ...fields,
});

export const envelope = (method, params) => ({ jsonrpc: "2.0", id: 1, method, params });

/** Posts a value as JSON, or text or bytes as they are. `chunked` leaves the length undeclared. */
export function post(url, value, { chunked, headers, signal } = {}) {
  const body = typeof value === "string" || value instanceof Uint8Array ? value : JSON.stringify(value);
  return fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: chunked ? new Blob([body]).stream() : body,
    duplex: "half",
    signal,
  });
}

/** The error of a response, which must be JSON, with the HTTP status as `http`. */
export async function errorOf(pending) {
  const response = await pending;
  return { http: response.status, ...(await response.json()).error };
}

/** Opens a stream. `until(pattern)` reads on until the text so far matches, and gives the match. */
export async function openStream(url, method = "SendStreamingMessage", params = { message: message() }) {
  const response = await post(url, envelope(method, params));
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  async function until(pattern) {
    while (!pattern.test(text)) {
      const { done, value } = await reader.read();
      if (done) throw new Error(`The stream ended without ${pattern}: ${text}`);
      text += value;
    }
    return pattern.exec(text);
  }
  return { response, until, leave: () => reader.cancel() };
}

export const TASK_ID = /"taskId":"([^"]+)"/;
