import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";

function read(path: string): string {
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

/** The CPU quota of one control group, in cores; Infinity where it has none. */
function quotaIn(folder: string): number {
  const version1 = `${read(join(folder, "cpu.cfs_quota_us"))} ${read(join(folder, "cpu.cfs_period_us"))}`;
  const [quota, period] = (read(join(folder, "cpu.max")) || version1).trim().split(/\s+/).map(Number);
  return quota > 0 ? quota / period : Infinity;
}

/** The cores that this process can keep busy. Node 20 counts the host's, whatever a container's CPU limit says. */
export function usableCores(root: string = "/"): number {
  let cores = availableParallelism();
  for (const line of read(join(root, "proc/self/cgroup")).split("\n")) {
    const [, controllers, group] = line.split(":");
    if (!group || (controllers && !controllers.split(",").includes("cpu"))) continue;
    // A limit on any ancestor binds too, and a container sees its own group at the top.
    for (let path = group; ; path = dirname(path)) {
      cores = Math.min(cores, quotaIn(join(root, "sys/fs/cgroup", controllers, path)));
      if (path === "/") break;
    }
  }
  return Math.ceil(cores);
}
