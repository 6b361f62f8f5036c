/** The one step from a project to what a runtime reads: inline curves and whole variants. */
import type {
  DecisionDefinition,
  Overrides,
  VariantDefinition,
} from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { ancestryOf, merged, wholeVariants } from './extends.js';
import { curvePlaces, InlinedCurves } from './named-curves.js';
import type { SourceBrain } from './source.js';

const known = new WeakMap<SourceBrain, SourceBrain>();

function resolve(project: SourceBrain): SourceBrain {
  const { curves, ...rest } = project;
  const { variants, decisions } = project;
  const isPlain =
    !curves &&
    Object.values(variants ?? {}).every(
      (each) => !each.extends && !each.curves && !each.bindings,
    ) &&
    curvePlaces(project).length === 0;
  if (isPlain) return project;
  const inlined = new InlinedCurves(project);
  const resolved = {
    ...rest,
    ...(decisions && { decisions: inlined.decisions }),
    ...(variants && { variants: wholeVariants(variants, inlined.numbersOf) }),
  };
  known.set(resolved, resolved);
  // Other caches trust only what is frozen.
  return Object.isFrozen(project) ? Object.freeze(resolved) : resolved;
}

/**
 * Gives the same object for the same project, which must not be changed afterwards, and the project
 * itself if it has nothing to resolve. Every path keeps its meaning. `checkProject` finds the problems.
 */
export function resolveProject<P extends SourceBrain>(project: P): P {
  if (!known.has(project)) known.set(project, resolve(project));
  return known.get(project) as P;
}

/** Where a decision uses a named curve. */
export interface CurveUse {
  name: string;
  option: string;
  /** The curve's place in its option. */
  consideration: number;
  /** The fields that the variant changes for this use alone. */
  apart: string[];
}

/** The same step for one decision in one variant, at the cost of those alone. */
export function resolveDecision(
  { decisions, curves, variants }: SourceBrain,
  name: string,
  variantName?: string,
): { decision: DecisionDefinition; variant: VariantDefinition; curveUses: CurveUse[] } {
  const inlined = new InlinedCurves({ decisions: { [name]: own(decisions, name)! }, curves });
  const ancestry = variantName === undefined ? [] : ancestryOf(variants, variantName);
  const layers = ancestry.reverse().map((each) => variants![each]!);
  const curveUses = inlined.places.map(({ name: curve, option, consideration, id }) => {
    const apart = new Set<string>();
    for (const layer of layers) {
      const steps = [name, 'options', option, 'considerations', id, 'curve'];
      const here = steps.reduce(
        (part, step) => own(part, step) as Overrides,
        layer.decisions as Overrides,
      );
      for (const field of Object.keys(own(layer.curves, curve) ?? {})) apart.delete(field);
      for (const field of Object.keys(here ?? {})) apart.add(field);
    }
    return { name: curve, option, consideration, apart: [...apart] };
  });
  return {
    decision: inlined.decisions[name]!,
    variant: layers.map(inlined.numbersOf).reduce(merged, {}),
    curveUses,
  };
}
