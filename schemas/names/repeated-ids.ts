/** A merge can leave two things with one id. What names that id then waits for the designer's word. */
import { isArray } from 'remeda';
import { PROJECT_FORMAT } from '../../runtime/brain/format/definition.js';
import { repeatedId } from '../../runtime/brain/format/ids.js';
import type { Path, Problem } from '../../runtime/brain/format/problems.js';
import { objectsIn, type JsonObject } from '../../runtime/design-time/json/values.js';
import { listNodes } from '../format/node-places.js';
import { setAt, valueAt } from '../format/paths.js';
import { FILE_SCHEMAS, type Project } from '../format/project.js';
import { placesOfOverrides } from '../variants/overrides.js';
import { namesIn } from './table.js';

/** Those in variants are found as each variant is compiled. */
export function checkRepeatedIds(project: Project): Problem[] {
  const { uses } = namesIn({ checks: project.checks }, FILE_SCHEMAS[PROJECT_FORMAT], project);
  const fields = uses.filter(({ scope }) => scope.at(-1) === 'nodes').map(({ path }) => path);
  const nodes = fields.length > 0 ? listNodes(project) : [];
  const repeated = new Set<unknown>(nodes.map(({ node }) => repeatedId({ id: node.id })));
  return fields
    .filter((path) => repeated.has(valueAt(project, path)))
    .map((path) => ({
      severity: 'error',
      message: `More than one node has the id "${String(valueAt(project, path))}", so it is not clear which this check means.`,
      path,
    }));
}

/** The nodes, or the items of the one list, among which a variant or a check names something. */
function rivalsAt(project: Project, path: Path): Path[] {
  if (path[0] === 'checks' || (path[2] === 'nodes' && path.length === 4))
    return listNodes(project).map((place) => place.path);
  const toList = {};
  setAt(toList, path.slice(2, -1), 0);
  const [list = []] = placesOfOverrides(project)(toList);
  const items = valueAt(project, list);
  return isArray(items) ? items.map((_, index) => [...list, index]) : [];
}

/** The places of all that had the id which is named at a path, if more than one did. */
export function holdersOfId(project: Project, path: Path): { id: string; holders: Path[] } {
  const id = String(path[0] === 'checks' ? valueAt(project, path) : path.at(-1));
  const itemAt = (at: Path): JsonObject => objectsIn([valueAt(project, at)])[0] ?? {};
  const holders = rivalsAt(project, path).filter((at) =>
    [itemAt(at).id, repeatedId(itemAt(at))].includes(id),
  );
  return { id, holders: holders.some((at) => repeatedId(itemAt(at))) ? holders : [] };
}
