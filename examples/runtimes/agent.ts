import { defineAgent, filePart, filesOf } from "@a2a/core";

/** The same file runs on every runtime, because it uses only what the Web platform has. */
export const courier = defineAgent({
  name: "Courier",
  description: 'Echoes text, returns files with their SHA-256, and takes its time when told "wait 5".',
  async onMessage({ message, text, task }) {
    const [file] = filesOf(message);
    if (file?.bytes) {
      const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", file.bytes.slice()));
      const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
      return [hex, filePart(file.bytes, { filename: file.filename })];
    }

    const seconds = /^wait (\d{1,2})$/.exec(text)?.[1];
    if (!seconds) return `Echo: ${text}`;
    await task.working();
    await new Promise((resolve) => setTimeout(resolve, Number(seconds) * 1000));
    return `Waited ${seconds} s`;
  },
});
