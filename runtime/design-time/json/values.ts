/** Plain JSON, for all that games do not ship. */
import { isObjectType, isPlainObject } from 'remeda';

export type JsonObject = Record<string, unknown>;

/** Unlike `structuredClone`, it drops what is undefined and reads through an immer draft. */
export const copyJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** The objects in a list or a map; none if it is neither. */
export function objectsIn(container: unknown): JsonObject[] {
  return isObjectType(container) ? Object.values(container).filter(isPlainObject) : [];
}
