import type { Task } from "@a2a/protocol";
import { type Agent, defineAgent } from "./agent/define-agent.ts";
import { Authenticator } from "./auth/authenticator.ts";
import { authorizing } from "./auth/authorize.ts";
import { schemesOfSkills } from "./auth/skills.ts";
import { userOf } from "./call/owner.ts";
import { checkSigner } from "./card/card-signer.ts";
import { deriveCard } from "./card/derive-card.ts";
import { extendedCard } from "./card/extended-card.ts";
import { Interfaces } from "./card/interfaces.ts";
import { Engine } from "./engine/engine.ts";
import { Storage } from "./engine/log/storage.ts";
import { type ErrorHandler, errorReporter, guardedTest } from "./failures.ts";
import { type FilesPlugin, filesPlugin, inlineOnly } from "./files/plugin.ts";
import type { Handler } from "./handler-type.ts";
import { checkCors } from "./http/cors.ts";
import { Dispatcher } from "./http/dispatcher.ts";
import type { HttpRequest, Mount, Reply } from "./http/exchange.ts";
import { checkPublicUrl, fixedUrl } from "./http/public-url.ts";
import { notFound } from "./http/rest.ts";
import { normalisePath } from "./http/router.ts";
import { stayAwake, toResponse } from "./http/web.ts";
import { resolveLimits } from "./limits.ts";
import { budgetFor } from "./memory/budget.ts";
import type { Probe } from "./observe/probe.ts";
import { healthCheck } from "./operating/health.ts";
import { quotasFor } from "./operating/quotas-for.ts";
import { findTasks } from "./operating/tasks.ts";
import { checkHandlerOptions, type HandlerOptions } from "./options.ts";
import { contextsFor, delegator } from "./plugins.ts";
import { pushPlugin } from "./push/plugin.ts";
import { type DueWork, Serverless } from "./serverless.ts";
import { bindingHost } from "./service/binding-host.ts";
import { createOperations } from "./service/operations.ts";
import { Service } from "./service/service.ts";
import { noWebhooks } from "./service/webhooks.ts";
import type { TaskKey } from "./store/contract.ts";
import { memoryStore } from "./store/memory/memory-store.ts";
import { Lazy } from "./util/lazy.ts";
import { checkIntervals, laterTask } from "./util/timers.ts";
import { resolveVersions } from "./versions.ts";

/**
 * Makes an agent servable: JSON-RPC at `path`, HTTP+JSON below it, and the card below it and at the
 * origin.
 *
 * @example
 * const handler = createHandler(agent, { path: "/agent" });
 * export default { fetch: handler.fetch };
 */
export function createHandler<State, Schema = unknown>(
  definition: Agent<State, Schema>,
  options: HandlerOptions = {},
): Handler {
  const agent = defineAgent(definition as Agent);
  checkHandlerOptions(agent, options);
  const agentId = agent.id ?? agent.name;
  const { store = memoryStore(), middleware = [], deduplicate = true, resumeByContext = false } = options;
  const {
    tenantCards = false,
    trustProxy = false,
    heartbeatMs = 5000,
    leaseMs = 15_000,
    flushMs = 50,
  } = options;
  if (typeof store?.watch !== "function") {
    throw new TypeError("store must be a task store, such as memoryStore() or sqliteStore(file).");
  }
  checkIntervals({ heartbeatMs, leaseMs }, { flushMs });
  const limits = resolveLimits(options.limits);
  const memory = budgetFor(limits.memoryBytes);
  const versions = resolveVersions(options.versions);
  const report = errorReporter(options.onError);
  const tenants = tenantTest(options.tenants, report);
  const path = normalisePath(options.path ?? "/");
  const publicUrl = checkPublicUrl(options.publicUrl);
  const recordOf = (key: TaskKey) => taskEngine.use(({ loader }) => loader.load(key));
  const tasks = {
    locate: (id: string) => storage.use((tasks) => tasks.locate(agentId, id), id),
    load: async (key: TaskKey) => (await recordOf(key))?.task,
  };
  const files: FilesPlugin | undefined =
    options.files === undefined
      ? undefined
      : filesPlugin({
          store: options.files,
          agentId,
          tasks,
          limits,
          memory,
          report,
          path,
          publicUrl,
          trustProxy,
        });
  const storage: Storage = new Storage(files?.tracking(store) ?? store, report);
  const probe = options.observers?.reduceRight<Probe | undefined>(
    (inner, observer) => observer.attach({ agent, storage, report }, inner),
    undefined,
  );
  const { auth, allowAnonymous = false, authorize, push } = options;
  const serverless = new Serverless(options, report);
  const { waitUntil } = serverless;
  const authenticator =
    auth === undefined ? undefined : new Authenticator(auth, allowAnonymous, report, schemesOfSkills(agent));
  const webhooks = push
    ? pushPlugin(push, {
        agentId,
        storage,
        limits,
        memory,
        report,
        probe,
        leaseMs,
        waitUntil,
        links: files,
      })
    : noWebhooks;
  const signCard = checkSigner(options.signCard, options.publicUrl ?? agent.supportedInterfaces);
  const versionNames = versions.map(({ version }) => version);
  const interfaces = new Interfaces(versionNames);
  const cardAt = deriveCard(agent, {
    interfaces,
    pushNotifications: Boolean(push),
    files: files?.extension,
    ...authenticator?.cardFields,
  });

  const contexts = contextsFor(agent, { store, storage, limits, leaseMs });
  const engine: Engine = new Engine({
    agent,
    agentId,
    storage,
    memory,
    limits,
    leaseMs,
    flushMs,
    report,
    observer: probe,
    delegator,
    files: files ?? inlineOnly(limits.inlineFileBytes),
    runner: options.runner,
    enterContext: contexts?.enter,
    webhooksDue: (key) => webhooks.due(key),
  });
  const { taskEngine } = engine;
  const quotas = quotasFor(limits, store, storage, files?.bytesOf);
  const eraser = new Lazy(async () => {
    const { Eraser } = await import("./operating/erase.ts");
    return new Eraser({
      agentId,
      store,
      storage,
      engine,
      servesAnonymous: !auth || allowAnonymous,
      eraseFiles: files?.erase,
    });
  });
  const operations = createOperations({
    quotas,
    agent,
    engine,
    storage,
    memory,
    limits,
    webhooks,
    deduplicate,
    resumeByContext,
    waitForAuth: options.waitForAuth ?? false,
    extendedCard: (call) =>
      extendedCard(
        agent,
        (url) => cardAt(url, tenantCards ? call.request.tenant : undefined),
        signCard,
        call,
      ),
  });
  const service = new Service({
    agent,
    agentId,
    operations: files?.linking(operations) ?? operations,
    quotas,
    authenticator,
    middleware: authorize ? [authorizing(authorize), ...middleware] : middleware,
    limits,
    report,
    observer: probe,
    hasTenant: tenants ?? (() => true),
  });
  const dispatcher = new Dispatcher({
    agent,
    service,
    versions,
    limits,
    memory,
    report,
    cardAt,
    signCard,
    tenants,
    tenantCards,
    heartbeatMs,
    trustProxy,
    serveFile: files && ((request, mount) => files.serve({ service, authorize, quotas }, request, mount)),
    cors: checkCors(options.cors, report),
    path,
    publicUrl,
  });

  const due: DueWork = {
    check: (invocation) =>
      Promise.all([
        // The default store is the handler's own, so nothing is due in it before the first task.
        (options.store ?? taskEngine.loaded) && engine.check(invocation),
        invocation && webhooks.check(),
        contexts?.check(),
        files?.check(),
      ]),
    delivered: () => Promise.all([webhooks.idle(), files?.swept()]),
  };
  const unwatch = store.watch(agentId, {
    changed: (taskId, version) => taskEngine.loaded?.tasks.hint(taskId, version),
    ticketChanged: contexts?.hint,
    check: async () =>
      void (await Promise.all([
        due.check(serverless.background),
        eraser.use((loaded) => loaded.check()).catch((error) => report(error, {})),
      ])),
  });
  probe?.opened({
    queuedTurns: () =>
      (taskEngine.loaded?.scheduler.waitingFollowUps ?? 0) +
      engine.runs.filter((run) => run.taskRun?.context?.waiting).length,
    backlog: async () => store.admin?.backlog(agentId),
  });

  function handle(request: HttpRequest, mount: Mount = {}): Promise<Reply> | undefined {
    const invocation = serverless.invocation(mount.waitUntil);
    const hosted = invocation.waitUntil ?? invocation.deadline;
    const reply = dispatcher.dispatch(request, hosted ? { ...mount, ...invocation } : mount);
    if (reply) serverless.catchUp(invocation, due);
    return reply;
  }

  async function shownTask(key: TaskKey): Promise<Task | undefined> {
    const task = (await recordOf(key))?.view();
    return task && files ? files.show(key, task) : task;
  }

  async function close(drainMs: number): Promise<void> {
    const deadline = Date.now() + drainMs;
    await engine.close(drainMs);
    await contexts?.close();
    await webhooks.close(Math.max(0, deadline - Date.now()));
    await files?.close();
    // Streams write their last events in the next batch, and the application may exit as soon as this resolves.
    await laterTask().then(laterTask);
    unwatch();
    probe?.closed();
  }

  let closing: Promise<void> | undefined;
  return {
    handle,
    serves: (request, prefix) => dispatcher.serves(request, prefix),
    paths: dispatcher.router.paths,
    bindingHost: bindingHost(service, interfaces, report, memory, {
      limits,
      versions: versionNames,
      publicUrl: publicUrl && fixedUrl(publicUrl, path),
    }),
    runJob: (job) => taskEngine.use((loaded) => loaded.runJob(job)),
    task: (id) =>
      taskEngine.use((loaded) =>
        loaded.openTask(id, ({ id: _, ...scope }) => ({
          scope,
          request: { user: userOf(scope.owner) },
          waitUntil,
          deadline: serverless.invocation().deadline,
        })),
      ),
    runDue: () =>
      serverless.run(serverless.invocation().deadline, due, () => storage.use(async (own) => own.runDue?.())),
    tasks: (filter = {}) => findTasks(store, shownTask, agentId, filter),
    erase: (what) => eraser.use((loaded) => loaded.erase(what)),
    health: healthCheck(storage, agentId, () => closing !== undefined),
    close: ({ drainMs = 10_000 } = {}) => (closing ??= close(drainMs)),
    async fetch(input: Request | URL | string, env?: unknown, context?: unknown): Promise<Response> {
      const served = typeof input === "object" && "method" in input;
      const request = served ? input : new Request(input, env as RequestInit);
      const mount = served ? { locals: { env }, waitUntil: stayAwake(request, env, context) } : {};
      return toResponse((await handle(request as HttpRequest, mount)) ?? notFound());
    },
  };
}

function tenantTest(
  tenants: HandlerOptions["tenants"],
  report: ErrorHandler,
): ((tenant: string) => boolean) | undefined {
  if (tenants === undefined) return undefined;
  if (typeof tenants === "function") return guardedTest("tenants", tenants, report);
  if (!Array.isArray(tenants)) throw new TypeError("tenants must be a list or a function.");
  return (tenant) => tenants.includes(tenant);
}

/** For adapters: takes a handler as it is, or makes one of an agent and its options. */
export function toHandler<State>(source: Handler | Agent<State>, options?: HandlerOptions): Handler {
  if (typeof source !== "object" || !source || !("handle" in source)) return createHandler(source, options);
  if (options && Object.keys(options).length > 0) {
    throw new TypeError("A handler has its options already. Give them to createHandler.");
  }
  return source;
}
