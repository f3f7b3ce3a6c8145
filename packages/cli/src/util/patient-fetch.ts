import type { Fetch } from "@a2a/client";
import { Agent, fetch, type RequestInit } from "undici";

const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

/** A fetch that waits as long as an agent thinks, and leaves every redirect to its caller. */
export const patientFetch: Fetch = (url, init) =>
  fetch(url, { ...(init as RequestInit), dispatcher, redirect: "manual" }) as Promise<never>;
