import { ModelError, readCard, type Storage } from "../model/folder.js";
import type { RoleCard, RoleModel } from "../model/role-model.js";
import { LARGE, LOADED_ON_USE, SHIPPED, shippedFolder } from "../model/shipped.js";
import { readTextModel, type TextCard, type TextModel } from "../model/text-model.js";
import { readTreeModel, type TreeModel } from "../model/tree-model.js";

/** A text model, which may not have been loaded yet. */
export interface TextModelEntry {
  card: TextCard & Storage;
  isLarge: boolean;
  load(): TextModel;
}

/** Each list is in order of precedence. */
export interface Models {
  trees: TreeModel[];
  texts: TextModelEntry[];
  /** Of both kinds, but for those that wait for their first use. */
  loaded: Pick<RoleModel, "card" | "senses">[];
  cards: (RoleCard & Storage)[];
  /** The names of the user's own. */
  own: ReadonlySet<string>;
}

function ownFolders(folders: readonly string[]): Map<string, string> {
  if (!Array.isArray(folders)) throw new TypeError('"models" must be an array of folders.');
  const owners = new Map<string, string>();
  for (const folder of new Set(folders)) {
    const { name, kind } = readCard(folder);
    if ((kind as string) === "parser") {
      throw new ModelError(
        `${folder} holds a parser, which en-text has replaced. Leave it out, or use "rolecall train --from en-text".`,
      );
    }
    if (owners.has(name)) {
      throw new ModelError(`The models in ${owners.get(name)} and ${folder} are both named "${name}". Load only one.`);
    }
    owners.set(name, folder);
  }
  return owners;
}

export function loadModels(folders: readonly string[], shipped: boolean): Models {
  const owners = ownFolders(folders);
  const models: Models = { trees: [], texts: [], loaded: [], cards: [], own: new Set(owners.keys()) };
  for (const name of shipped ? SHIPPED : []) {
    if (!owners.has(name)) owners.set(name, shippedFolder(name));
  }
  for (const [name, folder] of owners) {
    const card = readCard<RoleCard>(folder);
    models.cards.push(card);
    if (card.kind !== "text") {
      const model = readTreeModel(folder);
      models.trees.push(model);
      models.loaded.push(model);
      continue;
    }
    const isShipped = !models.own.has(name);
    const isLarge = isShipped && LARGE.includes(name);
    let model = isShipped && LOADED_ON_USE.includes(name) ? undefined : readTextModel(folder);
    if (model) models.loaded.push(model);
    models.texts.push({ card: card as TextCard & Storage, isLarge, load: () => (model ??= readTextModel(folder)) });
  }
  if (models.loaded.length > 0) return models;
  throw new ModelError("No role model is loaded. Name a model's folder, or keep the shipped models.");
}
