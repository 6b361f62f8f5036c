/** The system's error codes, in words for a designer. */
import { messageOf } from '../../runtime/brain/format/problems.js';

const READ_ONLY = 'It is read-only, or you lack permission. Under Perforce, check it out first.';
const FILE_TROUBLES: Record<string, string> = {
  EACCES: READ_ONLY,
  EPERM: READ_ONLY,
  EISDIR: 'It is a folder.',
  ENOTDIR: 'Part of its path is not a folder.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your share of the disk is full.',
  EFBIG: 'The disk has no room for a file this large.',
  EBUSY: 'Another program has it open.',
  ELOOP: 'It is a link that leads back to itself.',
  EROFS: 'The disk is read-only.',
};

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

export function fileTrouble(error: unknown, whenMissing: string): string {
  return errorCode(error) === 'ENOENT'
    ? whenMissing
    : (FILE_TROUBLES[errorCode(error)] ?? messageOf(error));
}

export function portTrouble(error: unknown, port: number): string {
  return `Port ${port} ${errorCode(error) === 'EADDRINUSE' ? 'is in use' : 'cannot be used'}.`;
}
