import type { Failure } from "../../src/failure.ts";
import { Icon } from "./icon.tsx";

export function Notice({
  tone,
  text,
  help,
}: {
  tone: "bad" | "wait";
  text: string;
  help: string | undefined;
}) {
  return (
    <div class={`notice ${tone}`}>
      <Icon name="problem" />
      <div>
        <p class="text">{text}</p>
        {help && <p class="help">{help}</p>}
      </div>
    </div>
  );
}

export function FailureNotice({ failure }: { failure: Failure | undefined }) {
  if (!failure) return null;
  const { kind, code, message, hint } = failure;
  return (
    <div role="alert">
      <Notice tone="bad" text={kind ? `${kind} (${code}): ${message}` : message} help={hint} />
    </div>
  );
}
