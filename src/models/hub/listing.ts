import { posix } from "node:path";
import { z } from "zod";
import { ReviewError } from "../../domain/errors.js";
import { printable } from "../../domain/text.js";
import type { OnProgress } from "../progress.js";
import { formatAddress, type HubAddress } from "../reference.js";
import { get, type Hub, HubRefusedError } from "./client.js";
import { withRetries } from "./retry.js";

export interface RemoteFile extends HubAddress {
  bytes: number;
  /** The SHA-256 of a large file, or the git object id of a small one. */
  checksum: string;
}

const MAX_PAGES = 100;

// [{"type": "file", "path": "a.gguf", "size": 9, "oid": "<git id>", "lfs": {"oid": "<sha256>"}}]
const Page = z.array(
  z.object({
    type: z.string(),
    path: z.string(),
    size: z.int().nonnegative().default(0),
    oid: z.string(),
    lfs: z.object({ oid: z.string() }).nullish(),
  }),
);

/** The files directly inside the folder that `address` names. */
export async function listFiles(hub: Hub, address: HubAddress, report: OnProgress): Promise<RemoteFile[]> {
  const label = formatAddress(address);
  const files: RemoteFile[] = [];
  let next: string | undefined = `${hub.endpoint}/api/models/${address.repository}/tree/${revisionPath(address)}`;
  for (let pages = 0; next && pages < MAX_PAGES; pages++) {
    const url: string = next;
    const page = await withRetries({ hub, label, report }, () => getPage(hub, url, label));
    for (const { type, path, size, oid, lfs } of page.entries) {
      if (type === "file") files.push({ ...address, file: path, bytes: size, checksum: lfs?.oid ?? oid });
    }
    next = page.next;
  }
  return files;
}

export async function findFile(hub: Hub, address: HubAddress, report: OnProgress): Promise<RemoteFile> {
  const folder = { ...address, file: posix.dirname(address.file).replace(/^\.$/, "") };
  const found = (await listFiles(hub, folder, report)).find(({ file }) => file === address.file);
  if (found) return found;
  throw new HubRefusedError(`The hub has no ${printable(formatAddress(address))}; check the file's name and its case.`);
}

export function fileUrl(hub: Hub, address: HubAddress): string {
  return `${hub.endpoint}/${address.repository}/resolve/${revisionPath(address)}`;
}

// A revision such as refs/pr/1 is one segment.
function revisionPath({ revision, file }: HubAddress): string {
  return [revision, ...file.split("/").filter(Boolean)].map(encodeURIComponent).join("/");
}

function getPage(hub: Hub, url: string, label: string): Promise<{ entries: z.output<typeof Page>; next?: string }> {
  return get(hub, { url, label }, async (response) => {
    const json = await response.json().catch((error: unknown) => {
      if (!(error instanceof SyntaxError)) throw error;
    });
    const { data: entries } = Page.safeParse(json);
    if (!entries) {
      const { host } = new URL(url);
      throw new ReviewError(`${host} sent no file list for ${printable(label)}; check HF_ENDPOINT and your network.`);
    }
    // A mirror may pass on a link to the hub behind it, so only the link's cursor is used.
    const query = response.headers.get("link")?.match(/<[^>?]*(\?[^>]*)>;\s*rel="next"/)?.[1];
    return { entries, next: query && new URL(query, url).href };
  });
}
