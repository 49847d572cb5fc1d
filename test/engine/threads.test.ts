import { afterEach, expect, test, vi } from "vitest";
import { allowedCores, cpuQuota } from "../../src/engine/cores.js";
import { fixedThreads, threadsFor } from "../../src/engine/threads.js";

afterEach(() => vi.unstubAllEnvs());

const reading = (files) => (path) => files[path] ?? "";
const v1 = (folder, quota) => ({
  [`/sys/fs/cgroup/${folder}/cpu.cfs_quota_us`]: `${quota}\n`,
  [`/sys/fs/cgroup/${folder}/cpu.cfs_period_us`]: "100000\n",
});

test.each([
  ["no control groups", "", {}, Infinity],
  ["v2 without a limit", "0::/\n", { "/sys/fs/cgroup/cpu.max": "max 100000\n" }, Infinity],
  ["v2 in a container", "0::/\n", { "/sys/fs/cgroup/cpu.max": "250000 100000\n" }, 2.5],
  [
    "v2 with a lower limit further up",
    "0::/a/b\n",
    { "/sys/fs/cgroup/a/b/cpu.max": "400000 100000\n", "/sys/fs/cgroup/a/cpu.max": "50000 100000\n" },
    0.5,
  ],
  ["v1 without a limit", "1:cpu:/\n", v1("cpu", -1), Infinity],
  ["v1 in a container", "5:cpuset:/x\n4:cpu,cpuacct:/docker/x\n", v1("cpu,cpuacct", 300000), 3],
])("the CPU quota under %s", (_, groups, files, cores) => {
  expect(cpuQuota(reading({ "/proc/self/cgroup": groups, ...files }))).toBe(cores);
});

test("only the cores that the process may run on count", () => {
  const cores = [0, 1, 2, 3, 4, 5];
  expect(cores.filter(allowedCores(reading({ "/proc/self/status": "Cpus_allowed_list:\t1-2,4\n" })))).toEqual([
    1, 2, 4,
  ]);
  expect(cores.filter(allowedCores(reading({})))).toEqual(cores);
});

test.each([
  ["an idle machine", { own: 1, idle: 7 }, 8],
  ["our own threads on every core", { own: 7.9, idle: 0 }, 8],
  ["one core shared with another program", { own: 7.5, idle: 0 }, 7],
  ["cores that have come free", { own: 2, idle: 3.9 }, 6],
  ["an overloaded machine", { own: 0.2, idle: 0 }, 1],
  ["more idle cores than the quota", { own: 8, idle: 50 }, 8],
  ["a system that counts no time", { own: 1, idle: 0, total: 0 }, 8],
])("threads for %s", (_, { own, idle, total = 8 }, threads) => {
  const before = { wall: 500, own: 100, idle: 9000, total: 20_000 };
  const after = { wall: 700, own: 100 + own * 200, idle: 9000 + idle * 200, total: 20_000 + total * 200 };
  expect(threadsFor(before, after, 8)).toBe(threads);
});

test.each(["0", "two", "1.5", "-1"])("REVIEW_THREADS=%s is refused", (setting) => {
  vi.stubEnv("REVIEW_THREADS", setting);
  expect(fixedThreads).toThrow(`REVIEW_THREADS is "${setting}"`);
});
