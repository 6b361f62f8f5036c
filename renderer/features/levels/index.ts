/** Importing a Tiled or LDtk level into a scene. */
import { own } from '../../../runtime/brain/format/own.js';
import { hasProject, type Command } from '../../core/editor/command.js';
import type { Editor } from '../../core/editor/editor.js';
import type { Feature } from '../../core/editor/feature.js';
import type * as Actions from './actions.js';

/** The readers are loaded when they are first needed. */
const actions = (): Promise<typeof Actions> => import('./actions.js');

function importedScene({ view, project }: Editor): string | undefined {
  const name = view.shownName('scenes');
  return name !== undefined && own(project.scenes, name)?.source ? name : undefined;
}

function onImported(id: string, title: string, action: 'importAgain' | 'changeChoices'): Command {
  return {
    id,
    title,
    isAvailable: (editor) => importedScene(editor) !== undefined,
    async run(editor) {
      const name = importedScene(editor)!;
      await (await actions())[action](editor, name);
    },
  };
}

export const LEVELS: Feature = {
  menus: {
    Scene: [
      [
        {
          id: 'level.import',
          title: 'Import a level…',
          isAvailable: hasProject,
          run: async (editor) => (await actions()).importNew(editor),
        },
        onImported('level.again', 'Import the level again', 'importAgain'),
        onImported('level.choices', 'Change what is imported…', 'changeChoices'),
      ],
    ],
  },
};
