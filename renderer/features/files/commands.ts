import { isOnDisk } from '../../../schemas/host/host.js';
import { always, hasProject, type Command } from '../../core/editor/command.js';
import { SHEET_COMMANDS } from '../tuning/index.js';
import { chooseBackup } from './documents/backups.js';
import { closeProject } from './documents/close.js';
import { browseFolder } from './documents/folders.js';
import { importFiles, openFile } from './documents/open.js';
import { recoverWork } from './documents/recovery.js';
import { save, saveAs } from './documents/save.js';
import { exportProject } from './export/ExportDialog.js';
import { chooseStarter } from './new/NewDialog.js';

export const FILE_COMMANDS: Command[][] = [
  [
    {
      id: 'file.new',
      title: 'New project',
      shortcuts: ['Mod+N'],
      isAvailable: always,
      run: ({ workbench }) => chooseStarter(workbench),
    },
    {
      id: 'file.open',
      title: 'Open…',
      shortcuts: ['Mod+O'],
      isAvailable: always,
      run: ({ workbench }) => openFile(workbench),
    },
    {
      id: 'file.openFolder',
      title: 'Open a folder…',
      isOffered: ({ host }) => host.folders !== undefined,
      isAvailable: always,
      run: ({ workbench }) => browseFolder(workbench, (path) => openFile(workbench, path)),
    },
    {
      id: 'file.import',
      title: 'Import…',
      isAvailable: always,
      run: ({ workbench }) => importFiles(workbench, false),
    },
    {
      id: 'file.importFolder',
      title: 'Import a folder…',
      isAvailable: always,
      run: ({ workbench }) => importFiles(workbench, true),
    },
  ],
  [
    { id: 'file.save', title: 'Save', shortcuts: ['Mod+S'], isAvailable: hasProject, run: save },
    {
      id: 'file.saveAs',
      title: 'Save as…',
      shortcuts: ['Mod+Shift+S'],
      isAvailable: hasProject,
      run: saveAs,
    },
    {
      id: 'file.export',
      title: 'Export brain…',
      shortcuts: ['Mod+E'],
      isAvailable: hasProject,
      run: exportProject,
    },
  ],
  SHEET_COMMANDS,
  [
    {
      id: 'file.backups',
      title: 'Go back to a backup…',
      isAvailable: (editor) => isOnDisk(editor.document.state.file),
      run: chooseBackup,
    },
    {
      id: 'file.recover',
      title: 'Recover unsaved work…',
      isAvailable: always,
      run: ({ workbench }) => recoverWork(workbench),
    },
  ],
  [{ id: 'file.close', title: 'Close project', isAvailable: hasProject, run: closeProject }],
];
