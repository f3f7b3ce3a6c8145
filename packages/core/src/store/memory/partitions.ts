import type { Scope } from "../contract.ts";
import type { Partition } from "./row.ts";
import { TaskIndex } from "./task-index.ts";

/** The lengths keep two scopes from ever sharing a name. */
const nameOf = ({ agent, tenant, owner }: Scope): string =>
  `${agent.length},${tenant.length},${agent}${tenant}${owner}`;

/** The scopes that have tasks. */
export class Partitions {
  readonly #byName = new Map<string, Partition>();
  /** One request asks for the same scope several times. */
  #latest: Partition | undefined;

  get(scope: Scope): Partition | undefined {
    const latest = this.#latest;
    if (latest?.owner === scope.owner && latest.tenant === scope.tenant && latest.agent === scope.agent) {
      return latest;
    }
    this.#latest = this.#byName.get(nameOf(scope));
    return this.#latest;
  }

  /** The scope's partition, made if there is none. */
  open(scope: Scope): Partition {
    let partition = this.get(scope);
    if (!partition) {
      const { agent, tenant, owner } = scope;
      partition = { agent, tenant, owner, tasks: new Map(), index: new TaskIndex(), receipts: new Map() };
      this.#byName.set(nameOf(scope), partition);
    }
    return partition;
  }

  delete(partition: Partition): void {
    this.#byName.delete(nameOf(partition));
    this.#latest = undefined;
  }

  values(): Iterable<Partition> {
    return this.#byName.values();
  }
}
