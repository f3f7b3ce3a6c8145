import { routines } from "./format-1-routines.ts";

/** Format 1 in schema `s`. Text that is compared has the "C" collation: by bytes, on any server. */
export function format1(s: string): string {
  return `
    CREATE TABLE ${s}.a2a_tasks (
      ref bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      id text COLLATE "C" NOT NULL,
      agent text COLLATE "C" NOT NULL,
      scope text COLLATE "C" NOT NULL,
      full_scope text NOT NULL,
      context_id text COLLATE "C" NOT NULL,
      state text COLLATE "C" NOT NULL,
      status_at bigint NOT NULL,
      phase text COLLATE "C" NOT NULL,
      settled_at timestamptz,
      version integer NOT NULL,
      snapshot_version integer NOT NULL,
      size bigint NOT NULL,
      lease_id text,
      lease_until timestamptz,
      snapshot text,
      UNIQUE (id, agent)
    ) WITH (fillfactor = 85);
    -- "POSIX" orders as "C" does, but hides these indexes from a look-up by id. A plan made while
    -- there were few tasks would otherwise scan the whole of one, for as long as it stayed cached.
    CREATE INDEX a2a_tasks_by_scope ON ${s}.a2a_tasks (scope, status_at, id COLLATE "POSIX");
    CREATE INDEX a2a_tasks_by_state ON ${s}.a2a_tasks (state, scope, status_at, id COLLATE "POSIX");
    CREATE INDEX a2a_tasks_by_context ON ${s}.a2a_tasks (context_id, scope, status_at, id COLLATE "POSIX");
    CREATE INDEX a2a_tasks_by_lease ON ${s}.a2a_tasks (agent, lease_until) WHERE lease_until IS NOT NULL;
    CREATE INDEX a2a_tasks_by_age ON ${s}.a2a_tasks (phase, settled_at) WHERE settled_at IS NOT NULL;

    CREATE TABLE ${s}.a2a_log (
      task bigint NOT NULL,
      version integer NOT NULL,
      commit_id uuid NOT NULL,
      text text NOT NULL,
      PRIMARY KEY (task, version)
    );

    CREATE TABLE ${s}.a2a_receipts (
      id text COLLATE "C" NOT NULL,
      scope text COLLATE "C" NOT NULL,
      task bigint NOT NULL,
      task_id text NOT NULL,
      live_until timestamptz NOT NULL,
      PRIMARY KEY (id, scope)
    );
    CREATE INDEX a2a_receipts_by_task ON ${s}.a2a_receipts (task);
    CREATE INDEX a2a_receipts_by_age ON ${s}.a2a_receipts (live_until);

    CREATE TABLE ${s}.a2a_webhooks (
      task bigint NOT NULL,
      id text COLLATE "C" NOT NULL,
      full_id text NOT NULL,
      added bigint GENERATED ALWAYS AS IDENTITY,
      agent text COLLATE "C" NOT NULL,
      config text NOT NULL,
      position integer NOT NULL,
      task_version integer NOT NULL,
      lease_id text,
      lease_until timestamptz NOT NULL DEFAULT '-infinity',
      PRIMARY KEY (task, id)
    );
    CREATE INDEX a2a_webhooks_untold ON ${s}.a2a_webhooks (agent, lease_until) WHERE position < task_version;

    CREATE TABLE ${s}.a2a_tallies (
      scope text COLLATE "C" NOT NULL,
      state text COLLATE "C" NOT NULL,
      ref bigint GENERATED ALWAYS AS IDENTITY,
      tasks bigint NOT NULL,
      bytes bigint NOT NULL,
      PRIMARY KEY (scope, state, ref)
    );
    CREATE TYPE ${s}.a2a_tally AS (scope text, state text, tasks bigint, bytes bigint);

    CREATE TABLE ${s}.a2a_sweeps (started_at timestamptz PRIMARY KEY);
    INSERT INTO ${s}.a2a_sweeps VALUES ('-infinity');

    ${routines(s)}`;
}
