import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { posix } from "node:path";

export interface MockRepository {
  files: Record<string, Uint8Array | string>;
  /** Besides "main". */
  revision?: string;
  /** Makes the repository private to this token. */
  token?: string;
}

/** How one download of a large file goes wrong. */
export type Mishap =
  | { kind: "drop" | "stall"; afterBytes: number }
  | { kind: "status"; status: number; headers?: Record<string, string> }
  | { kind: "corrupt" | "ignore-range" | "sign-in-page" | "expired-link" };

export interface SeenRequest {
  server: "hub" | "storage";
  path: string;
  range: string | undefined;
  authorization: string | undefined;
}

export interface MockHub {
  endpoint: string;
  repositories: Record<string, MockRepository>;
  /** Each download of a large file takes the next one. */
  mishaps: Mishap[];
  requests: SeenRequest[];
  close(): Promise<void>;
}

const PAGE_SIZE = 3;
const LARGE_FILE = /\.(gguf|safetensors)$/;
const ROUTE = /^(?:\/api\/models)?\/([^/]+\/[^/]+)\/(tree|resolve)\/([^/]+)\/?(.*)$/;

/**
 * The hub on loopback. Like the real one it lists files in pages, answers 401 for a private or unknown repository,
 * redirects large files to a storage server on another origin, and serves ranges.
 */
export async function startMockHub(repositories: Record<string, MockRepository> = {}): Promise<MockHub> {
  const mishaps: Mishap[] = [];
  const requests: SeenRequest[] = [];

  const handle = (server: SeenRequest["server"], request: IncomingMessage, response: ServerResponse) => {
    const url = new URL(request.url ?? "/", `http://${request.headers.host}`);
    const { range, authorization } = request.headers;
    requests.push({ server, path: url.pathname, range, authorization });
    const [, name = "", action, revision, path = ""] = ROUTE.exec(url.pathname)?.map(decodeURIComponent) ?? [];
    const repository = repositories[name];
    const locked = server === "hub" && repository?.token && authorization !== `Bearer ${repository.token}`;
    if (!repository || locked) return response.writeHead(401, { "x-error-code": "RepoNotFound" }).end();
    if (revision !== "main" && revision !== repository.revision) {
      return response.writeHead(404, { "x-error-code": "RevisionNotFound" }).end();
    }
    if (action === "tree") return sendPage(response, url, repository, path);

    const content = repository.files[path];
    if (content === undefined) return response.writeHead(404, { "x-error-code": "EntryNotFound" }).end();
    if (server === "storage") return sendFile(response, Buffer.from(content), range, mishaps.shift());
    if (!LARGE_FILE.test(path)) return sendFile(response, Buffer.from(content), range);
    const [mishap] = mishaps;
    if (mishap?.kind !== "status") return response.writeHead(302, { location: originOf(storage) + url.pathname }).end();
    mishaps.shift();
    return response.writeHead(mishap.status, mishap.headers).end();
  };

  const hub = createServer((request, response) => handle("hub", request, response));
  const storage = createServer((request, response) => handle("storage", request, response));
  await Promise.all([hub, storage].map((server) => once(server.listen(0, "127.0.0.1"), "listening")));
  const close = async () => {
    for (const server of [hub, storage].filter(({ listening }) => listening)) {
      server.close().closeAllConnections();
      await once(server, "close");
    }
  };
  return { endpoint: originOf(hub), repositories, mishaps, requests, close };
}

function originOf(server: Server): string {
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function sendPage(response: ServerResponse, url: URL, { files }: MockRepository, folder: string): void {
  const entries = Object.entries(files)
    .filter(([path]) => posix.dirname(path) === (folder || "."))
    .map(([path, content]) => {
      const size = Buffer.byteLength(content);
      const oid = createHash("sha1").update(`blob ${size}\0`).update(content).digest("hex");
      const lfs = LARGE_FILE.test(path) ? { oid: createHash("sha256").update(content).digest("hex"), size } : undefined;
      return { type: "file", path, size, oid, lfs };
    });
  const end = Number(url.searchParams.get("cursor")) + PAGE_SIZE;
  if (end < entries.length) response.setHeader("link", `<${new URL(`?cursor=${end}`, url)}>; rel="next"`);
  response.end(JSON.stringify(entries.slice(end - PAGE_SIZE, end)));
}

function sendFile(response: ServerResponse, content: Buffer, range: string | undefined, mishap?: Mishap): unknown {
  if (mishap?.kind === "expired-link") return response.writeHead(403).end();
  if (mishap?.kind === "sign-in-page") return response.writeHead(200, { "content-type": "text/html" }).end("Sign in");
  const ranged = range !== undefined && mishap?.kind !== "ignore-range";
  const start = ranged ? Number(/\d+/.exec(range)) : 0;
  if (start >= content.length) return response.writeHead(416).end();

  const body = content.subarray(start);
  if (mishap?.kind === "corrupt") body.writeUInt8(body.readUInt8(body.length - 1) ^ 1, body.length - 1);
  if (ranged) response.setHeader("content-range", `bytes ${start}-${content.length - 1}/${content.length}`);
  response.writeHead(ranged ? 206 : 200, { "content-length": body.length, "accept-ranges": "bytes" });
  if (mishap?.kind !== "drop" && mishap?.kind !== "stall") return response.end(body);
  response.write(body.subarray(0, mishap.afterBytes));
  // The pause lets the client take what was sent; a failed stream discards what is unread.
  return mishap.kind === "drop" && setTimeout(() => response.destroy(), 50);
}
