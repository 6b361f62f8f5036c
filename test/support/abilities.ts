/** What a test may need that not every system gives. */
import { chmodSync, mkdtempSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function works(attempt) {
  const folder = mkdtempSync(join(tmpdir(), 'switchpoint-'));
  try {
    writeFileSync(join(folder, 'file'), '');
    return attempt(join(folder, 'file'));
  } catch {
    return false;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Windows allows it only to an administrator, or in Developer Mode. */
export const CAN_LINK = works((file) => (symlinkSync(file, `${file}.link`), true));

/** Windows keeps only whether a file is read-only. */
export const HAS_UNIX_MODES = works(
  (file) => (chmodSync(file, 0o640), (statSync(file).mode & 0o777) === 0o640),
);
