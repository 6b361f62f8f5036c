import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { raw, scripted, task, tres } from '../support/limboai.js';
import { expect, test } from './fixtures.js';

test('a task whose script is missing has arguments that can be changed', async ({
  editor,
  folder,
}) => {
  const path = join(folder, 'bat.tres');
  const swoop = scripted('Action', 'swoop', { height: 3, drift: raw('Vector2(1, 2)') });
  const again = scripted('Action', 'swoop', { custom_name: 'Again' });
  writeFileSync(path, tres(task('Sequence', {}, swoop, again)));
  await editor.answerFileDialog(path);
  await editor.button('Import…').click();
  await editor.button('OK').click();
  await editor.node('Swoop').click();
  await editor.type('height', '7');
  await expect(editor.node('Swoop')).toContainText('height 7');
  await editor.button('Play').click();
  await editor.expectDoing('Again');
});
