/** The paths of an export that start from the project's folder, and change when the project moves. */
import type { ExportSettings } from '../format/export.js';
import type { Project } from '../format/project.js';

const FILES = ['file', 'typescript', 'csharp', 'gdscript'] as const;

/** In a game, the files' paths start from its folder. A bare name stays beside the project. */
function fieldsOf(settings: ExportSettings): ('game' | (typeof FILES)[number])[] {
  return settings.game ? ['game'] : FILES.filter((field) => /[/\\]/.test(settings[field] ?? ''));
}

export function exportPathsOf({ export: settings = {} }: Project): string[] {
  return fieldsOf(settings).map((field) => settings[field]!);
}

export function withExportMoved(project: Project, moved: (path: string) => string): Project {
  if (exportPathsOf(project).every((path) => moved(path) === path)) return project;
  const settings = { ...project.export };
  for (const field of fieldsOf(settings)) settings[field] = moved(settings[field]!);
  return { ...project, export: settings };
}
