import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { usableCores } from "../../src/cli/cores.js";

const ALL = availableParallelism();
const version1 = (quota) => ({
  "proc/self/cgroup": "4:memory:/docker/a\n3:cpu,cpuacct:/docker/a\n",
  "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us": `${quota}\n`,
  "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us": "100000\n",
});
const version2 = (limit, group = "/") => ({
  "proc/self/cgroup": `0::${group}\n`,
  [join("sys/fs/cgroup", dirname(group), "cpu.max")]: `${limit} 100000\n`,
});

test.each([
  ["no control groups", {}, ALL],
  ["no quota", version2("max"), ALL],
  ["half a core", version2(50_000), 1],
  ["more than the machine has", version2(900_000_000), ALL],
  ["a quota on a parent group", version2(100_000, "/app.slice/rolecall.service"), 1],
  ["a version 1 quota", version1(100_000), 1],
  ["no version 1 quota", version1(-1), ALL],
])("counts cores with %s", (_, files, cores) => {
  const root = mkdtempSync(join(tmpdir(), "rolecall-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  expect(usableCores(root)).toBe(cores);
});
