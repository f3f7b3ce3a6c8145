import type { Scope } from "../../store/contract.ts";
import type { Lifetime } from "../../util/lifetime.ts";
import type { ObservedRun, RunHost } from "./host.ts";
import type { TurnInput } from "./input.ts";
import type { Runner } from "./runner.ts";
import type { Sender } from "./start.ts";
import type { Outcome, TurnState } from "./state.ts";

/** A run, as its own parts see it. `TurnRun` describes the members. */
export interface Run extends ObservedRun {
  readonly host: RunHost;
  readonly input: TurnInput;
  readonly id: string;
  readonly scope: Scope;
  readonly contextId: string;
  readonly beganAt: number;
  readonly runner: Runner | undefined;
  readonly slot: Lifetime;
  readonly lifetime: Lifetime;
  readonly open: boolean;
  state: TurnState;
  stateHolder: { state: Record<string, unknown> };
  end(outcome: Outcome): void;
  throwIfStopped(): void;
  takeSender(): Sender | undefined;
}
