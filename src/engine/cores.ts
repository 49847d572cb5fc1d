import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { posix } from "node:path";

type ReadText = (path: string) => string;

function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** The cores that this process can keep busy. Node 20 counts those of the host, whatever a container's quota is. */
export function usableCores(): number {
  return Math.max(1, Math.min(availableParallelism(), Math.floor(cpuQuota())));
}

/** In cores. The lowest limit of the process's control group and those above it, or Infinity. */
export function cpuQuota(read: ReadText = textOf): number {
  // `0::/user.slice/a` under cgroup v2, `4:cpu,cpuacct:/docker/a` under v1.
  const groups = [...read("/proc/self/cgroup").matchAll(/^\d+:((?:[^:\n]*,)?cpu(?:,[^:\n]*)?|):(\/.*)$/gm)];
  const limits = groups.flatMap(([, controllers = "", group = ""]) =>
    upFrom(group).map((path) => {
      const inGroup = (name: string): string => read(posix.join("/sys/fs/cgroup", controllers, path, name));
      const limit = controllers ? `${inGroup("cpu.cfs_quota_us")} ${inGroup("cpu.cfs_period_us")}` : inGroup("cpu.max");
      // No limit is `max` or -1.
      const [quota = 0, period = 0] = limit.trim().split(/\s+/).map(Number);
      return quota > 0 && period > 0 ? quota / period : Infinity;
    }),
  );
  return Math.min(...limits);
}

function upFrom(path: string): string[] {
  return path === "/" ? [path] : [path, ...upFrom(posix.dirname(path))];
}

/** Whether the process may run on the core of this number, as `taskset` or `--cpuset-cpus` decides. */
export function allowedCores(read: ReadText = textOf): (core: number) => boolean {
  // Cpus_allowed_list:	0-3,8
  const list = /^Cpus_allowed_list:\s*(\S+)/m.exec(read("/proc/self/status"))?.[1];
  const ranges = list?.split(",").map((range) => range.split("-").map(Number)) ?? [[0, Infinity]];
  return (core) => ranges.some(([first = 0, last = first]) => first <= core && core <= last);
}
