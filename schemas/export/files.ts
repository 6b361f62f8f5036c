/** The files of one export. */
import { writeProject } from '../files/write.js';
import type { ExportSettings } from '../format/export.js';
import type { Project } from '../format/project.js';
import { csharpBindings } from './bindings/csharp.js';
import { gdscriptBindings, gdscriptStub } from './bindings/gdscript.js';
import { refuseSharedMethods } from './bindings/gdscript-methods.js';
import { typescriptBindings } from './bindings/typescript.js';
import { exportBrain } from './resolve.js';

export const EXPORT_KINDS = {
  file: 'brain',
  typescript: 'typescript',
  csharp: 'csharp',
  gdscript: 'gdscript',
} as const;
export type ExportField = keyof typeof EXPORT_KINDS;

export interface ExportedFile {
  kind: (typeof EXPORT_KINDS)[ExportField];
  path: string;
  text: string;
  /** The start of an NPC's script. It goes beside this file, when this is first written. */
  stub?: string;
}

const WRITERS = {
  file: writeProject,
  typescript: typescriptBindings,
  csharp: csharpBindings,
  gdscript: gdscriptBindings,
};

/** The stub of `guard_brain.gd` is `guard_npc.gd`. */
export function stubPath(constants: string): string {
  return constants.replace(/([._]brain)?(\.gd)?$/, '_npc.gd');
}

/** One for each path that the settings give. */
export function exportedFiles(project: Project, settings: ExportSettings): ExportedFile[] {
  const fields = (Object.keys(EXPORT_KINDS) as ExportField[]).filter(
    (field) => settings[field] !== undefined,
  );
  if (new Set(fields.map((field) => settings[field])).size < fields.length)
    throw new Error('The brain and its bindings each need a file of their own.');
  const brain = exportBrain(project, settings);
  if (settings.engine === 'godot' || fields.includes('gdscript')) refuseSharedMethods(brain);
  return fields.map((field) => ({
    kind: EXPORT_KINDS[field],
    path: settings[field]!,
    text: WRITERS[field](brain),
    ...(field === 'gdscript' && { stub: gdscriptStub(brain) }),
  }));
}
