import { expect, test } from 'vitest';
import { derive } from '../../renderer/core/document/derived.js';
import { layOut } from '../../renderer/features/trees/layout/index.js';
import { blocksOf } from '../../renderer/features/trees/overview/blocks.js';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';

const broken = edited(example('fighter'), (draft) => {
  draft.trees.main.root.children[0].children[2].action = 'hael';
});

function marked(folded) {
  const blocks = blocksOf(derive(broken), layOut(broken, 'main', folded), folded);
  return blocks.filter(({ problem }) => problem === 'error').map(({ place }) => place.id);
}

test('from afar, a folded branch is marked with the errors that it hides', () => {
  expect(marked(new Set())).toEqual(['heal']);
  expect(marked(new Set(['combat']))).toEqual(['combat']);
});
