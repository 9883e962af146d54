import type { FeatureRows } from "../../linear/feature-index.js";
import type { Table } from "../../linear/table.js";
import type { Matrix } from "../../runtime/vector.js";
import { workspace } from "../../runtime/workspace.js";
import type { NetworkInputs } from "../../scorers/tree/features/stages.js";
import type { RoleNetworkInput } from "../../scorers/tree/role-network.js";
import type { KeyRow } from "./feature-bag.js";

/** Each predicate's spans are consecutive, and are the optional spans of a lattice. No predicate lacks spans. */
export interface NetworkExamples {
  /** `shared` has a row a predicate, and `traits` one for each of its `traitLabels`. */
  features: NetworkInputs<FeatureRows>;
  predicateVectors: Table<Float32Array>;
  spanVectors: Table<Float32Array>;
  earlierLogits: Table<Float32Array>;
  /** [span][label]: how likely each is to be right. */
  targets: Table<Float32Array>;
  labelCount: number;
  traitLabels: readonly number[];
  /** Each predicate's first span, and then the number of spans. */
  firsts: number[];
  /** For each span, as in `Lattice.before`. */
  before: number[];
}

export interface NetworkBatch {
  examples: NetworkExamples;
  predicates: number[];
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, i) => from + i);
}

export function predicatesOf({ firsts }: NetworkExamples): number[] {
  return range(0, firsts.length - 1);
}

function rowsOf(table: Table<Float32Array>, rows: readonly number[]): Matrix {
  const matrix = workspace.matrix(rows.length, table.width);
  const { values } = matrix.flat;
  for (const [i, row] of rows.entries()) values.set(table.row(row), i * table.width);
  return matrix;
}

export function inputOf({ examples, predicates }: NetworkBatch): RoleNetworkInput<KeyRow> & { targets: Matrix } {
  const { features, firsts } = examples;
  const { length: traitCount } = examples.traitLabels;
  const keysOf = (rows: readonly number[]): KeyRow[] => rows.map((row) => ({ features, row }));
  const spansOfEach = predicates.map((predicate) => range(firsts[predicate], firsts[predicate + 1]));
  const spans = spansOfEach.flat();
  return {
    predicates: keysOf(predicates),
    predicateVectors: rowsOf(examples.predicateVectors, predicates),
    traits: keysOf(predicates.flatMap((predicate) => range(predicate * traitCount, (predicate + 1) * traitCount))),
    spans: keysOf(spans),
    spanVectors: rowsOf(examples.spanVectors, spans),
    owners: spansOfEach.flatMap((own, row) => own.map(() => row)),
    earlierLogits: rowsOf(examples.earlierLogits, spans),
    targets: rowsOf(examples.targets, spans),
  };
}
