/** What an export will write, as the host finds by trying it without writing. */
import { useEffect, useState, type ReactElement } from 'react';
import { ENGINES, type ExportReport } from '../../../../schemas/export/engines.js';
import { stubPath } from '../../../../schemas/export/files.js';
import type { ExportSettings } from '../../../../schemas/format/export.js';
import { isInFolder } from '../../../../schemas/host/site.js';
import { useDocument, useEditor, useProject } from '../../../core/editor/hooks.js';
import { exportThroughHost } from '../documents/write-export.js';

const TYPING_MS = 200;

interface Preview {
  report?: ExportReport;
  error?: unknown;
}

/** The last answer stays while the next is on its way, so that the list does not flicker. */
export function usePreview(settings: ExportSettings): Preview {
  const [editor, project, file] = [useEditor(), useProject(), useDocument((state) => state.file)];
  const [preview, setPreview] = useState<Preview & { of?: ExportSettings }>({});
  const [first] = useState(settings);
  useEffect(() => {
    if (!settings.game) return undefined;
    let isWanted = true;
    const show = (found: Preview): void => {
      if (isWanted) setPreview({ ...found, of: settings });
    };
    const timer = setTimeout(
      () => {
        exportThroughHost(editor, project, settings, file, { isPreview: true }).then(
          (report) => show({ report }),
          (error: unknown) => show({ error }),
        );
      },
      settings === first ? 0 : TYPING_MS,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [editor, project, settings, first, file]);
  if (!settings.game || preview.of?.engine !== settings.engine) return {};
  return preview.of === settings ? preview : { report: preview.report };
}

const RUNTIME_STATES = {
  new: 'new',
  updated: 'will be updated',
  current: 'up to date',
  held: 'left as it is',
};

function linesOf(settings: ExportSettings, report?: ExportReport): [path: string, what: string][] {
  const { engine, game, runtime, file, typescript, csharp, gdscript } = settings;
  const line = (path: string | undefined, what: string): [string, string][] =>
    path === undefined ? [] : [[path, report?.added.includes(path) ? `${what}, new` : what]];
  const state = report?.runtime?.state;
  const stubs = report?.stubs ?? (game === undefined && gdscript ? [stubPath(gdscript)] : []);
  const lines = [
    ...line(file, 'The brain'),
    ...[typescript, csharp, gdscript].flatMap((path) => line(path, 'Its names, for code')),
    ...stubs.flatMap((path) =>
      line(path, `The NPC's script, ${report ? 'to fill in' : 'the first time'}`),
    ),
  ];
  if (!engine || game === undefined || runtime === false || state === 'supplied') return lines;
  const { runtime: name, runtimeFolder } = ENGINES[engine];
  return [
    ...lines,
    [`${runtimeFolder}/`, `The ${name}${state ? `, ${RUNTIME_STATES[state]}` : ''}`],
  ];
}

export function FileList({
  settings,
  report,
}: {
  settings: ExportSettings;
  report?: ExportReport;
}): ReactElement {
  const isSaved = isInFolder(useDocument((state) => state.file));
  const isInGame = settings.game !== undefined;
  const title = isInGame
    ? "It writes, in the game's folder"
    : isSaved
      ? "It writes, from the project's folder"
      : 'It writes';
  const runtime = settings.runtime === false ? undefined : report?.runtime;
  return (
    <div className="export-files">
      <h3 className="caption">{title}</h3>
      <ul aria-label="Files">
        {linesOf(settings, report).map(([path, what], index) => (
          <li key={index}>
            <span>{isInGame || isSaved ? path : path.split('/').at(-1)}</span>
            <span>{what}</span>
          </li>
        ))}
      </ul>
      {runtime?.remark && (
        <p className={runtime.state === 'held' ? 'field-error warning' : undefined}>
          {runtime.remark}
        </p>
      )}
    </div>
  );
}
