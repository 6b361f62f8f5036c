/** The JSON that describes a brain. docs/format.md says what each field means. */

export const FORMAT_VERSION = 2;
export const BRAIN_FORMAT = 'switchpoint-brain';
export const PROJECT_FORMAT = 'switchpoint-project';

export type Status = 'success' | 'failure' | 'running';
export type Outcome = Exclude<Status, 'running'>;

export const VALUE_TYPES = [
  'number',
  'boolean',
  'string',
  'vector',
  'ref',
  'list',
  'event',
] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

export type Literal = number | boolean | string | null | Literal[] | { [field: string]: Literal };
export type Formula = { expr: string };
export type Argument = Literal | Formula;
export type Assignments = Record<string, string | number | boolean>;
export type ChildOrder = 'listed' | 'shuffled';

export interface KeyDefinition {
  type: ValueType;
  default?: Literal;
  min?: number;
  max?: number;
  integer?: boolean;
  values?: string[];
  fields?: Record<string, KeyDefinition>;
  /** Makes a ref a target: the list that it holds a record of. */
  of?: string;
  shared?: boolean;
  note?: string;
}

/** An action or condition that the game supplies. */
export interface CallbackDefinition {
  params?: Record<string, KeyDefinition>;
  note?: string;
}

export interface CurveKey {
  id?: string;
  x: number;
  y: number;
  in?: number;
  out?: number;
  mode?: 'linear' | 'smooth' | 'constant';
}

export interface CurveFields {
  linear: object;
  easeIn: { exponent?: number };
  easeOut: { exponent?: number };
  smoothstep: { start?: number; end?: number };
  logistic: { steepness?: number; midpoint?: number };
  logit: { steepness?: number; midpoint?: number };
  bell: { center?: number; width?: number };
  sine: { frequency?: number; phase?: number };
  step: { threshold?: number };
  bezier: { x1?: number; y1?: number; x2?: number; y2?: number };
  points: { keys?: CurveKey[] };
}
export type CurveType = keyof CurveFields;
export type CurveDefinition = {
  [T in CurveType]: { type: T; from?: number; to?: number } & CurveFields[T];
}[CurveType];

export interface ConsiderationDefinition {
  id?: string;
  input?: string;
  range?: [number, number];
  curve?: CurveDefinition;
}

export type Combine = 'product' | 'min' | 'max' | 'mean' | 'sum';

export interface OptionDefinition {
  id: string;
  label?: string;
  note?: string;
  when?: string;
  weight?: number;
  combine?: Combine;
  compensate?: boolean;
  rank?: number;
  cooldown?: number;
  minDuration?: number;
  commit?: boolean;
  each?: string;
  into?: string;
  considerations?: ConsiderationDefinition[];
}

export interface DecisionDefinition {
  note?: string;
  params?: Record<string, KeyDefinition>;
  pick?: 'highest' | 'weighted';
  within?: number;
  minScore?: number;
  inertia?: number;
  minDuration?: number;
  onFailure?: 'next' | 'fail';
  retryAfter?: number;
  options?: OptionDefinition[];
}

export interface TransitionDefinition {
  id?: string;
  from?: string | string[];
  to?: string;
  result?: Outcome;
  when?: string;
  after?: number;
  on?: Status;
}

export interface NodeFields {
  sequence: {
    mode?: 'recheck' | 'memory' | 'restart';
    order?: ChildOrder;
    resume?: 'never' | 'afterFailure' | 'always';
  };
  selector: { mode?: 'restart' | 'memory'; haltFirst?: boolean; order?: ChildOrder };
  if: { mode?: 'recheck' | 'memory' };
  parallel: {
    succeedOn?: number | 'all';
    failOn?: number | 'all';
    decide?: 'eachTick' | 'eachChild' | 'atEnd';
  };
  random: object;
  utility: { decision?: string; bind?: Record<string, Argument> };
  stateMachine: { memory?: boolean; transitions?: TransitionDefinition[] };
  custom: { name?: string; args?: Record<string, Argument> };
  invert: object;
  succeed: object;
  fail: object;
  guard: { when?: string; mode?: 'recheck' | 'memory'; otherwise?: Outcome };
  chance: { probability?: number | Formula };
  repeat: { count?: number | Formula; ignoreFailure?: boolean };
  retry: { attempts?: number | Formula };
  timeout: { seconds?: number | Formula };
  delay: { seconds?: number | Formula };
  limit: {
    count?: number | Formula;
    counts?: 'both' | 'successes' | 'failures';
    otherwise?: Outcome | 'last';
  };
  on: { event?: string; within?: number; again?: 'ignore' | 'restart' };
  claim: { name?: string; max?: number | Formula; per?: string };
  cleanup: { values?: Assignments };
  cooldown: { seconds?: number | Formula; startOn?: 'success' | 'end'; timer?: string };
  condition: { when?: string; call?: string; args?: Record<string, Argument> };
  action: { action?: string; args?: Record<string, Argument> };
  wait: { seconds?: number | [number, number] | Formula };
  set: { values?: Assignments };
  send: { event?: string; to?: 'self' | 'group' };
  subtree: { tree?: string; bind?: Record<string, Argument>; memory?: boolean };
}
export type NodeType = keyof NodeFields;

export interface CommonNodeFields {
  id?: string;
  label?: string;
  note?: string;
  /** Code from another tool's file that has no translation. It never runs. */
  script?: string;
  /** How it differs from its imported original, a line for each way. */
  differs?: string;
  disabled?: boolean;
  /** The option or state that this node serves under a utility node or state machine. */
  case?: string;
  /** Its share of the picks under a random node, or of first places under a shuffled one. */
  weight?: number | Formula;
  children?: NodeDefinition[];
}
export type NodeOf<T extends NodeType> = { type: T } & CommonNodeFields & NodeFields[T];
export type NodeDefinition = { [T in NodeType]: NodeOf<T> }[NodeType];

export interface TreeDefinition {
  note?: string;
  params?: Record<string, KeyDefinition>;
  root?: NodeDefinition;
}

/** Mirrors the shape of what it overrides, with the items of lists named by their ids. */
export interface Overrides {
  [field: string]: number | number[] | Overrides;
}

export interface VariantDefinition {
  blackboard?: Record<string, Overrides>;
  decisions?: Record<string, Overrides>;
  nodes?: Record<string, Overrides>;
}

export interface BrainDefinition {
  /** The variant whose numbers an export wrote in. */
  writtenVariant?: string;
  format: typeof BRAIN_FORMAT | typeof PROJECT_FORMAT;
  version: typeof FORMAT_VERSION;
  name?: string;
  note?: string;
  main?: string;
  blackboard?: Record<string, KeyDefinition>;
  actions?: Record<string, CallbackDefinition>;
  conditions?: Record<string, CallbackDefinition>;
  decisions?: Record<string, DecisionDefinition>;
  trees?: Record<string, TreeDefinition>;
  variants?: Record<string, VariantDefinition>;
}
