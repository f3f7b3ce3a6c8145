import type { AgentExtension, Operation } from "@a2a/protocol";
import { FILES_EXTENSION } from "@a2a/protocol/wire";
import type { FileHost } from "../engine/acts/files.ts";
import { publicError } from "../failures.ts";
import { statusReply } from "../http/rest.ts";
import { FILES_PATH } from "../http/router.ts";
import type { OperationTable } from "../service/operations.ts";
import type { Commit, TaskKey, TaskStore } from "../store/contract.ts";
import { Lazy } from "../util/lazy.ts";
import { baseOf } from "./base.ts";
import type { Files, FilesOptions } from "./files.ts";

// What a handler holds of files from its start. The rest of the folder is loaded on first use.

/** For a handler without a file store. */
export function inlineOnly(maxBytes: number): FileHost {
  const inline = new Lazy(async () => (await import("./inline.ts")).inlineFiles(maxBytes));
  return { ...inline.methods("add", "open"), show: async (_scope, task) => task };
}

export interface FilesPlugin
  extends Pick<Files, "add" | "open" | "show" | "bytesOf" | "erase" | "check" | "serve" | "swept" | "close"> {
  /** For the card. */
  extension: AgentExtension;
  baseOf: typeof baseOf;
  /** The operations, with fresh links in all that they give. */
  linking(operations: OperationTable): OperationTable;
  /** The task store, made to keep a task's uploads before it names them, and to take its files with it. */
  tracking(store: TaskStore): TaskStore;
}

/** Plugs a file store into a handler. */
export function filesPlugin(options: FilesOptions): FilesPlugin {
  if (typeof options.store?.discardUnfinished !== "function") {
    throw new TypeError('files must be a file store, such as directoryFiles("data/files") from @a2a/files.');
  }
  const maxBytes = options.limits.fileBytes;
  const files = new Lazy(async () => new (await import("./files.ts")).Files(options));
  const { keepUploads, removeTask } = files.methods("keepUploads", "removeTask");
  return {
    ...files.methods("add", "open", "show", "bytesOf", "erase", "check"),
    extension: {
      uri: FILES_EXTENSION,
      description: "Takes uploads, which a message then names by their URL.",
      params: { path: FILES_PATH, ...(Number.isFinite(maxBytes) && { maxBytes }) },
    },
    baseOf,
    serve: (...args) =>
      files
        .use((loaded) => loaded.serve(...args))
        .catch((error) => statusReply(publicError(error, options.report, {}))),
    swept: async () => (await files.loading)?.swept(),
    close: async () => (await files.loading)?.close(),
    linking: (operations) =>
      new Lazy(async () => (await files.load()).linking(operations)).methods(
        ...(Object.keys(operations) as Operation[]),
      ),
    tracking(store) {
      const overrides = {
        async commit(commit: Commit) {
          await keepUploads(commit);
          return store.commit(commit);
        },
        async delete(key: TaskKey) {
          await store.delete(key);
          await removeTask(key);
        },
      };
      return new Proxy(store, {
        get(_, name) {
          const member = Reflect.get(Object.hasOwn(overrides, name) ? overrides : store, name);
          return typeof member === "function" ? member.bind(store) : member;
        },
      });
    },
  };
}
