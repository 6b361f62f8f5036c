/** Writes the project to a file that the designer chooses. */
import { produce } from 'immer';
import { mapKeys, omitBy, unique, zip } from 'remeda';
import { exportPathsOf, withExportMoved } from '../../../../schemas/export/paths.js';
import { writeProject } from '../../../../schemas/files/write.js';
import type { Project } from '../../../../schemas/format/project.js';
import { isOnDisk, type SavedFile } from '../../../../schemas/host/host.js';
import { mapsOf, withMapsMoved } from '../../../../schemas/levels/map-paths.js';
import type { Joined } from '../../../../schemas/libraries/joined.js';
import { OWN, type SourceFile } from '../../../../schemas/libraries/source-files.js';
import { versionsOf } from '../../../core/document/history.js';
import type { Editor } from '../../../core/editor/editor.js';
import { baseName, listFiles } from '../../../core/files/names.js';
import { forgetDraftOf, type Written } from './save-over.js';

/** A copy is often an experiment, which must not replace the original's brain. */
function withoutExportOnSave(project: Project): Project {
  return produce(project, (draft: Project) => {
    if (draft.export?.onSave) delete draft.export.onSave;
  });
}

/** The paths to its libraries and maps. Its targets cover what its undo steps include. */
function pathsFromFolder({ own, files }: Joined, versions: Project[]): string[] {
  const names = [...files.values()].flatMap((file) => (file === own ? [] : file.name));
  const entries = [...(own.project.include ?? []), ...versions.flatMap(mapsOf)];
  return [...new Set([...entries, ...Object.keys(own.targets), ...names])];
}

/** Returns a function that makes any version of a file what it is once the project has moved. */
function moving(
  name: string,
  paths: Map<string, string>,
  exports: Map<string, string>,
): (file: SourceFile) => SourceFile {
  const moved = (path: string): string => paths.get(path) ?? path;
  const projects = new WeakMap<Project, Project>();
  return (file) => {
    // What included the project includes its old file.
    const targets = omitBy(file.targets, ({ path }) => path === OWN) as SourceFile['targets'];
    if (file.path !== OWN) return { ...file, name: moved(file.name), targets };
    const { project } = file;
    const { include } = project;
    if (!projects.has(project)) {
      const found = withMapsMoved(
        include ? { ...project, include: include.map(moved) } : project,
        moved,
      );
      projects.set(
        project,
        withExportMoved(found, (path) => exports.get(path) ?? path),
      );
    }
    return { path: OWN, name, project: projects.get(project)!, targets: mapKeys(targets, moved) };
  };
}

/** A download changes nothing that others use, and may be the only way left to keep an edit. */
async function downloadAll(editor: Editor, files: SourceFile[]): Promise<SavedFile[]> {
  const saved: SavedFile[] = [];
  for (const { name, project } of files) {
    const suggestedName = name.split('/').at(-1)!;
    const text = writeProject(project);
    saved.push((await editor.host.saveFile({ kind: 'project', text, suggestedName }))!);
  }
  return saved;
}

/** Edits of libraries stay unsaved, since the original project uses those files too. */
export async function saveAnew(editor: Editor): Promise<Written | null> {
  const { document, host } = editor;
  const { joined: edited, state } = document;
  const old = isOnDisk(state.file) ? state.file : undefined;
  const others = document.changedFiles.filter(({ path }) => path !== OWN);
  const project = old ? withoutExportOnSave(edited.own.project) : edited.own.project;
  const versions = [...versionsOf(state.history)].map((version) => version.project);
  const paths = pathsFromFolder(edited, versions);
  const exports = unique(versions.flatMap(exportPathsOf));
  const file = await host.saveFile({
    kind: 'project',
    text: writeProject(project),
    suggestedName: `${baseName(editor)}.switchpoint.json`,
    ...(old &&
      paths.length + exports.length > 0 && { from: { path: old.path, libraries: paths, exports } }),
  });
  if (!file) return null;
  const { libraries = paths, exports: movedExports = exports, remark: ofHost } = file;
  const joined = edited.withProjects([[OWN, project]]);
  // A download cannot be reached again, so it never takes the place of a file that can.
  if (old && !isOnDisk(file))
    return {
      joined,
      files: [joined.own, ...others],
      saved: [file, ...(await downloadAll(editor, others))],
    };

  const { path, name, revision } = file;
  if (!editor.signal.aborted && others.length === 0) await forgetDraftOf(editor, edited);
  if (project !== edited.own.project) {
    const now = document.joined.own.project;
    const next = now === edited.own.project ? project : withoutExportOnSave(now);
    document.replaceFiles(document.joined.withProjects([[OWN, next]]));
  }
  const move = moving(name, new Map(zip(paths, libraries)), new Map(zip(exports, movedExports)));
  document.rewrite((version) => version.withFiles([...version.files.values()].map(move)));
  document.markSaved([{ ...move(joined.own), revision: revision! }], { path, name, revision });
  const left = document.changedFiles.filter((each) => each.path !== OWN);
  const unsaved = left.length > 0 && `The edits of ${listFiles(editor, left)} are not saved yet.`;
  const remark = [ofHost, unsaved].filter(Boolean).join(' ');
  return { joined, files: [joined.own], saved: [file], remark };
}
