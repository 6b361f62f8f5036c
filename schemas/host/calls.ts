import { z } from 'zod';
import { EXPORT_KINDS } from '../export/files.js';
import { ENGINE_TITLES, type Engine } from '../format/export.js';
import { draftIdSchema, draftSchema } from './draft.js';
import { FILE_KINDS, type Host, type HostMethod } from './host.js';
import { editorMessageSchema, linkSettingsSchema } from './link.js';

const menuCommand = z.strictObject({
  id: z.string(),
  title: z.string(),
  shortcut: z.string().optional(),
  isEnabled: z.boolean(),
  isChecked: z.boolean().optional(),
});

const exportTarget = { kind: z.enum(Object.values(EXPORT_KINDS)), path: z.string() };

const game = z.strictObject({
  engine: z.enum(Object.keys(ENGINE_TITLES) as Engine[]),
  folder: z.string(),
  withRuntime: z.boolean(),
});

/** The argument of every call that the editor's page may make. Anything else is refused. */
export const HOST_ARGUMENTS: { [Method in HostMethod]: z.ZodType<Parameters<Host[Method]>[0]> } = {
  initialFile: z.undefined(),
  recentFiles: z.undefined(),
  openFile: z.strictObject({ path: z.string().optional() }),
  saveFile: z.strictObject({
    kind: z.enum(Object.keys(FILE_KINDS) as (keyof typeof FILE_KINDS)[]),
    text: z.string(),
    suggestedName: z.string(),
    from: z
      .strictObject({
        path: z.string(),
        libraries: z.array(z.string()),
        exports: z.array(z.string()).optional(),
      })
      .optional(),
  }),
  chooseExport: z.strictObject({
    project: z.string(),
    game: z.string().optional(),
    ...exportTarget,
  }),
  chooseGame: z.strictObject({ project: z.string().optional() }),
  writeExports: z.strictObject({
    project: z.string().optional(),
    game: game.optional(),
    files: z.array(
      z.strictObject({ ...exportTarget, text: z.string(), stub: z.string().optional() }),
    ),
    isPreview: z.boolean().optional(),
    mayReplace: z.boolean().optional(),
  }),
  saveProjects: z.array(
    z.strictObject({
      path: z.string(),
      text: z.string(),
      revision: z.string(),
      isTheirs: z.boolean().optional(),
    }),
  ),
  readLibrary: z.strictObject({ project: z.string(), from: z.string(), entry: z.string() }),
  findProjects: z.string(),
  createLibrary: z.strictObject({ project: z.string(), entry: z.string() }),
  chooseLibrary: z.string(),
  readMap: z.strictObject({ project: z.string(), from: z.string().optional(), entry: z.string() }),
  findMaps: z.string(),
  chooseMap: z.string(),
  openProject: z.string(),
  rereadProject: z.string(),
  revisionsOnDisk: z.array(z.string()),
  listBackups: z.string(),
  readBackup: z.strictObject({ path: z.string(), time: z.int() }),
  keepBackup: z.strictObject({ path: z.string(), text: z.string() }),
  keepDraft: draftSchema,
  discardDraft: draftIdSchema,
  abandonedDrafts: z.undefined(),
  startLink: linkSettingsSchema,
  stopLink: z.undefined(),
  readLink: z.undefined(),
  sendToGame: z.strictObject({ game: z.number(), message: editorMessageSchema }),
  pickImport: z.strictObject({ isFolder: z.boolean() }),
  pickSheet: z.undefined(),
  readInclude: z.strictObject({ path: z.string(), from: z.string() }),
  askAboutUnsaved: z.strictObject({ name: z.string() }),
  readClipboard: z.undefined(),
  writeClipboard: z.string(),
  setWindowState: z.strictObject({
    title: z.string(),
    hasUnsavedChanges: z.boolean(),
    theme: z.enum(['dark', 'light']),
  }),
  setMenus: z.array(z.strictObject({ title: z.string(), groups: z.array(z.array(menuCommand)) })),
  closeWindow: z.undefined(),
};
