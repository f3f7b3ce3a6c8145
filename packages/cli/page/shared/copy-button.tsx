import { useSignal } from "@preact/signals";
import { Icon } from "./icon.tsx";

const CONFIRMATION_MS = 1500;

export function CopyButton({ label, text }: { label: string; text: string }) {
  const outcome = useSignal<string>();
  async function copy(): Promise<void> {
    outcome.value = await navigator.clipboard.writeText(text).then(
      () => "Copied",
      () => "The browser refused",
    );
    setTimeout(() => {
      outcome.value = undefined;
    }, CONFIRMATION_MS);
  }
  return (
    <button type="button" class="button" aria-live="polite" onClick={copy}>
      <Icon name={outcome.value === "Copied" ? "check" : "copy"} />
      {outcome.value ?? label}
    </button>
  );
}
