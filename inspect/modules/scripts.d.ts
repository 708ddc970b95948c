// What the modules use of the plain scripts in ../page, whose top-level names are global.
// Only dom.js and inspector.js may use these names; every other module imports from those two.

interface PagePoint { x: number; y: number }

/** A description of an element, made by h. */
interface PageElement { tag: string; props: PageProps; children: PageChild[] }
type PageChild = PageElement | string | false | 0 | null | undefined | PageChild[];
/** Attributes, handlers such as onclick, CSS variables such as --x, and properties such as .value. */
type PageProps = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

/** The part of a frame (frame.go) that the modules read. */
interface PageFrame {
  run: string;
  edition: number;
  name: string;
  tick: number;
  first: number;
  last: number;
  rate: number;
  paused: boolean;
  bodies: {ids: Uint32Array; xs: Float32Array; ys: Float32Array; doing: Uint16Array; teams: Uint8Array; facings: Uint8Array; radii: Uint8Array};
  /** By the codes in bodies.doing. */
  behaviors: {name: string}[];
  teams: {name: string}[];
  buildings: PageBuilding[];
  shots: number[];
  crossings: {body: number; share: number}[];
  floor: number;
  floors: number;
  terrains: {name: string; colour: string; laid: boolean}[];
  links: PageLinkEnd[];
  width: number;
  height: number;
  named: {actor: number; name: string}[];
  acting?: string;
  agent?: PageAgent;
  basis: "replayed" | "foreseen" | "glanced" | "";
  /** By behavior, and then by task node. */
  marks: Record<string, Record<number, PageMark>> | null;
  places: PagePlaceSearch[] | null;
  nodeBreaks: {behavior: string; node: number}[];
  hit: {number: number; actor: number; tick: number; behavior: string; node: number} | null;
}

interface PageBuilding { body: number; box: number[]; door?: "shut" | "opening" | "open"; locked?: boolean }

/** A LinkEnd of internal/engine/debug. */
interface PageLinkEnd { kind: string; at: PagePoint; to: PagePoint; toFloor: number; first: boolean; oneWay: boolean; shut: boolean }

/** A Mark of internal/engine/debug. */
interface PageMark {
  running?: boolean;
  end?: string;
  tick: number;
  why?: string;
  before?: string;
  state?: string;
  steps?: string[];
  step?: number;
  choices?: number[];
  done?: Record<number, number>;
}

type PageVerdict = "chosen" | "beaten" | "unreachable" | "where" | "occupied";
interface PageTriedPlace { at: PagePoint; score?: number; verdict: PageVerdict }
interface PagePlaceSearch { tick: number; text: string; where: string; floor: number; tried: PageTriedPlace[] }

interface PageAgent {
  actor: number;
  name: string;
  archetype: string;
  candidates?: {behavior: string}[];
  at: PagePoint;
  floor?: number;
  senses?: {floor?: number}[];
  facts?: {floor?: number}[];
  path?: PagePoint[];
  pathFloors?: number[];
}

interface PageCommand { op: string; [argument: string]: string | number | boolean }

declare let view: PageFrame | null;
declare let selected: number;
declare const camera: PagePoint & {scale: number};
declare function h(selector: string, props: PageProps, ...children: PageChild[]): PageElement;
declare function patch(parent: Element, children: PageChild[]): void;
declare function behaviorColour(name: string): string;
declare function teamColour(name: string): string;
declare function ask(query: Record<string, string>, options?: RequestInit): Promise<Response>;
declare function send(command: PageCommand): Promise<void>;
declare function select(actor: number): void;
declare function scrubTo(tick: number): void;
declare function wake(): void;
declare function redraw(): void;
declare function toScreen(place: PagePoint): [number, number];
declare function toWorld(x: number, y: number): PagePoint;
declare function recall(): void;
declare function run(): Promise<void>;
