import { isPlainObject } from 'remeda';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { listNodes } from '../../../schemas/format/node-places.js';
import { renameField, setAt, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { tokenizeLoosely } from '../../../schemas/names/formula-names.js';

const PROSE = ['note', 'label', 'script'];

function withClaimRenamed(formula: string, from: string, to: string): string {
  const quote = [`"`, `'`].find((each) => !to.includes(each));
  if (!quote || !formula.includes('claims')) return formula;
  return tokenizeLoosely(formula).reduceRight((result, { kind, text, start }, index, tokens) => {
    const isName =
      kind === 'string' && tokens[index - 2]?.text === 'claims' && text.slice(1, -1) === from;
    return isName
      ? result.slice(0, start) + quote + to + quote + result.slice(start + text.length)
      : result;
  }, formula);
}

/** Situations and checks name a count by its text, so the names of fields are searched too. */
function rewrite(json: unknown, change: (text: string) => string): void {
  if (!isPlainObject(json) && !Array.isArray(json)) return;
  for (const [name, part] of Object.entries(json)) {
    if (typeof part !== 'string') rewrite(part, change);
    else if (!PROSE.includes(name) && change(part) !== part) Reflect.set(json, name, change(part));
    if (change(name) !== name) renameField(json, name, change(name));
  }
}

/** Sets a claim node's name. If it was the last node with the old one, `claims("…")` follows. */
export function nameClaim(draft: Project, path: Path, to: string | undefined): void {
  const from = valueAt(draft, path) as string | undefined;
  setAt(draft, path, to);
  if (from === undefined || to === undefined) return;
  if (listNodes(draft).some(({ node }) => node.type === 'claim' && node.name === from)) return;
  const { trees, decisions, situations, checks, editor } = draft;
  rewrite([trees, decisions, situations, checks, editor?.parked], (text) =>
    withClaimRenamed(text, from, to),
  );
}
