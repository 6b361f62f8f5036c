/** Questions about where a project uses its names. */
import type { Path } from '../../runtime/brain/format/problems.js';
import type { NamedSection } from '../format/names.js';
import type { Project } from '../format/project.js';
import { isMentionOf, nameKey, type Mention, type Name } from './mention.js';
import { namesOf } from './table.js';

/** Names that are not declared are listed too. */
export function findUses(project: Project): Mention[] {
  return namesOf(project).uses;
}

export function usesOf(project: Project, scope: Path, name: string): Mention[] {
  return findUses(project).filter((use) => isMentionOf(use, scope, name));
}

/** The section of the project that declares the name, if it stands directly in one. */
export function sectionOf({
  scope: [first, ...rest],
}: Pick<Name, 'scope'>): NamedSection | undefined {
  return rest.length === 0 && first !== 'nodes' && first !== 'claims'
    ? (first as NamedSection)
    : undefined;
}

export function isParameterOf({ scope }: Name, tree: string): boolean {
  return scope.length === 3 && scope[0] === 'trees' && scope[1] === tree;
}

/** The `nameKey` of all that it declares. */
export function declaredIn(project: Project): Set<string> {
  return new Set(namesOf(project).declarations.map(nameKey));
}
