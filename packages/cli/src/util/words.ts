import type { SecurityScheme, TaskState } from "@a2a/protocol";

/** `TASK_STATE_INPUT_REQUIRED` as `input-required`. */
export const stateName = (state: TaskState): string =>
  state.replace("TASK_STATE_", "").toLowerCase().replace("_", "-");

export function sizeName(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1000).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function schemeName(scheme: SecurityScheme): string {
  const { apiKeySecurityScheme: key, httpAuthSecurityScheme: http } = scheme;
  if (key) return `API key in the ${key.location} ${key.name}`;
  if (http) return `HTTP ${http.scheme}`;
  if (scheme.mtlsSecurityScheme) return "Mutual TLS";
  return scheme.oauth2SecurityScheme ? "OAuth 2.0" : "OpenID Connect";
}
