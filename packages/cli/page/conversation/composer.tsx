import { dataPart, filePart, type Part, textPart } from "@a2a/protocol";
import { signal, useSignal } from "@preact/signals";
import { createRef } from "preact";
import { useRef } from "preact/hooks";
import { LARGEST_UPLOAD_BYTES } from "../../src/inspector/api.ts";
import { sizeName } from "../../src/util/words.ts";
import { Icon, IconButton } from "../shared/icon.tsx";
import { FailureNotice } from "../shared/notice.tsx";
import { busy, send, waiting } from "../state/conversation.ts";

const box = createRef<HTMLTextAreaElement>();
const draft = signal("");

/** Puts text in the message box, for the user to change or send. */
export function propose(text: string): void {
  draft.value = text;
  box.current?.focus();
}

async function toPart(file: File): Promise<Part> {
  const mediaType = file.type || "application/octet-stream";
  return filePart(new Uint8Array(await file.arrayBuffer()), { filename: file.name, mediaType });
}

async function partsOf(text: string, asData: boolean, files: File[]): Promise<Part[]> {
  if (files.reduce((sum, { size }) => sum + size, 0) > LARGEST_UPLOAD_BYTES) {
    throw new Error(`The files are over ${sizeName(LARGEST_UPLOAD_BYTES)}. Use a2a send --file for those.`);
  }
  const typed = text.trim() ? [asData ? dataPart(JSON.parse(text)) : textPart(text)] : [];
  return [...typed, ...(await Promise.all(files.map(toPart)))];
}

export function Composer() {
  const files = useSignal<File[]>([]);
  const asData = useSignal(false);
  const problem = useSignal<string>();
  const picker = useRef<HTMLInputElement>(null);
  const ready = !busy.value && (draft.value.trim() !== "" || files.value.length > 0);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!ready) return;
    try {
      const parts = await partsOf(draft.value, asData.value, files.value);
      // Enter may have been pressed again while the files were read.
      if (busy.value) return;
      send(parts);
      files.value = [];
      problem.value = undefined;
      propose("");
    } catch (error) {
      problem.value = (error as Error).message;
    }
  }

  function attach(chosen: FileList | null | undefined): void {
    files.value = [...files.value, ...(chosen ?? [])];
  }

  function detach(file: File): void {
    files.value = files.value.filter((other) => other !== file);
    box.current?.focus();
  }

  return (
    <form class="composer" onSubmit={submit}>
      <FailureNotice failure={problem.value ? { message: problem.value } : undefined} />
      {files.value.length > 0 && (
        <ul class="attached" aria-label="Attached files">
          {files.value.map((file) => (
            <li class="tag">
              {file.name} · {sizeName(file.size)}
              <IconButton icon="close" label={`Remove ${file.name}`} onClick={() => detach(file)} />
            </li>
          ))}
        </ul>
      )}
      <textarea
        ref={box}
        autofocus
        rows={1}
        class={asData.value ? "as-data" : ""}
        aria-label="Message"
        placeholder={waiting.value ? "Answer the agent's question" : "Send a message"}
        value={draft.value}
        onInput={(event) => {
          draft.value = event.currentTarget.value;
        }}
        onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event)}
        onPaste={(event) => attach(event.clipboardData?.files)}
      />
      <div class="tools">
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            attach(currentTarget.files);
            currentTarget.value = "";
          }}
        />
        <IconButton icon="attach" label="Attach files" onClick={() => picker.current?.click()} />
        <button
          type="button"
          class="toggle"
          title="Send the text as a JSON data part"
          aria-pressed={asData.value}
          onClick={() => {
            asData.value = !asData.value;
          }}
        >
          JSON
        </button>
        <span class="spacer" />
        <span class="keys">Enter sends · Shift+Enter adds a line</span>
        <button type="submit" class="send" aria-label="Send" disabled={!ready}>
          <Icon name="send" />
        </button>
      </div>
    </form>
  );
}
