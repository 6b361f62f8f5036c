import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { exampleText } from '../support/examples.js';
import { scratchFolder } from '../support/folder.js';

/** The `Char` production of XML 1.0. */
// oxlint-disable-next-line no-control-regex -- These three are the controls that XML allows.
const XML_TEXT = /^[\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]*$/u;

const elementsIn = ({ children }) => children.filter(({ type }) => type === 'element');

async function reportOf(name) {
  const project = JSON.parse(exampleText('fighter').replace('"from": 0.4', '"from": 0.2'));
  project.checks[name] = project.checks['Attacks above 41.7%'];
  project.decisions.combat.options[0].label = name;
  const [file, out] = [join(scratchFolder(), 'f.json'), join(scratchFolder(), 'report.xml')];
  writeFileSync(file, JSON.stringify(project));
  await cli('test', file, '--junit', out);
  const xml = readFileSync(out, 'utf8');
  const { root } = parseXml(xml);
  const [suite] = elementsIn(root);
  return { xml, root, suite, last: elementsIn(suite).at(-1) };
}

test('a failure has a body, and every level has its time and counts', async () => {
  const name = '<b> & "]]>"';
  const { root, suite, last } = await reportOf(name);
  const time = expect.stringMatching(/^\d+\.\d{3}$/);
  const totals = { tests: '5', failures: '2', errors: '0', time };
  expect([root, suite]).toMatchObject([
    { name: 'testsuites', attributes: totals },
    { name: 'testsuite', attributes: totals },
  ]);
  const message = `The switch from "Take cover" to "${name}" is at 50%, outside 40% to 45%.`;
  expect(last).toMatchObject({ name: 'testcase', attributes: { name, time } });
  expect(elementsIn(last)).toMatchObject([
    { name: 'failure', attributes: { message }, text: message },
  ]);
});

test.each(['\uFFFF', '\uFFFE', '\0', '\u001b', '\ud800'])(
  '%j in a name leaves the report well formed',
  async (odd) => {
    const { xml, last } = await reportOf(`a${odd}b 守卫 😀`);
    expect(xml).toMatch(XML_TEXT);
    expect(last.attributes.name).toBe('a b 守卫 😀');
  },
);
