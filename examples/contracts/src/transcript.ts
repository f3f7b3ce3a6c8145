import { styleText } from "node:util";
import type { Narrator } from "./invoice-agent.ts";

const rail = styleText("dim", "│");

export function printHeading(framework: string, url: string): void {
  console.log(`\n${styleText("dim", "╭─")} ${styleText("bold", framework)} ${styleText("dim", url)}`);
}

export const printStep: Narrator = (speaker, kind, text) => {
  const who = speaker === "Invoices" ? styleText("cyan", "Invoices  →") : styleText("magenta", "Contracts ←");
  const marked = text.replace("RISK", (word) => styleText("yellow", word));
  console.log(`${rail} ${who} ${styleText("dim", kind.padEnd(14))} ${marked}`);
};

export function printVerdict(verdict: string): void {
  const lines = verdict.split("\n").map((line) => styleText("green", line));
  console.log(`${rail}\n${styleText("dim", "╰─")} ${lines.join("\n   ")}`);
}
