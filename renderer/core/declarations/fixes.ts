/** The one-click fixes for problems whose cure is plain. */
import { isArray } from 'remeda';
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { nearestName } from '../../../runtime/brain/format/suggest.js';
import { NODE_KINDS } from '../../../runtime/brain/nodes/index.js';
import type { Finding } from '../../../runtime/design-time/analysis/lint/warning.js';
import type { NamedSection } from '../../../schemas/format/names.js';
import { isSamePath, setAt, valueAt } from '../../../schemas/format/paths.js';
import { isMentionOf, type Mention } from '../../../schemas/names/mention.js';
import { replaceMentions } from '../../../schemas/names/rename.js';
import { holdersOfId } from '../../../schemas/names/repeated-ids.js';
import { sectionOf } from '../../../schemas/names/uses.js';
import { dropEmptyOverrides, strayOverrides } from '../../../schemas/variants/prune-variants.js';
import type { Derived } from '../document/derived.js';
import type { Edit } from '../document/document.js';
import { namesTaken } from '../edits/named.js';
import { humanize } from '../edits/names.js';
import { fillUtilityNodes, optionsOf, setDecision } from '../edits/options.js';
import { wrapNodes } from '../edits/reshape.js';
import { settleId } from '../edits/settle-id.js';
import { nodeTitle } from '../wording/nodes.js';

export type Fix = { title: string } & (
  | { edit: Edit }
  | {
      /** Asks first, listing what else would go. */ deletes: {
        section: NamedSection;
        name: string;
      };
    }
  | { /** A key needs a type, so it is asked for. */ newKey: string }
);

/** The fields that name a key of one type. */
const KEY_TYPE_OF_FIELD = { event: 'event', of: 'list', each: 'list', into: 'ref', per: 'ref' };

/** Such a name is declared by adding a field at its scope. */
const isInMap = (use: Mention): boolean =>
  sectionOf(use) !== undefined || ['params', 'fields'].includes(String(use.scope.at(-1)));

function forUnknownName({ path, message }: Finding, derived: Derived): Fix[] {
  // Finding every use is slow in a large project, and a name is never a whole node.
  if (derived.nodeAt(path)?.path.length === path.length) return [];
  const { project, uses, nodeAt } = derived;
  const use = uses.find(
    (each) =>
      isInMap(each) &&
      valueAt(project, [...each.scope, each.name]) === undefined &&
      isSamePath(each.path, path),
  );
  if (!use) return [];
  const { scope, name } = use;
  const isKey = isSamePath(scope, ['blackboard']);
  const owner = path[0] === 'decisions' ? path.slice(0, 2) : ['trees', nodeAt(path)?.tree ?? ''];
  const params = isKey ? valueAt(project, [...owner, 'params']) : undefined;
  const isFree = (other: string): boolean =>
    use.form !== 'field' || valueAt(project, [...path.slice(0, -1), other]) === undefined;
  const known = (): string[] =>
    [valueAt(project, scope), params].flatMap((names) => Object.keys(names ?? {})).filter(isFree);
  // Where the check found no near name, or had stopped looking, a second search would be in vain.
  const isHopeless = message.includes(`named "${name}".`) && !message.includes('Did you mean');
  const meant = isHopeless ? undefined : nearestName(name, known());
  const here = uses.filter((each) => isSamePath(each.path, path) && isMentionOf(each, scope, name));
  const fixes: Fix[] =
    meant === undefined
      ? []
      : [{ title: `Use ${meant}`, edit: (draft) => replaceMentions(draft, here, meant) }];
  if (use.isSetting)
    return [...fixes, { title: 'Remove it', edit: (draft) => setAt(draft, path, undefined) }];
  if (scope.length > 1 || namesTaken(project, scope).includes(name)) return fixes;
  const title = `Declare ${name}`;
  const declare: Edit = (draft) => {
    setAt(draft, [...scope, name], scope[0] === 'curves' ? { type: 'linear' } : {});
    // A new decision takes its options from the node's children.
    if (scope[0] === 'decisions') setDecision(draft, nodeAt(path)!.id, name);
  };
  const type = isKey && own(KEY_TYPE_OF_FIELD, String(path.at(-1)));
  if (type && use.form === 'text')
    return [...fixes, { title, edit: (draft) => setAt(draft, [...scope, name], { type }) }];
  return [...fixes, isKey ? { title, newKey: name } : { title, edit: declare }];
}

function forUnknownCase({ path }: Finding, { project, nodeAt }: Derived): Fix[] {
  const [place, value] = [nodeAt(path), valueAt(project, path)];
  const parent = place?.parent?.node;
  let known: string[] = [];
  if (path.at(-1) === 'case' && parent?.type === 'utility')
    known = optionsOf(project, parent.decision).flatMap(({ id }) =>
      parent.children!.some((child) => child.case === id) ? [] : id,
    );
  else if (path.at(-3) === 'transitions' && ['from', 'to'].includes(String(path.at(-1))))
    known = place?.node.children?.flatMap((child) => child.case ?? []) ?? [];
  const stray = [value].flat().find((name) => !known.includes(name as string));
  const meant = typeof stray === 'string' ? nearestName(stray, known) : undefined;
  const at = isArray(value) ? [...path, value.indexOf(stray)] : path;
  return meant === undefined
    ? []
    : [{ title: `Use ${meant}`, edit: (draft) => setAt(draft, at, meant) }];
}

function forChildren({ path }: Finding, { project, nodeAt }: Derived): Fix[] {
  const place = nodeAt(path);
  if (!place || !isSamePath(place.path, path)) return [];
  const { node } = place;
  const { children = [] } = node;
  if (NODE_KINDS[node.type].holds === 'one' && children.length > 1)
    return [
      {
        title: 'Put them in a sequence',
        edit: (draft) =>
          wrapNodes(
            draft,
            children.map(({ id }) => id!),
            'sequence',
          ),
      },
    ];
  if (node.type !== 'utility' || node.decision === undefined) return [];
  const { decision } = node;
  const ids = optionsOf(project, decision).map(({ id }) => id);
  // A child with a misspelt option is likely the missing one.
  const hasStray = children.some((child) => !ids.includes(child.case ?? ''));
  return hasStray
    ? []
    : [{ title: 'Give it a node', edit: (draft) => fillUtilityNodes(draft, decision) }];
}

function forStrayOverride({ path }: Finding, { project, uses }: Derived): Fix[] {
  const isStray =
    path[0] === 'variants' && strayOverrides(project).some((each) => isSamePath(each, path));
  if (!isStray || uses.some((use) => isInMap(use) && isSamePath(use.path, path))) return [];
  const edit: Edit = (draft) => {
    setAt(draft, path, undefined);
    dropEmptyOverrides(draft);
  };
  return [{ title: 'Remove it', edit }];
}

function forRepeatedId({ path }: Finding, derived: Derived): Fix[] {
  if (path[0] !== 'variants' && path.at(-1) !== 'node') return [];
  const { id, holders } = holdersOfId(derived.project, path);
  function describe(holder: Path, index: number): string {
    const [place, turn] = [derived.nodeAt(holder), `${index + 1} of ${holders.length}`];
    return place && isSamePath(place.path, holder)
      ? `${humanize(place.tree)} › ${nodeTitle(place.node)} (${turn})`
      : `number ${turn}`;
  }
  return holders.map((chosen, index) => ({
    title: `It means ${describe(chosen, index)}`,
    edit: (draft) => settleId(draft, id, holders, chosen),
  }));
}

const fixing =
  (problems: Finding[]): Edit =>
  (draft) => {
    for (const { quickFix } of problems) setAt(draft, quickFix!.path, quickFix!.value);
  };

/** An import may leave the same difference on every loop. */
function forAllAlike({ message, quickFix }: Finding, { problems }: Derived): Fix[] {
  if (quickFix?.path.at(-1) !== 'differs') return [];
  const alike = problems.filter((other) => other.message === message);
  return alike.length > 1 ? [{ title: `Settle all ${alike.length}`, edit: fixing(alike) }] : [];
}

export function fixesFor(problem: Finding, derived: Derived): Fix[] {
  const { severity, quickFix, path } = problem;
  if (quickFix)
    return [{ title: quickFix.title, edit: fixing([problem]) }, ...forAllAlike(problem, derived)];
  if (severity === 'error')
    return [forUnknownName, forUnknownCase, forChildren, forStrayOverride, forRepeatedId].flatMap(
      (find) => find(problem, derived),
    );
  const [section = '', name] = path;
  const isUnused =
    path.length === 2 && ['blackboard', 'actions', 'conditions'].includes(String(section));
  return isUnused
    ? [{ title: 'Delete it', deletes: { section: section as NamedSection, name: String(name) } }]
    : [];
}
