/** The files of one export. */
import { writeProject } from '../files/write.js';
import type { ExportSettings } from '../format/export.js';
import type { Project } from '../format/project.js';
import { csharpBindings } from './bindings/csharp.js';
import { typescriptBindings } from './bindings/typescript.js';
import { exportBrain } from './resolve.js';

export const EXPORT_KINDS = { file: 'brain', typescript: 'typescript', csharp: 'csharp' } as const;
export type ExportField = keyof typeof EXPORT_KINDS;

export interface ExportedFile {
  kind: (typeof EXPORT_KINDS)[ExportField];
  path: string;
  text: string;
}

const WRITERS = { file: writeProject, typescript: typescriptBindings, csharp: csharpBindings };

/** One for each path that the settings give. */
export function exportedFiles(project: Project, settings: ExportSettings): ExportedFile[] {
  const paths = [settings.file, settings.typescript, settings.csharp].filter(
    (path) => path !== undefined,
  );
  if (new Set(paths).size < paths.length)
    throw new Error('The brain and its bindings each need a file of their own.');
  const brain = exportBrain(project, settings);
  return (Object.keys(EXPORT_KINDS) as ExportField[]).flatMap((field) => {
    const path = settings[field];
    return path === undefined
      ? []
      : { kind: EXPORT_KINDS[field], path, text: WRITERS[field](brain) };
  });
}
