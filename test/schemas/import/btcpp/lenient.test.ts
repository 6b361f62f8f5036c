import { expect, test } from 'vitest';
import { readXml } from '../../../../schemas/import/btcpp/files/xml.js';
import { refusal } from '../../../support/imports.js';

const read = (text) => readXml({ path: 'in.xml', text });

test.each([
  ['a < 1 && b > 2', 'a < 1 && b > 2'],
  ['a &lt; 1 &amp;&amp; &#x62;&#99; &nbsp;', 'a < 1 && bc &nbsp;'],
  ['a := 1;\r\n\tb := 2', 'a := 1;\n\tb := 2'],
  ["<!-- it's -->", "<!-- it's -->"],
])('an attribute written %j is read as BehaviorTree.CPP reads it', (written, meant) => {
  expect(read(`<A other='"' code="${written}"/>`).attributes.get('code')).toBe(meant);
});

test('a comment may hold dashes and markup, and text may hold a lone quote', () => {
  const root = read('<A>x="<!---- <B c=" ----><C/><![CDATA[<D e="&">]]></A>');
  expect(root.children).toMatchObject([{ tag: 'C', comments: ['-- <B c=" --'] }]);
  expect(root.text).toBe('x="<D e="&">');
});

test('an error after emoji and Windows line endings is placed exactly', async () => {
  expect(await refusal('<root a="😀😀😀">\r\n\r\n <A></B></root>')).toBe(
    'in.txt:3:5: This is not valid XML. Missing end tag for element A.',
  );
});
