// All that an agent says is shown from here: as text, as a picture, or as bytes to save. None of it is
// parsed as markup, and no URL in it is fetched.
import { filesOf, type Part } from "@a2a/protocol";
import { sizeName } from "../../src/util/words.ts";
import { Icon } from "../shared/icon.tsx";
import { Json } from "../shared/json.tsx";

/** In an `img`, an SVG runs no script and loads nothing. */
const PICTURE = /^image\/(png|jpeg|gif|webp|avif|svg\+xml)$/;

function download(part: Part, name: string): void {
  const bytes = filesOf([part])[0]?.bytes as Uint8Array<ArrayBuffer>;
  // With its own type, an HTML file could be opened as a page of this origin.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function FilePart({ part, fallbackName }: { part: Part; fallbackName: string }) {
  const { raw, url = "", mediaType = "", filename } = part;
  const name = filename || fallbackName;
  const size = raw === undefined ? url : sizeName(Math.floor(raw.replace(/={1,2}$/, "").length * 0.75));
  return (
    <div class="file">
      {raw && PICTURE.test(mediaType) && <img src={`data:${mediaType};base64,${raw}`} alt={name} />}
      <div class="file-line">
        <Icon name="file" />
        <span class="file-name">{name}</span>
        <span class="muted clip spacer">{[mediaType, size].filter(Boolean).join(" · ")}</span>
        {raw !== undefined && (
          <button
            type="button"
            class="button"
            aria-label={`Download ${name}`}
            onClick={() => download(part, name)}
          >
            <Icon name="download" />
            Download
          </button>
        )}
        {/^https?:\/\//i.test(url) && (
          <a class="button" href={url} target="_blank" rel="noreferrer">
            Open
          </a>
        )}
      </div>
    </div>
  );
}

export function Parts({ parts, name = "file" }: { parts: Part[]; name?: string | undefined }) {
  return (
    <div class="parts">
      {parts.map((part) => {
        if (part.text !== undefined) return <p class="text">{part.text}</p>;
        return part.data === undefined ? (
          <FilePart part={part} fallbackName={name} />
        ) : (
          <Json value={part.data} />
        );
      })}
    </div>
  );
}
