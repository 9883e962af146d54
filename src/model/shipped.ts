import { fileURLToPath } from "node:url";
import { readCard } from "./folder.js";
import type { TreeCard } from "./tree-model.js";

/** Listed, not found by looking, so that a missing one stops the start. */
export const SHIPPED = ["en-penn", "en-ud", "en-spacy", "en-text", "en-text-large", "zh-ud", "zh-text"];
/** Those that serve `quality: "best"`. */
export const LARGE = ["en-text-large"];
/** Those that many users never need. */
export const LOADED_ON_USE = [...LARGE, "zh-text"];

export function shippedFolder(name: string): string {
  return fileURLToPath(new URL(`../../models/${name}`, import.meta.url));
}

/** The folder of the first shipped role model whose card fits. */
export function findShipped(fits: (card: TreeCard) => boolean): string | undefined {
  return SHIPPED.map(shippedFolder).find((folder) => {
    const card = readCard<TreeCard>(folder);
    return card.kind === "roles" && fits(card);
  });
}
