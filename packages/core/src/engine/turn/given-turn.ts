import { type Task, textOf } from "@a2a/protocol";
import type { TurnContext } from "../../agent/context.ts";
import type { Locals, Turn } from "../../agent/turn.ts";
import { copyJson } from "../../util/copy-json.ts";
import type { TurnInput } from "./input.ts";
import type { ActingRun } from "./task-run.ts";

function undeclared(): never {
  throw new TypeError("This agent remembers nothing. Give it `context: true`.");
}

const noContext = Object.defineProperty(
  { items: undeclared, append: undeclared, replace: undeclared, clear: undeclared },
  "state",
  { get: undeclared, set: undeclared },
) as unknown as TurnContext;

const earlierTasks = (run: ActingRun, limit?: number): Promise<Task[]> =>
  run.withTask(({ others }) => others.earlier(limit));

const referencedTasks = (run: ActingRun): Promise<Task[]> =>
  run.input.message.referenceTaskIds?.length
    ? run.withTask(({ others }) => others.referenced())
    : Promise.resolve([]);

/** A file that is left half read is closed with the run, unless the task was detached and its work goes on. */
function openFile(run: ActingRun, part: unknown): Promise<ReadableStream<Uint8Array>> {
  const abandoned = new AbortController();
  void run.done.then(() => {
    const detached = run.outcome?.kind === "finished" && run.record?.head.state === "TASK_STATE_WORKING";
    if (!detached)
      abandoned.abort(run.signal.reason ?? new Error("The turn ended before its file was read."));
  });
  return run.host.files.open(run.scope, part, abandoned.signal);
}

/** The argument of `onMessage`. */
export class GivenTurn implements Turn {
  readonly message: Turn["message"];
  readonly text: string;
  input: unknown;
  readonly contextId: string;
  readonly context: TurnContext;
  readonly user: Turn["user"];
  readonly tenant: string | undefined;
  readonly task: Turn["task"];
  readonly locals: Locals;
  readonly metadata: Turn["metadata"];
  readonly extensions: readonly string[];
  readonly acceptedOutputModes: readonly string[];
  readonly earlierTasks: Turn["earlierTasks"];
  readonly referencedTasks: Turn["referencedTasks"];
  readonly openFile: Turn["openFile"];
  declare readonly signal: AbortSignal;
  declare readonly headers: Headers;
  readonly #run: ActingRun;
  readonly #sentHeaders: TurnInput["headers"];
  #headers: Headers | undefined;

  // These two are costly, so they are made on demand. They are the turn's own properties, so that
  // `{ ...turn }` has them, and all turns share the getters: fresh ones would be slow to define.
  static readonly #signal = {
    enumerable: true,
    get(this: GivenTurn): AbortSignal {
      return this.#run.signal;
    },
  };
  static readonly #lazyHeaders = {
    enumerable: true,
    get(this: GivenTurn): Headers {
      this.#headers ??= new Headers([...(this.#sentHeaders ?? [])]);
      return this.#headers;
    },
  };

  constructor(run: ActingRun, task: Turn["task"], context: TurnContext | undefined) {
    const { input } = run;
    const { scope, message, request } = input;
    this.message = copyJson(message);
    this.text = textOf(message);
    this.input = input.data?.value;
    this.contextId = run.contextId;
    this.context = context ?? noContext;
    this.user = request.user;
    this.tenant = scope.tenant || undefined;
    this.task = task;
    this.locals = input.locals ?? {};
    this.metadata = request.metadata ?? {};
    this.extensions = request.extensions ?? [];
    this.acceptedOutputModes = request.acceptedOutputModes ?? [];
    // Bound, because V8 puts a function literal that is assigned to a property straight in the old
    // heap, from where it would keep the whole request alive until the next full collection.
    this.earlierTasks = earlierTasks.bind(undefined, run);
    this.referencedTasks = referencedTasks.bind(undefined, run);
    this.openFile = openFile.bind(undefined, run) as Turn["openFile"];
    this.#run = run;
    this.#sentHeaders = input.headers;
    Object.defineProperty(this, "signal", GivenTurn.#signal);
    Object.defineProperty(this, "headers", GivenTurn.#lazyHeaders);
  }
}
