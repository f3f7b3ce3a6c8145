import { type Artifact, type StreamResponse, textOf } from "@a2a/protocol";

interface Progress {
  /** The artifact's text that the caller has been given. */
  given: string;
  /** How much of it the artifact now holds. Less than all while the agent repeats itself. */
  held: number;
}

/** Turns events into text that is new to the caller. Separate texts start on separate lines. */
export class TextDeltas {
  readonly #artifacts = new Map<string, Progress>();
  #started = false;

  /** The new text in an event. */
  of({ task, message, artifactUpdate }: StreamResponse): string {
    if (artifactUpdate) return this.#advance(artifactUpdate.artifact, artifactUpdate.append);
    if (message) return this.begin(textOf(message));
    return task?.artifacts?.map((artifact) => this.#advance(artifact, false)).join("") ?? "";
  }

  /** Takes in an event whose text the caller has from an earlier turn. */
  skip(event: StreamResponse): void {
    this.of(event);
    this.#started = false;
  }

  /** The start of a separate text. */
  begin(text: string): string {
    if (!text) return "";
    const separator = this.#started ? "\n" : "";
    this.#started = true;
    return separator + text;
  }

  #advance(artifact: Artifact, append: boolean | undefined): string {
    const text = textOf(artifact, "");
    const progress = this.#artifacts.get(artifact.artifactId) ?? { given: "", held: 0 };
    this.#artifacts.set(artifact.artifactId, progress);
    const { given } = progress;
    const at = append ? progress.held : 0;
    progress.held = at + text.length;

    const repeated = text.slice(0, given.length - at);
    if (repeated && !given.startsWith(repeated, at)) {
      // Text cannot be taken back, so a rewritten artifact is given whole, as a separate text.
      progress.given = given.slice(0, at) + text;
      return this.begin(progress.given);
    }
    const fresh = text.slice(repeated.length);
    progress.given += fresh;
    return given && this.#started ? fresh : this.begin(fresh);
  }
}
