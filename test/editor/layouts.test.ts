import { describe, expect, test } from 'vitest';
import { PANEL_IDS } from '../../renderer/core/editor/panels.js';
import {
  completed,
  heightShare,
  keeping,
  panelsOf,
  sizeOfAll,
  split,
  withHeightShare,
} from '../../renderer/shell/layouts/arrangement.js';
import { fromGrid, toGrid } from '../../renderer/shell/layouts/grid.js';
import { FIXED_PANELS, LAYOUT_IDS, LAYOUTS } from '../../renderer/shell/layouts/layouts.js';

const tabs = (size, ...ids) => ({ size, tabs: ids });
const row = (size, ...parts) => split('row', size, parts);
const column = (size, ...parts) => split('column', size, parts);
const isFixed = (id) => FIXED_PANELS.includes(id);

/** With sizes in percent. */
function drawn(part) {
  if (part.tabs) return part.tabs.join('+');
  const percent = ({ size }) => Math.round((100 * size) / sizeOfAll(part.parts));
  return `${part.direction}(${part.parts.map((each) => `${drawn(each)} ${percent(each)}`).join(', ')})`;
}

describe.each(LAYOUT_IDS)('the %s layout', (id) => {
  const whole = LAYOUTS[id].arrange(1280);

  test('has one place for every panel', () => {
    expect(panelsOf(whole).toSorted()).toEqual(PANEL_IDS.toSorted());
  });

  test('comes back from the grid, with its closed panels where they were', () => {
    const shown = fromGrid({ grid: toGrid(keeping(whole, isFixed), 12_800, 7200) });
    expect(panelsOf(shown)).toHaveLength(8);
    expect(drawn(completed(shown, whole))).toBe(drawn(whole));
  });
});

describe('a closed panel that stood alone', () => {
  const before = row(
    1,
    tabs(10, 'project'),
    tabs(20, 'json'),
    column(70, tabs(50, 'tree'), row(50, tabs(60, 'scores'), tabs(40, 'map', 'table'))),
  );
  const shown = keeping(before, isFixed);

  test('lends its room to the neighbour that is no side bar, and takes it back', () => {
    expect(drawn(shown)).toBe('row(project 10, column(tree 50, scores 50) 90)');
    expect(drawn(completed(shown, before))).toBe(drawn(before));
  });

  test('stays by that neighbour when the others are moved', () => {
    const moved = row(1, tabs(50, 'scores'), tabs(50, 'tree', 'project'));
    expect(drawn(keeping(completed(moved, before), isFixed))).toBe(drawn(moved));
    expect(drawn(completed(moved, before))).toBe(
      'row(json 7, scores 23, map+table 20, tree+project 50)',
    );
  });
});

test('a closed tab stays with most of its group when one of them leaves', () => {
  const before = row(1, tabs(1, 'tree', 'json', 'scores', 'sandbox'), tabs(1, 'why'));
  const moved = row(1, tabs(1, 'scores', 'sandbox'), tabs(1, 'why', 'tree'));
  expect(drawn(completed(moved, before))).toBe('row(json+scores+sandbox 50, why+tree 50)');
});

test("a group's height is set within its column, and one in a row has none", () => {
  const whole = row(1, tabs(1, 'why'), column(1, tabs(1, 'tree'), tabs(1, 'scores')));
  expect(heightShare(withHeightShare(whole, 'scores', 0.2), 'scores')).toBeCloseTo(0.2);
  expect(heightShare(whole, 'why')).toBeUndefined();
});

describe('a stored grid', () => {
  const leaf = (...views) => ({ size: 10, data: { views } });
  const stored = (...data) => ({ grid: { orientation: 'VERTICAL', root: { size: 10, data } } });

  test('loses the panels that do not exist, and its empty groups', () => {
    const grid = stored(
      leaf('tree', 'gone'),
      leaf('gone too'),
      leaf(),
      { size: 5, data: [] },
      leaf('why'),
    );
    expect(panelsOf(fromGrid(grid))).toEqual(['tree', 'why']);
    expect(fromGrid(grid).direction).toBe('column');
  });

  test.each([
    [null],
    [{}],
    [stored()],
    [stored(leaf('tree'), leaf('tree'))],
    [stored({ size: -1 })],
  ])('is refused if it is %j', (grid) => expect(fromGrid(grid)).toBeUndefined());
});
