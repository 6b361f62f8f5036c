import type { Part } from './part.js';
import type { NodeReader } from './reader.js';

export interface BuiltIn {
  /** The fewest and the most children that it takes. */
  holds: [number, number];
  /** Throws an OddPort if a port is missing or wrong. */
  read: (reader: NodeReader, children: Part[]) => Part;
}

export const decorator = (read: (reader: NodeReader, child: Part) => Part): BuiltIn => ({
  holds: [1, 1],
  read: (reader, [child]) => read(reader, child!),
});
