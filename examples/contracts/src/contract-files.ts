import { readdir, readFile } from "node:fs/promises";

export interface Clause {
  heading: string;
  text: string;
}

export interface Contract {
  order: string;
  title: string;
  clauses: Clause[];
}

const folder = new URL("../contracts/", import.meta.url);

/** The purchase orders that have a contract on file. */
export async function listOrders(): Promise<string[]> {
  return (await readdir(folder)).map((name) => name.replace(/\.md$/, "")).sort();
}

/** The purchase order that a text names, if any. */
export function orderIn(text: string): string | undefined {
  return /\bPO-\d+\b/i.exec(text)?.[0].toUpperCase();
}

/** Reads a contract: a Markdown file with a title, and a second-level heading for each clause. */
export async function readContract(order: string): Promise<Contract | undefined> {
  if (!(await listOrders()).includes(order)) return undefined;
  const [title = "", ...sections] = (await readFile(new URL(`${order}.md`, folder), "utf8")).split(/^## /m);
  const clauses = sections.map((section) => {
    const [heading = "", ...lines] = section.trim().split(/\r?\n/);
    return { heading, text: lines.join(" ").trim() };
  });
  return { order, title: title.replace(/^# /, "").trim(), clauses };
}
