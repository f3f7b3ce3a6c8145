import { mkdir, writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { type Artifact, dataOf, filesOf, textOf } from "@a2a/client";
import mime from "mime";
import { UsageError } from "../failure.ts";

/** At four bytes each, this leaves room for a number and an extension within a name's 255 bytes. */
const LONGEST_STEM = 56;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

export type Output = Pick<Artifact, "name" | "parts">;

/** Reduces any name to a plain one: no folder, no dot file, no option, no device. */
function plainName(wanted: string, mediaType: string | undefined): [stem: string, extension: string] {
  const last = wanted.split(/[/\\]/).findLast(Boolean) ?? "";
  const name = last.replace(/[^\p{L}\p{M}\p{N}._ -]/gu, "_").replace(/^[. -]+/, "");
  const own = /^\.[a-z\d]{1,10}$/i.test(extname(name)) ? extname(name) : "";
  const stem = [...name.slice(0, name.length - own.length)].slice(0, LONGEST_STEM).join("") || "artifact";
  const extension = own || `.${mime.getExtension(mediaType ?? "") ?? "bin"}`;
  return [WINDOWS_DEVICE.test(stem) ? `_${stem}` : stem, extension];
}

type File = { name: string; mediaType: string | undefined; content: string | Uint8Array };

function* filesIn({ name = "", parts }: Output): Generator<File> {
  const text = parts.find((part) => part.text !== undefined);
  if (text) {
    yield {
      name: text.filename || name,
      mediaType: text.mediaType ?? "text/plain",
      content: textOf(parts, ""),
    };
  }
  for (const value of dataOf(parts)) {
    yield { name, mediaType: "application/json", content: `${JSON.stringify(value, null, 2)}\n` };
  }
  for (const { bytes, filename, mediaType } of filesOf(parts)) {
    if (bytes) yield { name: filename || name, mediaType, content: bytes };
  }
}

/** Makes the folder before the agent is asked, so that no answer is lost for the want of one. */
export async function prepareFolder(folder: string | undefined): Promise<void> {
  if (folder === undefined) return;
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw new UsageError(`Cannot save to ${folder}: ${error.message}`);
  });
}

/** Writes new files only, and gives their paths. A file that is only pointed at is not fetched. */
export async function saveFiles(folder: string, outputs: Output[]): Promise<string[]> {
  const saved: string[] = [];
  const lastNumbers = new Map<string, number>();
  for (const { name, mediaType, content } of outputs.flatMap((output) => [...filesIn(output)])) {
    const [stem, extension] = plainName(name, mediaType);
    for (;;) {
      const number = (lastNumbers.get(stem + extension) ?? 0) + 1;
      lastNumbers.set(stem + extension, number);
      const path = join(folder, number === 1 ? stem + extension : `${stem}-${number}${extension}`);
      try {
        // This flag refuses a name that exists, even as a link to nothing.
        await writeFile(path, content, { flag: "wx" });
        saved.push(path);
        break;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      }
    }
  }
  return saved;
}
