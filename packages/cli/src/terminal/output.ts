// Everything that the commands write passes through here, so none of them can forget to escape it.
import { styleText } from "node:util";
import { toFailure } from "../failure.ts";
import { escapeLine, escapeText } from "../util/escape.ts";

type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";
export type Piece = string | [style: Style, text: string];

/** The end of a chunk that may mean something else together with the start of the next. */
const UNFINISHED = /[\r\ud800-\udbff]$/;

class Output {
  readonly #stream: NodeJS.WriteStream;
  #held = "";
  #midLine = false;

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
  }

  /** One line. */
  line(...pieces: Piece[]): void {
    this.endLine();
    // On a terminal the two streams share the cursor.
    if (this.#stream.isTTY && process.stdout.isTTY) stdout.endLine();
    const styled = pieces.map((piece) =>
      typeof piece === "string"
        ? escapeLine(piece)
        : styleText(piece[0], escapeLine(piece[1]), { stream: this.#stream }),
    );
    this.#stream.write(`${styled.join("")}\n`);
  }

  /** Text whose later lines are indented, so that none can pass for a line of the command's own. */
  block(lead: Piece[], text: string, indent = "  "): void {
    const [first = "", ...rest] = text.split(/\r?\n/);
    this.line(...lead, first);
    for (const line of rest) this.line(indent, line);
  }

  /** A piece of running text. */
  chunk(text: string): void {
    const all = this.#held + text;
    this.#held = UNFINISHED.test(all.slice(-1)) ? all.slice(-1) : "";
    this.#write(all.slice(0, all.length - this.#held.length));
  }

  /** Ends the running text, with a line end if it has none. */
  endLine(): void {
    this.#write(this.#held);
    this.#held = "";
    if (this.#midLine) this.#write("\n");
  }

  /** One value: laid out for a person, and on one line for a program. */
  json(value: unknown): void {
    this.endLine();
    this.#write(`${JSON.stringify(value, null, this.#stream.isTTY ? 2 : 0)}\n`);
  }

  #write(text: string): void {
    if (!text) return;
    this.#midLine = !text.endsWith("\n");
    this.#stream.write(escapeText(text));
  }
}

/** Answers and results. */
export const stdout: Output = new Output(process.stdout);
/** Progress, warnings and errors. */
export const stderr: Output = new Output(process.stderr);

export function printError(error: unknown, json = false): void {
  stdout.endLine();
  const failure = toFailure(error);
  if (json) {
    stderr.json({ error: failure });
    return;
  }
  const { message, kind, code, hint } = failure;
  stderr.block([["red", kind ? `error (${kind}, ${code}): ` : "error: "]], message);
  if (hint) stderr.line(["dim", hint]);
}

export const printWarning = (text: string): void => stderr.block([["yellow", "warning: "]], text);
