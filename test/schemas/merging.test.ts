import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeProject } from '../../schemas/files/write.js';
import { indexNodes } from '../../schemas/format/node-places.js';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';
import { scratchFolder } from '../support/folder.js';

const EDITS = {
  relabels: ({ node }) => (node.label = 'Changed'),
  disables: ({ node }) => (node.disabled = true),
  'adds to': ({ node }) =>
    node.children
      ? node.children.push({ id: `${node.id}2`, type: 'wait', seconds: 1 })
      : (node.note = 'More'),
};
const PAIRS = [
  ['fighter', 'attack', 'cover'],
  ['fighter', 'combat', 'patrol'],
  ['guard', 'fight', 'investigate'],
  ['guard', 'search', 'forget'],
];
const cases = PAIRS.flatMap(([name, first, second]) =>
  Object.keys(EDITS).flatMap((mine) =>
    Object.keys(EDITS).map((theirs) => [name, mine, first, theirs, second]),
  ),
);

test.each(cases)(
  'in %s, one %s %s and another %s %s, and git merges both',
  (name, mine, first, theirs, second) => {
    const change = (project, kind, id) =>
      edited(project, (draft) => EDITS[kind](indexNodes(draft).get(id)));
    const base = example(name);
    const folder = scratchFolder();
    const paths = [change(base, mine, first), base, change(base, theirs, second)].map(
      (project, index) => {
        writeFileSync(join(folder, `${index}`), writeProject(project));
        return join(folder, `${index}`);
      },
    );
    expect(
      spawnSync('git', ['merge-file', '--stdout', ...paths], { encoding: 'utf8' }),
    ).toMatchObject({
      status: 0,
      stdout: writeProject(change(change(base, mine, first), theirs, second)),
    });
  },
);
