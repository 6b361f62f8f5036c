/** Writes named curves out where they are used. */
import type {
  DecisionDefinition,
  Overrides,
  VariantDefinition,
} from '../../brain/format/definition.js';
import { fillIds } from '../../brain/format/ids.js';
import { own } from '../../brain/format/own.js';
import type { Path } from '../../brain/format/problems.js';
import { copyJson } from '../json/values.js';
import { merged } from './extends.js';
import { usedCurve, type SourceBrain, type SourceVariant } from './source.js';

export interface CurvePlace {
  /** The named curve. */
  name: string;
  decision: string;
  option: string;
  /** The curve's place in its option. */
  consideration: number;
  /** Of the consideration. */
  path: Path;
}

export function curvePlaces({ decisions = {} }: Pick<SourceBrain, 'decisions'>): CurvePlace[] {
  const places: CurvePlace[] = [];
  for (const [decision, { options = [] }] of Object.entries(decisions))
    options.forEach(({ id: option, considerations = [] }, index) =>
      considerations.forEach(({ curve }, consideration) => {
        const name = usedCurve(curve);
        if (name === undefined) return;
        const path = ['decisions', decision, 'options', index, 'considerations', consideration];
        places.push({ name, decision, option, consideration, path });
      }),
    );
  return places;
}

export class InlinedCurves {
  readonly decisions: Record<string, DecisionDefinition>;
  readonly places: (CurvePlace & { id: string })[];
  private readonly byName = new Map<string, InlinedCurves['places']>();

  /** An unknown name scores 0, as any part with an error does. */
  constructor({
    decisions = {},
    curves,
    variants,
  }: Pick<SourceBrain, 'decisions' | 'curves' | 'variants'>) {
    const places = curvePlaces({ decisions });
    const users = [...new Set(places.map(({ decision }) => decision))];
    const copies = Object.fromEntries(users.map((name) => [name, copyJson(decisions[name]!)]));
    // A variant's numbers reach a curve by its consideration's id.
    if (users.length > 0) fillIds({ decisions: copies, variants });
    this.decisions = { ...decisions, ...copies };
    this.places = places.map((place) => {
      const { name, decision, path, consideration } = place;
      const user = copies[decision]!.options![path[3] as number]!.considerations![consideration]!;
      user.curve = copyJson(own(curves, name) ?? { type: 'linear', to: 0 });
      const found = { ...place, id: user.id! };
      if (!this.byName.has(name)) this.byName.set(name, []);
      this.byName.get(name)!.push(found);
      return found;
    });
  }

  /** A variant's own numbers for the brain, with those for a named curve at each of its uses. */
  readonly numbersOf = ({
    extends: _,
    bindings: _bindings,
    curves = {},
    ...rest
  }: SourceVariant): VariantDefinition => {
    const atUses: Overrides = {};
    for (const [name, numbers] of Object.entries(curves))
      for (const { decision, option, id } of this.byName.get(name) ?? []) {
        const steps = ['decisions', decision, 'options', option, 'considerations', id];
        steps.reduce(partOf, atUses).curve = numbers;
      }
    return merged(atUses as VariantDefinition, rest);
  };
}

function partOf(overrides: Overrides, name: string): Overrides {
  if (!Object.hasOwn(overrides, name)) overrides[name] = {};
  return overrides[name] as Overrides;
}

/** The decisions that use a named curve, but for one. */
export function otherUsersOf(
  brain: SourceBrain,
  curve: string | undefined,
  decision?: string,
): string[] {
  const places = curve === undefined ? [] : curvePlaces(brain);
  return [
    ...new Set(
      places.flatMap((each) =>
        each.name === curve && each.decision !== decision ? each.decision : [],
      ),
    ),
  ];
}
