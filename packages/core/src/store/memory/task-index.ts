import type { TaskState } from "@a2a/protocol";
import type { TaskQuery } from "../contract.ts";
import { type Ordered, OrderedList } from "./ordered-list.ts";

interface Indexed extends Ordered {
  contextId: string;
  state: TaskState;
}

/** The tasks of one scope, arranged so that a page and its total cost no scan. */
export class TaskIndex<Row extends Indexed> {
  readonly #all = new OrderedList<Row>();
  readonly #byState = new Map<string, OrderedList<Row>>();
  readonly #byContext = new Map<string, OrderedList<Row>>();

  get size(): number {
    return this.#all.items.length;
  }

  add(row: Row): void {
    this.#all.add(row);
    listIn(this.#byState, row.state).add(row);
    listIn(this.#byContext, row.contextId).add(row);
  }

  /** Must be called before the row's status is changed. */
  remove(row: Row): void {
    this.#all.remove(row);
    this.#byState.get(row.state)?.remove(row);
    const context = listIn(this.#byContext, row.contextId);
    context.remove(row);
    if (context.items.length === 0) this.#byContext.delete(row.contextId);
  }

  page(query: TaskQuery): { rows: Row[]; total: number } {
    const list = this.#matching(query) ?? new OrderedList<Row>();
    const oldest = query.since === undefined ? 0 : list.rank({ statusAt: query.since, id: "" });
    const end = query.after ? list.rank(query.after) : list.items.length;
    const rows = list.items.slice(Math.max(oldest, end - query.limit), end).reverse();
    return { rows, total: list.items.length - oldest };
  }

  #matching({ contextId, state }: TaskQuery): OrderedList<Row> | undefined {
    if (contextId === undefined) return state === undefined ? this.#all : this.#byState.get(state);
    const context = this.#byContext.get(contextId);
    if (state === undefined) return context;
    const both = new OrderedList<Row>();
    for (const row of context?.items ?? []) if (row.state === state) both.add(row);
    return both;
  }
}

function listIn<Row extends Ordered>(lists: Map<string, OrderedList<Row>>, name: string): OrderedList<Row> {
  let list = lists.get(name);
  if (!list) {
    list = new OrderedList();
    lists.set(name, list);
  }
  return list;
}
