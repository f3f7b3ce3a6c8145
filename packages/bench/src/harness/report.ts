const number = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

type Cell = string | number;

function markdown(header: string[], rows: Cell[][]): string {
  const line = (cells: Cell[]): string =>
    `| ${cells.map((cell) => (typeof cell === "number" ? number.format(cell) : cell)).join(" | ")} |`;
  return [line(header), line(header.map(() => "---")), ...rows.map(line)].join("\n");
}

/** Prints figures as they come, and the goals at the end, as Markdown. */
export class Report {
  readonly #goals: Cell[][] = [];

  table(title: string, header: string[], rows: Cell[][]): void {
    console.log(`\n### ${title}\n\n${markdown(header, rows)}`);
  }

  atLeast(name: string, value: number, goal: number, unit = "×"): void {
    this.#goal(name, value, unit, `${goal}${unit} or more`, value >= goal);
  }

  atMost(name: string, value: number, goal: number, unit = "×"): void {
    this.#goal(name, value, unit, `${goal}${unit} or less`, value <= goal);
  }

  finish(): void {
    this.table("Goals", ["Measure", "Result", "Goal", "Met"], this.#goals);
  }

  #goal(name: string, value: number, unit: string, goal: string, met: boolean): void {
    this.#goals.push([name, number.format(value) + unit, goal, met ? "yes" : "**no**"]);
  }
}
