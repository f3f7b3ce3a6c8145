import { isInterrupted, isSettled } from "@a2a/protocol";
import type * as Contract from "../contract.ts";
import type {
  Lease,
  RetentionOptions,
  Scope,
  StoredWebhook,
  TaskKey,
  TaskStore,
  TurnLease,
} from "../contract.ts";
import type { Watchers } from "../durable/watchers.ts";
import { AgentIndexes } from "./agent-indexes.ts";
import { ContextTable } from "./context-table.ts";
import { bytesOfCommit, bytesOfSnapshot, bytesOfWebhook, isSmallEnding } from "./costs.ts";
import { LeaseAlarm } from "./lease-alarm.ts";
import { MemoryAdmin } from "./memory-admin.ts";
import { MemoryContexts } from "./memory-contexts.ts";
import { Partitions } from "./partitions.ts";
import { Retention, storeFull } from "./retention.ts";
import {
  hold,
  isLive,
  latestEntries,
  liveReceipt,
  newRow,
  type Row,
  toStoredTask,
  toStoredWebhook,
} from "./row.ts";

/** What a memory store holds. */
export class MemoryTasks implements Omit<TaskStore, "watch"> {
  readonly contexts: MemoryContexts;
  readonly admin: MemoryAdmin;
  readonly #partitions = new Partitions();
  readonly #indexes = new AgentIndexes(this.#partitions);
  readonly #withWebhooks = new Set<Row>();
  readonly #watchers: Watchers;
  readonly #leases = new LeaseAlarm((agent) => void this.#watchers.check(agent));
  readonly #retention: Retention;

  constructor(options: RetentionOptions, watchers: Watchers) {
    this.#watchers = watchers;
    const table = new ContextTable(options, (key) => {
      const row = this.#find(key);
      return row !== undefined && !isSettled(row.state);
    });
    this.#retention = new Retention(options, table, (row) => this.#evict(row));
    this.contexts = new MemoryContexts(table, this.#retention, this.#watchers);
    this.admin = new MemoryAdmin({
      indexes: this.#indexes,
      contexts: table,
      withWebhooks: this.#withWebhooks,
      watchers: this.#watchers,
      remove: (row) => this.#remove(row),
    });
  }

  async commit(commit: Contract.Commit): Promise<Contract.CommitResult> {
    const { key, status, lease, receipt, webhook } = commit;
    const partition = this.#partitions.get(key);
    const existing = partition?.tasks.get(key.id);
    if ((existing?.log.length ?? 0) !== commit.expectedVersion) return { outcome: "conflict" };
    if (this.admin.refuses(commit)) return { outcome: "conflict" };
    const taskId = receipt && liveReceipt(partition, receipt.id);
    if (taskId) return { outcome: "duplicate", taskId };

    let { snapshot } = commit;
    let bytes = bytesOfCommit(commit, existing);
    const withSnapshot = bytes + bytesOfSnapshot(snapshot, existing);
    if (this.#retention.makeRoom(withSnapshot, existing)) bytes = withSnapshot;
    // The log says all that a snapshot does, so a task can go on without one.
    else if (this.#retention.makeRoom(bytes, existing) || isSmallEnding(commit, existing, bytes))
      snapshot = undefined;
    else throw storeFull();

    const row = existing ?? this.#insert(commit);
    if (existing) this.#retention.remove(row);
    row.bytes += bytes;
    for (const entry of commit.entries) {
      row.log.push(entry);
      row.size += entry.length;
    }
    if (snapshot !== undefined) {
      row.size += snapshot.length - (row.snapshot?.length ?? 0);
      row.snapshot = snapshot;
      row.snapshotVersion = row.log.length;
    }
    if (status && existing) {
      this.#indexes.remove(row);
      row.partition.index.move(row, status.state, status.at);
    }
    if (status || !existing) this.#indexes.add(row);
    if (lease !== undefined) row.lease = lease ? hold(lease) : undefined;
    if (lease !== undefined) this.#leases.changed(row);
    if (receipt) {
      row.receipt = { id: receipt.id, expiresAt: hold(receipt).expiresAt, row, earlier: row.receipt };
      row.partition.receipts.set(receipt.id, row.receipt);
    }
    if (webhook) this.#putWebhook(row, webhook);
    this.#retention.add(row);
    this.#retention.sweep();

    this.#watchers.changed(key.agent, key.id, row.log.length);
    if (lease?.ttlMs === 0) void this.#watchers.check(key.agent);
    return { outcome: "committed", hasWebhooks: Boolean(row.webhooks?.size) };
  }

  async load(key: TaskKey, maxLength?: number): Promise<Contract.StoredTask | undefined> {
    this.#retention.sweep();
    const row = this.#find(key);
    return row && toStoredTask(row, maxLength);
  }

  async read(key: TaskKey, version: number, maxLength: number): Promise<string[] | undefined> {
    const log = this.#find(key)?.log;
    if (!log) return undefined;
    let end = version;
    for (let length = 0; end < log.length && (end === version || length < maxLength); end++) {
      length += log[end]?.length ?? 0;
    }
    return log.slice(version, end);
  }

  async readLatest(key: TaskKey, query: Contract.LatestQuery): Promise<{ version: number; json: string }[]> {
    return latestEntries(this.#find(key)?.log ?? [], query);
  }

  async versions(keys: readonly TaskKey[]): Promise<number[]> {
    return keys.map((key) => this.#find(key)?.log.length ?? 0);
  }

  async list(
    scope: Scope,
    query: Contract.TaskQuery,
  ): Promise<{ tasks: Contract.StoredTask[]; total: number }> {
    this.#retention.sweep();
    const page = this.#partitions.get(scope)?.index.page(query);
    const tasks = page?.rows.map((row) => toStoredTask(row, query.maxLength)) ?? [];
    return { tasks, total: page?.total ?? 0 };
  }

  async locate(agent: string, id: string): Promise<TaskKey | undefined> {
    for (const { tasks } of this.#partitions.values()) {
      const key = tasks.get(id)?.key;
      if (key?.agent === agent) return key;
    }
    return undefined;
  }

  async delete(key: TaskKey): Promise<void> {
    const row = this.#find(key);
    if (!row) return;
    this.#remove(row);
    void this.#watchers.check(key.agent);
  }

  async findReceipt(scope: Scope, receiptId: string): Promise<string | undefined> {
    return liveReceipt(this.#partitions.get(scope), receiptId);
  }

  async renewLeases(leases: readonly TurnLease[], ttlMs: number): Promise<void> {
    for (const { key, leaseId } of leases) {
      const row = this.#find(key);
      if (!row || row.lease?.id !== leaseId) continue;
      row.lease = hold({ id: leaseId, ttlMs });
      this.#leases.changed(row);
      if (ttlMs === 0) void this.#watchers.check(key.agent);
    }
  }

  async claimLapsedLeases(agent: string, ttlMs: number, limit: number): Promise<TurnLease[]> {
    const claimed: TurnLease[] = [];
    for (const row of this.#leases.rows) {
      if (claimed.length >= limit) break;
      if (row.key.agent !== agent || !row.lease || isLive(row.lease)) continue;
      row.lease = hold({ id: row.lease.id, ttlMs });
      claimed.push({ key: row.key, leaseId: row.lease.id });
    }
    return claimed;
  }

  async saveWebhook(
    key: TaskKey,
    webhook: StoredWebhook,
    limit: number,
  ): Promise<"saved" | "full" | "missing"> {
    const row = this.#find(key);
    if (!row) return "missing";
    if (!row.webhooks?.has(webhook.id) && (row.webhooks?.size ?? 0) >= limit) return "full";
    const bytes = bytesOfWebhook(webhook) - bytesOfWebhook(row.webhooks?.get(webhook.id));
    if (!this.#retention.makeRoom(bytes, row)) throw storeFull();
    this.#retention.resize(row, bytes);
    this.#putWebhook(row, webhook);
    return "saved";
  }

  async listWebhooks(key: TaskKey): Promise<StoredWebhook[]> {
    return [...(this.#find(key)?.webhooks?.values() ?? [])].map(toStoredWebhook);
  }

  async deleteWebhook(key: TaskKey, id: string): Promise<void> {
    const row = this.#find(key);
    if (!row) return;
    this.#retention.resize(row, -bytesOfWebhook(row.webhooks?.get(id)));
    row.webhooks?.delete(id);
  }

  async claimWebhooks(
    among: TaskKey | Pick<Scope, "agent">,
    lease: Lease,
    limit: number,
  ): Promise<{ key: TaskKey; webhook: StoredWebhook }[]> {
    const claimed: { key: TaskKey; webhook: StoredWebhook }[] = [];
    for (const row of "id" in among ? [this.#find(among)] : this.#withWebhooks) {
      if (row?.key.agent !== among.agent) continue;
      for (const webhook of row.webhooks?.values() ?? []) {
        if (claimed.length >= limit) return claimed;
        if (webhook.position >= row.log.length || isLive(webhook.lease)) continue;
        webhook.lease = hold(lease);
        claimed.push({ key: row.key, webhook: toStoredWebhook(webhook) });
      }
    }
    return claimed;
  }

  async advanceWebhook(
    key: TaskKey,
    id: string,
    position: number,
    lease: Lease,
  ): Promise<StoredWebhook | undefined> {
    const webhook = this.#find(key)?.webhooks?.get(id);
    if (webhook?.lease?.id !== lease.id) return undefined;
    webhook.position = position;
    webhook.lease = hold(lease);
    return toStoredWebhook(webhook);
  }

  #find(key: TaskKey): Row | undefined {
    return this.#partitions.get(key)?.tasks.get(key.id);
  }

  #insert(commit: Contract.Commit): Row {
    const partition = this.#partitions.open(commit.key);
    const row = newRow(commit, partition);
    partition.tasks.set(row.id, row);
    partition.index.add(row);
    return row;
  }

  #putWebhook(row: Row, webhook: StoredWebhook): void {
    row.webhooks ??= new Map();
    row.webhooks.set(webhook.id, { ...(row.webhooks.get(webhook.id) ?? webhook), config: webhook.config });
    this.#withWebhooks.add(row);
  }

  #evict(row: Row): void {
    this.#remove(row);
    // A waiting task may have subscribers. A hint past the end has them read the log, and so find it gone.
    if (isInterrupted(row.state)) this.#watchers.changed(row.key.agent, row.id, row.log.length + 1);
  }

  #remove(row: Row): void {
    const { partition } = row;
    this.#retention.remove(row);
    if (row.webhooks) this.#withWebhooks.delete(row);
    this.#leases.rows.delete(row);
    partition.index.remove(row);
    this.#indexes.remove(row);
    partition.tasks.delete(row.id);
    for (let receipt = row.receipt; receipt; receipt = receipt.earlier) {
      if (partition.receipts.get(receipt.id) === receipt) partition.receipts.delete(receipt.id);
    }
    if (partition.tasks.size === 0) this.#partitions.delete(partition);
  }
}
