/** A merge can leave two things with one id. What names that id then waits for the designer's word. */
import { isArray, isPlainObject } from 'remeda';
import { repeatedId } from '../../runtime/brain/format/ids.js';
import type { Path, Problem } from '../../runtime/brain/format/problems.js';
import { objectsIn, type JsonObject } from '../../runtime/design-time/json/values.js';
import { listNodes } from '../format/node-places.js';
import { setAt, valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { placesOfOverrides } from '../variants/overrides.js';

function nodeFieldsIn(json: unknown, path: Path): Path[] {
  if (!isPlainObject(json) && !isArray(json)) return [];
  return Object.entries(json).flatMap(([name, part]) => {
    const at = [...path, isArray(json) ? Number(name) : name];
    return name === 'node' && typeof part === 'string' ? [at] : nodeFieldsIn(part, at);
  });
}

/** Those in variants are found as each variant is compiled. */
export function checkRepeatedIds(project: Project): Problem[] {
  const fields = nodeFieldsIn(project.checks, ['checks']);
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
