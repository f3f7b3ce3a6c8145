import { A2AError } from "@a2a/protocol";

const SECURE_SCHEMES: Record<string, boolean> = { https: true, grpcs: true, http: false, grpc: false };
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * The HTTP/2 origin of a card's gRPC address. Its scheme says whether to use TLS. With none, `tls` does,
 * and failing that only loopback goes in plaintext.
 */
export function originOf(address: string, tls: boolean | undefined): string {
  const [, scheme = "dns", target] = /^(?:(\w+):\/{2,3})?(.*)$/s.exec(address.toLowerCase()) ?? [];
  const hostname = URL.parse(`http://${target}`)?.hostname;
  if (!hostname || !(scheme === "dns" || Object.hasOwn(SECURE_SCHEMES, scheme))) {
    const problem = `The card's address for gRPC is not host:port: ${JSON.stringify(address.slice(0, 200))}`;
    throw new A2AError("InvalidAgentResponse", problem);
  }
  const secure = SECURE_SCHEMES[scheme] ?? tls ?? !LOOPBACK.test(hostname);
  if (tls && !secure) {
    throw new A2AError("InvalidAgentResponse", "The card's address for gRPC is plaintext, but tls is set");
  }
  return new URL(`${secure ? "https" : "http"}://${target}`).origin;
}
