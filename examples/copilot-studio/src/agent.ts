import { defineAgent } from "@a2a/core";
import { chatHistory } from "@a2a/core/copilot-studio";
import { type Plant, plants } from "./plants.ts";

const needs = [
  { name: "light", pattern: /\b(light|sun)/i, unit: "hours of sun a day" },
  { name: "water", pattern: /\bwater/i, unit: "mm of water a week" },
] as const;

/** What the most recent text that names any of `things` names. */
function lastNamed<T extends { pattern: RegExp }>(things: readonly T[], newestFirst: string[]): T[] {
  const namedIn = (text: string): T[] => things.filter(({ pattern }) => pattern.test(text));
  return newestFirst.map(namedIn).find((named) => named.length > 0) ?? [];
}

function compare(named: Plant[], { name: need, unit }: (typeof needs)[number]): string {
  const ranked = named.toSorted((a, b) => b[need] - a[need]);
  const facts = ranked.map((plant) => `A ${plant.name} plant needs about ${plant[need]} ${unit}.`);
  const [first, second] = ranked;
  const verdict =
    first && second && first[need] > second[need] ? [`The ${first.name} plant needs more ${need}.`] : [];
  return [...verdict, ...facts].join(" ");
}

export const plantCare = defineAgent({
  name: "Plant care",
  description: "Says how much light and water garden plants need, and compares them.",
  skills: [
    {
      id: "compare",
      name: "Compare plants",
      description: "Compares the light or water that plants need.",
      tags: ["plants", "gardening"],
      examples: ["Which plant needs more light, a tomato plant or a strawberry plant?"],
    },
  ],
  onMessage({ message, text }) {
    // A follow-up such as "And which needs more water?" names its plants in an earlier question.
    const earlier = chatHistory(message).filter(({ role }) => role === "user");
    const questions = [text, ...earlier.map((entry) => entry.text).reverse()];
    const named = lastNamed(plants, questions);
    if (named.length === 0) return `Which plant? I know ${plants.map(({ name }) => name).join(", ")}.`;
    const asked = lastNamed(needs, questions);
    return (asked.length > 0 ? asked : needs).map((need) => compare(named, need)).join("\n");
  },
});
