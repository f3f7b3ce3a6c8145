import type { FileHost } from "../engine/acts/files.ts";
import { publicError } from "../failures.ts";
import type { HttpRequest, Mount, Reply } from "../http/exchange.ts";
import { agentUrl, fixedUrl, type UrlOptions } from "../http/public-url.ts";
import { statusReply } from "../http/rest.ts";
import type { OperationTable } from "../service/operations.ts";
import type { Commit, Scope, TaskKey } from "../store/contract.ts";
import { baseOf } from "./base.ts";
import { download } from "./download.ts";
import { withFreshLinks } from "./linking.ts";
import { linksIn, mayHaveLink } from "./parts.ts";
import { StoredFiles, type StoredFilesOptions } from "./stored-files.ts";
import { type UploadHost, upload } from "./upload.ts";

export type FilesOptions = Omit<StoredFilesOptions, "baseFor"> & UrlOptions;

const REMEMBERED_BASES = 1000;

const keyOf = ({ owner, tenant }: Scope): string => JSON.stringify([owner, tenant]);

/** A handler's files. Each use of them gives the sweep its chance. */
export class Files implements FileHost {
  readonly #options: FilesOptions;
  /** Where each recent caller reached the agent. It is kept by scope, since a caller writes its own Host header. */
  readonly #bases = new Map<string, string>();
  #opening: Promise<StoredFiles> | undefined;

  constructor(options: FilesOptions) {
    this.#options = options;
  }

  add: FileHost["add"] = async (file) => (await this.#open()).add(file);

  open: FileHost["open"] = async (...args) => (await this.#open()).open(...args);

  bytesOf: StoredFiles["bytesOf"] = async (scope) => (await this.#open()).bytesOf(scope);

  erase: StoredFiles["erase"] = async (...args) => (await this.#open()).erase(...args);

  async show<T extends object>(scope: Scope, value: T, base?: string): Promise<T> {
    if (linksIn(value).length === 0) return value;
    return (await this.#open()).show(scope, value, base ?? this.#fixedBase());
  }

  linking(operations: OperationTable): OperationTable {
    return withFreshLinks(operations, (call, scope) => {
      const base = baseOf(call);
      if (base) this.#remember(scope, base);
      return (value) => this.show(scope, value, base);
    });
  }

  /** Keeps the uploads that a commit is about to name. */
  async keepUploads({ key, entries }: Commit): Promise<void> {
    const linking = entries.filter(mayHaveLink);
    if (linking.length > 0) await (await this.#open()).keepUploads(key, linking);
  }

  /** The task is gone whatever happens here, and the sweep makes up for a failure. */
  async removeTask(key: TaskKey): Promise<void> {
    await (await this.#open())
      .removeTask(key)
      .catch((error) => this.#options.report(error, { taskId: key.id }));
  }

  /** Serves an upload or a download. Never rejects. */
  async serve(host: Omit<UploadHost, "agentUrl">, request: HttpRequest, mount: Mount): Promise<Reply> {
    const { report } = this.#options;
    try {
      if (mount.refusal) throw mount.refusal;
      const files = await this.#open();
      if (request.method !== "POST") {
        return await download(files, request, (error) => report(error, {}));
      }
      const base = () => agentUrl(request, mount.prefix ?? "", this.#options).replace(/\/$/, "");
      return await upload(files, { ...host, agentUrl: base }, request, mount);
    } catch (thrown) {
      host.service.failed(thrown);
      const error = publicError(thrown, report, {});
      const reply = statusReply(error);
      const challenge = request.method === "POST" && host.service.challengeFor(error);
      if (challenge) reply.headers["www-authenticate"] = challenge;
      if (error.retryAfter !== undefined) reply.headers["retry-after"] = String(Math.ceil(error.retryAfter));
      return reply;
    }
  }

  async check(): Promise<void> {
    await this.#open();
  }

  /** Resolves when no pass of the sweep is under way. */
  async swept(): Promise<void> {
    await (await this.#opening)?.sweeper.running;
  }

  async close(): Promise<void> {
    await (await this.#opening)?.sweeper.close();
  }

  async #open(): Promise<StoredFiles> {
    const baseFor = (scope: Scope): string =>
      this.#bases.get(keyOf(scope)) ?? this.#fixedBase() ?? this.#options.path;
    this.#opening ??= StoredFiles.open({ ...this.#options, baseFor });
    const files = await this.#opening;
    files.sweeper.check();
    return files;
  }

  #fixedBase(): string | undefined {
    const { publicUrl, path } = this.#options;
    return publicUrl && fixedUrl(publicUrl, path).replace(/\/$/, "");
  }

  #remember(scope: Scope, base: string): void {
    const bases = this.#bases;
    bases.delete(keyOf(scope));
    bases.set(keyOf(scope), base);
    if (bases.size > REMEMBERED_BASES) bases.delete(bases.keys().next().value as string);
  }
}
