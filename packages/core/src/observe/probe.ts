import type { Agent } from "../agent/define-agent.ts";
import type { Storage } from "../engine/log/storage.ts";
import type { EngineObserver } from "../engine/options.ts";
import type { ErrorHandler } from "../failures.ts";
import type { CallObserver } from "../service/service.ts";
import type { Gauges, ObservedWebhook, Refusal } from "./hooks.ts";

// Types only: a handler without observers loads nothing from this folder.

/** The points at which a handler lets itself be watched. */
export interface Probe extends CallObserver, EngineObserver {
  /** `work` gives the receiver's status. */
  webhook(webhook: ObservedWebhook, work: () => Promise<number>): Promise<number>;
  refused(refusal: Refusal): void;
  opened(gauges: Gauges): void;
  closed(): void;
}

export interface ProbeHost {
  agent: Agent;
  storage: Storage;
  report: ErrorHandler;
}

/** Watches a handler. Made by `observe` from `@a2a/core/observe`, or by `@a2a/otel`. */
export interface Observer {
  readonly kind: "observer";
  /** @internal */
  attach(host: ProbeHost, inner: Probe | undefined): Probe;
}
