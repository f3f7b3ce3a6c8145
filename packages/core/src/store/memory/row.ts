import type { TaskState } from "@a2a/protocol";
import type { Lease, Scope, StoredTask, StoredWebhook, TaskKey } from "../contract.ts";
import type { TaskIndex } from "./task-index.ts";

export interface HeldLease {
  id: string;
  expiresAt: number;
}

export const hold = ({ id, ttlMs }: Lease): HeldLease => ({ id, expiresAt: Date.now() + ttlMs });

export const isLive = (lease: HeldLease | undefined): boolean =>
  lease !== undefined && lease.expiresAt > Date.now();

export interface WebhookRow extends StoredWebhook {
  lease?: HeldLease;
}

interface Receipt extends HeldLease {
  row: Row;
  /** The task's receipt before this one. */
  earlier: Receipt | undefined;
}

/** All that one scope holds. */
export interface Partition extends Scope {
  tasks: Map<string, Row>;
  index: TaskIndex<Row>;
  receipts: Map<string, Receipt>;
}

export interface Row {
  key: TaskKey;
  id: string;
  partition: Partition;
  contextId: string;
  state: TaskState;
  statusAt: number;
  log: string[];
  snapshot: string | undefined;
  snapshotVersion: number;
  /** The length of the log and the snapshot. */
  size: number;
  lease: HeldLease | undefined;
  receipt: Receipt | undefined;
  webhooks: Map<string, WebhookRow> | undefined;
}

export function toStoredTask({ id, log, statusAt, snapshot, snapshotVersion }: Row): StoredTask {
  const task = { id, version: log.length, statusAt, entries: log.slice(snapshotVersion) };
  return snapshot === undefined ? task : { ...task, snapshot };
}

export const toStoredWebhook = ({ id, config, position }: WebhookRow): StoredWebhook => ({
  id,
  config,
  position,
});

export function hasUntoldWebhooks({ webhooks, log }: Row): boolean {
  return webhooks !== undefined && [...webhooks.values()].some(({ position }) => position < log.length);
}
