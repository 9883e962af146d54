import { Heap } from "../kernel/heap.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { ModelError, readCard } from "../model/folder.js";
import { readRoleModel } from "../model/role-model.js";
import { SHIPPED, shippedFolder } from "../model/shipped.js";
import { readParser } from "../parse/parser.js";
import type { LabelerOptions } from "./labeler.js";
import type { Models } from "./models.js";
import { Pipeline } from "./pipeline.js";
import { DEFAULT_LIMITS, type Limits } from "./request.js";
import { RoleLabeler } from "./role-labeler.js";

function limitsOf(given: Partial<Limits>): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(limits, name))
      throw new RangeError(`There is no limit "${name}", only ${Object.keys(limits).join(", ")}.`);
    if (value === undefined) continue;
    if (typeof value !== "number" || !(value >= 1)) throw new RangeError(`The limit "${name}" must be 1 or more.`);
    limits[name as keyof Limits] = value;
  }
  return limits;
}

function readModels(folders: readonly string[], shipped: boolean): Models {
  const owners = new Map<string, string>();
  for (const folder of new Set(folders)) {
    const { name } = readCard(folder);
    if (owners.has(name)) {
      throw new ModelError(`The models in ${owners.get(name)} and ${folder} are both named "${name}". Load only one.`);
    }
    owners.set(name, folder);
  }
  for (const name of shipped ? SHIPPED : []) {
    if (!owners.has(name)) owners.set(name, shippedFolder(name));
  }
  const heap = new Heap();
  const lexicons = new Map<string, Lexicon>();
  const models: Models = { roles: [], parsers: [] };
  for (const folder of owners.values()) {
    if (readCard(folder).kind === "parser") {
      models.parsers.push(readParser(folder, heap, lexicons));
    } else {
      const model = readRoleModel(folder, heap, lexicons);
      models.roles.push({ card: model.card, lexicon: model.lexicon, labeler: new RoleLabeler(model) });
    }
  }
  if (models.roles.length > 0) return models;
  throw new ModelError("No role model is loaded. Name a model's folder, or keep the shipped models.");
}

export function loadPipeline({ models = [], shippedModels = true, limits = {} }: LabelerOptions): Pipeline {
  if (!Array.isArray(models)) throw new TypeError('"models" must be an array of folders.');
  return new Pipeline(readModels(models, shippedModels), limitsOf(limits));
}
