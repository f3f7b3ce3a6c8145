import { postgresStore } from "@a2a/postgres";
import { sqliteStore } from "@a2a/sqlite";

/** Opens a store from a description that can be sent to another process. */
export function openStore({ file, url, ...options }) {
  return file ? sqliteStore(file, options) : postgresStore(url, options);
}
