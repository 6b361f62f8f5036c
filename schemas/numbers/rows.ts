/** Every number of a project that a designer may tune, as a row. Scenes and checks have none. */
import { own } from '../../runtime/brain/format/own.js';
import { BINDING_SECTIONS } from '../../runtime/design-time/resolve/source.js';
import { EFFECT_FIELDS, settingFields, type Binding } from '../format/bindings.js';
import { callsIn, passedParams } from '../format/calls.js';
import { humanize } from '../format/humanize.js';
import type { Project } from '../format/project.js';
import { addDecisions, addNamedCurves } from './decision-rows.js';
import { RowNames, stepOf } from './names.js';
import { addNodes } from './node-rows.js';
import { inside, inUnitsOf, RowList, type Details, type Holder } from './row-list.js';
import type { NumberRow } from './row.js';

const NOUNS = { keys: 'key', trees: 'tree', actions: 'action', conditions: 'condition' };

/** No variant can change these. It changes the argument that a node gives. */
function addParameters(list: RowList): void {
  for (const section of ['trees', 'actions', 'conditions'] as const)
    for (const [name, { params }] of Object.entries(list.project[section] ?? {}))
      list.addKeys(
        {
          json: params,
          path: [section, name, 'params'],
          name: `${NOUNS[section]}.${stepOf(name)}.params`,
          owners: [`${humanize(NOUNS[section])} ${humanize(name)}`],
        },
        (param) => param,
      );
}

function addBindings(list: RowList): void {
  const { bindings, blackboard } = list.project;
  const callsOf = callsIn(list.project);
  const asChange = (key: string): Details => ({
    unitRange: inUnitsOf(own(blackboard, key)).unitRange,
  });
  for (const section of BINDING_SECTIONS)
    for (const [name, json] of Object.entries<Binding>(bindings?.[section] ?? {})) {
      const path = ['bindings', section, name];
      const owners = ['Sandbox', section === 'keys' ? name : humanize(name)];
      const holder: Holder = {
        json,
        path,
        owners,
        steps: path,
        name: `binding.${NOUNS[section]}.${stepOf(name)}`,
      };
      // An event is sent once, and stays true for no time.
      const isIdle = section === 'keys' && own(blackboard, name)?.type === 'event';
      list.addFields(
        holder,
        settingFields(json, passedParams(list.project, path, callsOf)),
        (_, { unit }) => ({
          isIdle,
          ...(unit === 'keyChange' && asChange(name)),
        }),
      );
      for (const [field, { label }] of Object.entries(EFFECT_FIELDS))
        list.addValues(
          inside(holder, field, { name: `${holder.name}.${field}` }),
          (key) => `${label} ${field === 'sets' ? key : `to ${key}`}`,
          (key) => (field === 'sets' ? inUnitsOf(own(blackboard, key)) : asChange(key)),
        );
    }
}

/** With the idle ones, which a sheet may name though it was not given them. */
export function allNumbers(project: Project): NumberRow[] {
  const list = new RowList(project);
  addDecisions(list);
  addNamedCurves(list);
  const path = ['blackboard'];
  list.addKeys(
    { json: project.blackboard, path, steps: path, name: 'key', owners: [] },
    (name) => `Key ${name}`,
  );
  addNodes(list);
  addParameters(list);
  addBindings(list);
  return list.rows;
}

export function listNumbers(project: Project): NumberRow[] {
  return allNumbers(project).filter(({ isIdle }) => !isIdle);
}

/** Throws, with a hint, if no number has the name. */
export function findNumber(project: Project, name: string): NumberRow {
  const names = new RowNames(allNumbers(project));
  const row = names.find(name);
  if (!row) throw new Error(names.describeUnknown(name));
  return row;
}
