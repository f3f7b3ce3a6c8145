import { setTimeout as sleep } from "node:timers/promises";
import type { Clause, Contract } from "./contract-files.ts";

export interface Finding {
  clause: string;
  risk: string;
}

const RISKS: [wording: RegExp, risk: string][] = [
  [/penalty/i, "paying late costs extra"],
  [/renews automatically/i, "it renews unless notice is given"],
  [/without notice/i, "terms can change unannounced"],
  [/liability is limited/i, "losses may not be recoverable"],
];

const riskIn = ({ text }: Clause): string | undefined => RISKS.find(([wording]) => wording.test(text))?.[1];

export function findRisks({ clauses }: Contract): Finding[] {
  return clauses.flatMap((clause) => {
    const risk = riskIn(clause);
    return risk ? [{ clause: clause.heading, risk }] : [];
  });
}

/** A line for each clause, paced as a language model's output would be. */
export async function* writeReview(contract: Contract, signal: AbortSignal): AsyncGenerator<string> {
  for (const clause of contract.clauses) {
    await sleep(60, undefined, { signal });
    const risk = riskIn(clause);
    yield `${clause.heading}: ${risk ? `RISK, ${risk}` : "in order"}\n`;
  }
}
