import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { dataPart, filePart, type Part, textPart } from "@a2a/client";
import mime from "mime";
import { UsageError } from "../failure.ts";
import { sizeName } from "../util/words.ts";

/** A file travels inside one JSON string, in base64. */
const LARGEST_FILE_BYTES = 100e6;

async function bytesOf(path: string): Promise<Uint8Array> {
  try {
    if ((await stat(path)).size <= LARGEST_FILE_BYTES) return await readFile(path);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${(error as Error).message}`);
  }
  throw new UsageError(`${path} is over ${sizeName(LARGEST_FILE_BYTES)}. Give --file a URL for it instead.`);
}

async function file(source: string): Promise<Part> {
  const url = /^https?:\/\//.test(source) ? URL.parse(source) : null;
  const filename = basename(url?.pathname ?? source) || undefined;
  const mediaType = mime.getType(filename ?? "") ?? (url ? undefined : "application/octet-stream");
  return filePart(url ?? (await bytesOf(source)), { filename, mediaType });
}

async function data(source: string): Promise<Part> {
  const bytes = source.startsWith("@") && (await bytesOf(source.slice(1)));
  try {
    return dataPart(JSON.parse(bytes ? new TextDecoder("utf-8", { fatal: true }).decode(bytes) : source));
  } catch (error) {
    const subject = bytes ? `${source.slice(1)} is not JSON in UTF-8` : "--data is not JSON";
    throw new UsageError(`${subject}: ${(error as Error).message}`);
  }
}

/** The message that the words and flags of `a2a send` describe. */
export async function messageParts(
  words: string[],
  flags: { file?: string[]; data?: string[] },
): Promise<Part[]> {
  const typed = words.join(" ");
  const text = typed === "-" ? await readAll(process.stdin) : typed;
  const attached = await Promise.all([...(flags.data ?? []).map(data), ...(flags.file ?? []).map(file)]);
  const parts = text ? [textPart(text), ...attached] : attached;
  if (parts.length === 0) throw new UsageError("There is nothing to send. Give some text, --file or --data.");
  return parts;
}
