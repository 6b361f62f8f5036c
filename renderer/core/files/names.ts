import type { LocatedProblem } from '../../../schemas/files/locate.js';
import { useDocument, type DocumentState } from '../document/document.js';

export function documentName({ file, history }: DocumentState): string {
  return file?.name ?? history.present.name ?? 'Untitled';
}

export function baseName(): string {
  const { file, history } = useDocument.getState();
  const fromName = history.present.name?.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  return file?.name.replace(/(\.switchpoint)?\.json$/i, '') || fromName || 'untitled';
}

export function describeInText({ line, column, message }: LocatedProblem): string {
  return `Line ${line}, column ${column}: ${message}`;
}

export function describeTime(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}
