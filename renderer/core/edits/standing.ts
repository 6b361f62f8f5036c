/** All that an NPC needs to choose where to stand, added in one step. */
import type { ConsiderationDefinition } from '../../../runtime/brain/format/definition.js';
import { copyJson } from '../../../runtime/design-time/json/values.js';
import { FACTS } from '../../../runtime/design-time/sandbox/facts/index.js';
import { appendAt, setAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { namesTaken } from './named.js';
import { freeName, newId } from './names.js';
import { fillUtilityNodes, optionsOf } from './options.js';

/** With the middle, so that it can stay where it is. */
const RADII = [0, 2, 4, 6];

/**
 * About 6 from the threat, and not far to walk. The second also holds it to the point that it walks
 * to. The fields' range is 0 to 20.
 */
function firstCurves(): ConsiderationDefinition[] {
  return [
    {
      id: newId(),
      input: 'it.threatDistance',
      curve: { type: 'bell', from: 0.1, center: 0.3, width: 0.15 },
    },
    { id: newId(), input: 'it.pathLength', curve: { type: 'linear', from: 1, to: 0 } },
  ];
}

/** Returns the new option's name, which its action has too. */
export function addStandingOption(draft: Project, decision: string): string {
  const keys = namesTaken(draft, ['blackboard']);
  const [list, target] = [freeName('points', keys), freeName('spot', keys)];
  const options = optionsOf(draft, decision).map(({ id }) => id);
  const id = freeName('reposition', [...options, ...namesTaken(draft, ['actions'])]);
  setAt(draft, ['blackboard', list], { type: 'list', fields: copyJson(FACTS.pointsAround.fields) });
  setAt(draft, ['blackboard', target], { type: 'ref', of: list });
  setAt(draft, ['actions', id], {});
  setAt(draft, ['bindings', 'keys', list], { fact: 'pointsAround', radii: [...RADII] });
  setAt(draft, ['bindings', 'actions', id], { behaviour: 'goTo', target });
  appendAt(draft, ['decisions', decision, 'options'], {
    id,
    each: list,
    into: target,
    considerations: firstCurves(),
  });
  fillUtilityNodes(draft, decision);
  return id;
}
