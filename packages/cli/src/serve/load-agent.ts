import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Agent, defineAgent, type HandlerOptions } from "@a2a/core";
import { installModuleHooks } from "./module-hooks.ts";

const EXAMPLE = 'export default { name: "Echo", description: "Repeats.", onMessage: ({ text }) => text };';

/** The message, and the place in the user's code that it was thrown from. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return `${error}`;
  const frames = error.stack?.split("\n").filter((line) => /^\s+at /.test(line)) ?? [];
  const place = frames.find((line) => !/node:|node_modules|module-hooks|load-agent|<anonymous>\)/.test(line));
  return place ? `${error.message}\n${place.trim()}` : error.message;
}

/** Imports a file's agent, and the handler's options if it exports `options` too. */
export async function loadAgent(
  file: string,
  onFile: (path: string) => void,
): Promise<{ agent: Agent; options: HandlerOptions }> {
  installModuleHooks(onFile);
  const loaded = await import(pathToFileURL(resolve(file)).href).catch((error) => {
    throw new Error(`Cannot load ${file}: ${describe(error)}`);
  });
  // What a compiler made into CommonJS has its exports one level down.
  const exported = loaded.default?.__esModule ? loaded.default : loaded;
  if (exported.default === undefined) {
    const names = Object.keys(exported).join(", ");
    throw new Error(
      `${file} has no default export${names && `, only ${names}`}. It needs one like:\n${EXAMPLE}`,
    );
  }
  let agent: Agent;
  try {
    agent = defineAgent(exported.default);
  } catch (error) {
    throw new Error(
      `The default export of ${file} is no agent. ${(error as Error).message} Like:\n${EXAMPLE}`,
    );
  }
  // Node does not find every name that CommonJS exports, but they are all on its default export.
  const options =
    exported.options ?? (agent.constructor === Object ? exported.default.options : undefined) ?? {};
  const guard = ["auth", "authorize"].find((name) => exported[name] !== undefined && !options[name]);
  if (guard) {
    throw new Error(
      `${file} exports ${guard}, which guards nothing. Write: export const options = { ${guard} };`,
    );
  }
  return { agent, options };
}
