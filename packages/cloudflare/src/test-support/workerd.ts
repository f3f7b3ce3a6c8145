import { fileURLToPath } from "node:url";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { rolldown } from "rolldown";

/** Runs a Worker of this folder in workerd, without `nodejs_compat`. Each class is bound by its name. */
export async function startWorker(file, classNames, options = {}) {
  const bundle = await rolldown({
    input: fileURLToPath(new URL(file, import.meta.url)),
    platform: "neutral",
    resolve: {
      conditionNames: ["@a2a/source", "workerd", "import", "default"],
      mainFields: ["module", "main"],
    },
  });
  const { output } = await bundle.generate({ format: "esm", codeSplitting: false });
  const worker = new Miniflare(
    convertV4MiniflareOptions({
      cf: false,
      host: "127.0.0.1",
      port: 0,
      modules: true,
      script: output[0].code,
      compatibilityDate: "2025-06-01",
      durableObjects: Object.fromEntries(
        classNames.map((className) => [className, { className, useSQLite: true }]),
      ),
      ...options,
    }),
  );
  return { url: await worker.ready, dispose: () => worker.dispose() };
}
