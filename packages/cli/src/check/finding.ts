/** One thing that was learnt about an agent. A note is something that was not, or could not be, tested. */
export type Finding =
  | { level: "ok" | "note"; message: string; remedy?: undefined }
  | { level: "warning" | "error"; message: string; remedy: string };

export const ok = (message: string): Finding => ({ level: "ok", message });
export const note = (message: string): Finding => ({ level: "note", message });
/** Some callers will have trouble. */
export const warning = (message: string, remedy: string): Finding => ({ level: "warning", message, remedy });
/** The agent breaks the protocol, or cannot be called. */
export const error = (message: string, remedy: string): Finding => ({ level: "error", message, remedy });
