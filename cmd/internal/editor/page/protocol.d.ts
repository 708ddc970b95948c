// What passes between the page and the editor's server.

/** A value of the config, in its long form. Only what is written is there. */
export type Value = string | number | boolean | null | Value[] | Fields;
export interface Fields { [key: string]: Value | undefined }
/** The keys and indexes that lead from the config to a value. */
export type Path = (string | number)[];

export type Type =
  | {is: "text" | "number" | "whole" | "flag" | "point"}
  | {is: "enum"; values: string[]}
  | {is: "node"; family: string}
  | {is: "record"; record: string}
  | {is: "list" | "map"; of: Type}
  | {is: "array"; of: Type; length: number};

export interface Field {
  name: string;
  doc?: string;
  type: Type;
  default?: string;
  need?: boolean;
  min?: number;
  max?: number;
  /** What the field names, such as "stat". */
  ref?: string;
  /** For a table, the ref by which its records are named. */
  names?: string;
  actor?: boolean;
  instant?: boolean;
  /** For a flag, being left out is not the same as false. */
  unsettable?: boolean;
}

export interface Kind {
  name: string;
  also?: string[];
  doc?: string;
  fields: Field[];
  short?: string;
  /** The fields that hold nodes of the kind's own family. */
  children?: string[];
  form?: string;
  timing?: "instant" | "lasting" | "varies";
  gives?: "actor" | "place";
}

export interface Family { doc?: string; kinds: Kind[]; expression?: boolean; literal?: string; point?: boolean }

export interface Schema {
  tables: Field[];
  records: Record<string, Kind>;
  families: Record<string, Family>;
  functions: {name: string; form: string; doc?: string; gives: string; args?: Field[]}[];
  words: {name: string; doc?: string; gives: string}[];
  events: string[];
}

export interface Problem { severity: "fault" | "warning"; message: string; path: Path; file?: string; line?: number; column?: number }
export interface Where { file: string; line: number; shared?: "anchor" | "alias" | "merge"; anchor?: string }
export interface ConfigFile { name: string; exists: boolean; broken: boolean; text?: string }

export interface Difference { tick: number; actor: number; name: string; before: string; after: string; was?: number[] }
export interface WhatIf {
  status: "running" | "done" | "failed";
  error?: string;
  tick: number;
  first: Difference | null;
  differing: number;
  actors: Difference[] | null;
}

export interface State {
  serial: number;
  revision: string;
  cause: "open" | "edit" | "undo" | "redo" | "outside";
  name: string;
  files: ConfigFile[];
  config: Fields;
  /** By JSON Pointer. */
  where: Record<string, Where>;
  problems: Problem[];
  names: Record<string, string[] | undefined>;
  undo: string;
  redo: string;
  running: boolean;
  whatIf: WhatIf | null;
}

export type Op = {shared?: boolean} & (
  | {op: "set"; path: Path; value: Value}
  | {op: "delete" | "unwrap"; path: Path}
  | {op: "insert"; path: Path; value: Value; file?: string}
  | {op: "move"; path: Path; to: Path}
  | {op: "wrap"; path: Path; kind: string; fields?: Fields; field?: string}
  | {op: "kind"; path: Path; kind: string; drop?: boolean}
  | {op: "share" | "rename"; path: Path; name: string}
  | {op: "rename"; ref: string; from: string; name: string}
  | {op: "text"; file: string; text: string});

/** The answer to an edit: where its subject now is, and the other places that changed. */
export interface Edited { state: State; path?: Path; also?: Path[] }

export type Axis = {stat: string; of: "self" | "target"} | {distance: true};
export interface Scores {
  tick: number;
  x: number[];
  now: number | null;
  curves: {behavior: string; path: Path; scores: (number | null)[]; admitted: boolean[]}[];
  winners: string[];
  rules: string[];
}

/** Where the numbers and the lists of points are in an expression's text. */
export interface Expression {
  numbers: {from: number; to: number; value: number}[];
  curves: {input: string; points: number[][]; from: number; to: number}[];
}

export interface TestResult { name: string; path: Path; passed: boolean; failures?: string[] }
