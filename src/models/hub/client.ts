import { Agent, type Dispatcher, EnvHttpProxyAgent, fetch, type Response } from "undici";
import { ReviewError } from "../../domain/errors.js";
import { printable } from "../../domain/text.js";

export interface Hub {
  endpoint: string;
  token: string | undefined;
  /** How long a connection may stay silent. */
  stallMs: number;
  /** The wait before the first retry. It doubles each time. */
  retryMs: number;
}

/** The hub answered, and will not serve this. Failing to reach the hub is never a refusal. */
export class HubRefusedError extends ReviewError {}

/** A failure that trying again may cure. Its message is a clause: "the connection dropped". */
export class TransientError extends Error {
  constructor(
    message: string,
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }
}

export function hubFromEnvironment(): Hub {
  const endpoint = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  if (!/^https?:\/\//.test(endpoint) || !URL.canParse(endpoint)) {
    throw new ReviewError(`HF_ENDPOINT is "${printable(endpoint)}"; set it to an http or https URL, or unset it.`);
  }
  const token = process.env.HF_TOKEN?.trim() || undefined;
  // fetch would quote the token in its own complaint.
  if (token && /[^!-~]/.test(token))
    throw new ReviewError("HF_TOKEN holds a character that no token has; set it again.");
  return { endpoint, token, stallMs: 30_000, retryMs: 1000 };
}

export interface Get {
  url: string;
  /** How messages name what is asked for. */
  label: string;
  headers?: Record<string, string>;
}

/** One GET, whose successful response `consume` reads. Network failures, there too, become TransientErrors. */
export async function get<T>(hub: Hub, request: Get, consume: (response: Response) => Promise<T>): Promise<T> {
  const dispatcher = newDispatcher(hub);
  // fetch drops this header when a redirect leaves the origin.
  const sendsToken = hub.token && new URL(request.url).origin === new URL(hub.endpoint).origin;
  const headers = { ...request.headers, ...(sendsToken && { authorization: `Bearer ${hub.token}` }) };
  try {
    const response = await fetch(request.url, { headers, dispatcher });
    if (!response.ok) throw failureOf(hub, request, response);
    return await consume(response);
  } catch (error) {
    throw error instanceof TypeError && error.cause ? new TransientError(describe(hub, error.cause)) : error;
  } finally {
    await dispatcher.destroy();
  }
}

function newDispatcher({ stallMs }: Hub): Dispatcher {
  const options = { headersTimeout: stallMs, bodyTimeout: stallMs };
  // The proxy agent prints an "experimental" warning, so it is used only where needed.
  const proxied = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"].some((name) => process.env[name]);
  return proxied ? new EnvHttpProxyAgent(options) : new Agent(options);
}

function failureOf(hub: Hub, { url, label }: Get, { status, headers, url: answeredBy }: Response): Error {
  if (status === 429) return new TransientError("the hub is limiting requests (HTTP 429)", retryAfterMs(headers));
  if (status === 408 || status >= 500)
    return new TransientError(`the hub failed (HTTP ${status})`, retryAfterMs(headers));
  // Behind a redirect is a storage server with a signed link that expires; asking the hub again gives a new one.
  const { host } = new URL(answeredBy);
  if (host !== new URL(url).host) return new TransientError(`the hub's file server ${host} answered HTTP ${status}`);
  if (![401, 403, 404, 410, 451].includes(status)) return new TransientError(`the hub answered HTTP ${status}`);

  const access = hub.token ? "that HF_TOKEN may read it" : "set HF_TOKEN if the model is private or gated";
  const advice = status === 404 ? "check the address" : `check the address, and ${access}`;
  return new HubRefusedError(`The hub refused ${printable(label)} (HTTP ${status}); ${advice}.`);
}

// Retry-After: 120, or a date. The hub itself sends RateLimit: "resolvers";r=0;t=120
function retryAfterMs(headers: Response["headers"]): number {
  const value = headers.get("retry-after") ?? headers.get("ratelimit")?.match(/\br=0;\s*t=(\d+)/)?.[1] ?? "0";
  return (/^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}

function describe(hub: Hub, cause: unknown): string {
  const { code, message } = cause as NodeJS.ErrnoException;
  if (code === "UND_ERR_HEADERS_TIMEOUT" || code === "UND_ERR_BODY_TIMEOUT") return "the connection stalled";
  if (["UND_ERR_SOCKET", "UND_ERR_RES_CONTENT_LENGTH_MISMATCH", "ECONNRESET"].includes(code ?? "")) {
    return "the connection dropped";
  }
  return `${new URL(hub.endpoint).host} could not be reached (${printable(message || code || "no reason given")})`;
}
