import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { pipeline } from "node:stream";
import { expect, vi } from "vitest";
import { pull } from "../../src/models/pull.js";
import { ADDRESS, sha256, test } from "./fixtures.js";

test("goes through the proxy that the environment names", async ({ home, gguf, mock, options, onTestFinished }) => {
  const tunnels: string[] = [];
  const proxy = createServer().on("connect", ({ url = "" }, client) => {
    tunnels.push(`http://${url}`);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(client, connect(Number(url.split(":")[1]), "127.0.0.1"), client, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  vi.stubEnv("http_proxy", `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`);
  for (const name of ["no_proxy", "NO_PROXY"]) vi.stubEnv(name, undefined);

  expect((await pull(home, ADDRESS, options)).sha256).toBe(sha256(gguf));
  expect(tunnels[0]).toBe(mock.endpoint);
  expect(new Set(tunnels).size).toBe(2);
});
