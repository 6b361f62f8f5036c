/** What only a project has. No runtime knows it. */
import type {
  BrainDefinition,
  CurveDefinition,
  Overrides,
  VariantDefinition,
} from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';

export interface SourceVariant extends VariantDefinition {
  /** Later ones win, and its own numbers win over all. */
  extends?: string[];
  /** By named curve, for every use. */
  curves?: Record<string, Overrides>;
  /** Only the sandbox plays these. */
  bindings?: { [Section in BindingSection]?: Record<string, Overrides> };
}

export const BINDING_SECTIONS = ['keys', 'actions', 'conditions'] as const;
export type BindingSection = (typeof BINDING_SECTIONS)[number];

export type SourceVariants = Record<string, SourceVariant>;

export interface SourceBrain extends BrainDefinition {
  curves?: Record<string, CurveDefinition>;
  variants?: SourceVariants;
}

/** In a project, a consideration's curve may be `{ "use": NAME }`. Gives that name. */
export function usedCurve(curve: unknown): string | undefined {
  return (curve as { use?: string } | undefined)?.use;
}

/** A consideration's curve, wherever the project keeps it. Nothing stands for a straight line. */
export function curveIn(
  { curves }: SourceBrain,
  curve: CurveDefinition | undefined,
): CurveDefinition | undefined {
  const name = usedCurve(curve);
  return name === undefined ? curve : own(curves, name);
}
