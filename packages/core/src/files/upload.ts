import { A2AError, type Part } from "@a2a/protocol";
import type { Authorize } from "../auth/authorize.ts";
import { authorizing } from "../auth/authorize.ts";
import type { Call } from "../call/call.ts";
import type { HttpRequest, Mount, Reply } from "../http/exchange.ts";
import { splitUrl } from "../http/router.ts";
import type { Quotas } from "../operating/quotas.ts";
import type { Service } from "../service/service.ts";
import type { Lazy } from "../util/lazy.ts";
import type { StoredFiles } from "./stored-files.ts";

export interface UploadHost {
  service: Service;
  authorize: Authorize | undefined;
  quotas: Lazy<Quotas> | undefined;
  agentUrl(): string;
}

/** Fails unless the body is all that was declared, which one that a framework has parsed may not be. */
async function* wholeBody({ body }: HttpRequest, declared: number | undefined): AsyncGenerator<Uint8Array> {
  let size = 0;
  try {
    for await (const chunk of body ?? []) {
      size += chunk.length;
      yield chunk;
    }
  } catch (cause) {
    throw cause instanceof A2AError
      ? cause
      : new A2AError("InvalidRequest", "The upload was cut.", { cause });
  }
  if (size !== (declared ?? size)) {
    throw new A2AError(
      "InvalidRequest",
      `The upload has ${size} bytes, not the ${declared} that it declares.`,
    );
  }
}

/** Takes a file, and answers with the part that stands for it. */
export async function upload(
  files: StoredFiles,
  host: UploadHost,
  request: HttpRequest,
  mount: Mount,
): Promise<Reply> {
  const { service, authorize } = host;
  const { headers } = request;
  const { query } = splitUrl(request.url);
  const locals = mount.locals ?? {};
  const user = await service.authenticate({ headers, query, locals });
  // No form can send this type, and no parser of JSON or text takes it.
  if (headers.get("content-type") !== "application/octet-stream" || headers.get("content-encoding")) {
    const advice = "Send the file's bytes as they are, with Content-Type: application/octet-stream.";
    throw new A2AError("ContentTypeNotSupported", advice);
  }
  const params = new URLSearchParams(query);
  const [tenant, filename, mediaType] = ["tenant", "filename", "mediaType"].map(
    (name) => params.get(name) || undefined,
  );
  const scope = service.scopeOf(user, tenant);
  const base = host.agentUrl();
  if (authorize) {
    // Whoever may not send a message has no use for an upload.
    const parts = [{ url: base, filename, mediaType }];
    const call: Call = {
      operation: "SendMessage",
      request: { tenant, message: { messageId: crypto.randomUUID(), role: "ROLE_USER", parts } },
      binding: "HTTP+JSON",
      version: "1.0",
      extensions: [],
      agentUrl: () => base,
      user,
      headers,
      locals,
    };
    await authorizing(authorize)(call, async () => ({}));
  }
  const length = headers.get("content-length");
  const declared = length === null ? undefined : Number(length);
  const source = wholeBody(request, declared);
  const room = await host.quotas?.use((quotas) => quotas.beginUpload(scope));
  const saving = files.upload(
    scope,
    { filename, mediaType, source, size: declared, claim: room?.need },
    base,
  );
  saving.then(
    () => room?.end(true),
    () => room?.end(false),
  );
  const { url, size } = await saving;
  const part: Part = { url, filename, mediaType };
  return {
    status: 201,
    headers: { "content-type": "application/json", "cache-control": "no-store" },
    body: JSON.stringify({ part, size }),
  };
}
