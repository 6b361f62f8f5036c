import { createScanner } from 'jsonc-parser';
import type { ProjectBuilder } from './builder.js';
import type { SourceFile } from './source.js';
import type { Sources } from './sources.js';

/** How a file starts. `godot` is a .tres or .tscn file. */
export type Language = 'xml' | 'json' | 'godot' | 'text';

export function languageOf({ text }: SourceFile): Language {
  if (/^(\s|;.*[\r\n])*\[gd_(scene|resource)\b/.test(text)) return 'godot';
  // It passes over spaces and comments.
  const scanner = createScanner(text, true);
  scanner.scan();
  const start = text.slice(scanner.getTokenOffset()).trimStart();
  if (start.startsWith('<')) return 'xml';
  return /^[[{]/.test(start) ? 'json' : 'text';
}

/** Reads one tool's trees. */
export interface Importer {
  /** It is asked about all that a folder holds, so it must turn down what merely looks alike. */
  recognises(file: SourceFile, language: Language): boolean;
  /** Gets all of its tool's files at once. One that was found in a folder may hold no tree. */
  read(files: SourceFile[], sources: Sources, builder: ProjectBuilder): Promise<void> | void;
}
