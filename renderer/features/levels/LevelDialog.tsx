import { Dialog } from 'radix-ui';
import { useMemo, useState, type ReactElement } from 'react';
import { own } from '../../../runtime/brain/format/own.js';
import { messageOf } from '../../../runtime/brain/format/problems.js';
import type { SceneDefinition } from '../../../runtime/design-time/sandbox/format/scene.js';
import type { Project } from '../../../schemas/format/project.js';
import { SCENE_FIELDS, VIEW_TITLES } from '../../../schemas/format/scenes.js';
import { baseName } from '../../../schemas/import/common/source.js';
import type { Level } from '../../../schemas/levels/model/level.js';
import { counted } from '../../../schemas/levels/model/limits.js';
import {
  describeImport,
  importLevel,
  ownWallsOf,
  type Choices,
  type Imported,
} from '../../../schemas/levels/scene/index.js';
import { namesakesOf } from '../../../schemas/levels/scene/roles.js';
import { namesFor, partsOf, suggestLayers } from '../../../schemas/levels/scene/layers.js';
import { useEditor, useProject } from '../../core/editor/hooks.js';
import { humanize, nameRefusal } from '../../core/edits/names.js';
import { Row } from '../../core/forms/Layout.js';
import { useDialog } from '../../ui/dialogs.js';
import { notify } from '../../ui/notices.js';
import { Select } from '../../ui/Select.js';
import { TickBox } from '../../ui/TickBox.js';
import { applyScene } from './apply.js';
import { LayerList, ObjectList } from './ChoiceLists.js';
import { LevelPreview } from './LevelPreview.js';
import { describeFailure, loadLevel } from './maps.js';
import './levels.css';

export interface Start {
  file: string;
  level: Level;
  /** Without it, a new one. */
  scene?: string;
  /** What the scene remembers and the map no longer has. */
  gone?: string[];
}

function freeSceneName({ scenes = {} }: Project, file: string, level: Level): string {
  const wanted = level.name?.split('/').at(-1) ?? baseName(file).replace(/\.[^.]*$/, '');
  const stem = nameRefusal(wanted, []) ? `level ${wanted}` : wanted;
  let name = stem;
  for (let serial = 2; nameRefusal(name, Object.keys(scenes)); serial++) name = `${stem} ${serial}`;
  return name;
}

export function LevelDialog(start: Start): ReactElement {
  const { file, gone = [] } = start;
  const [editor, project] = [useEditor(), useProject()];
  const sceneOf = (name?: string): SceneDefinition | undefined =>
    name === undefined ? undefined : own(project.scenes, name);
  const [level, setLevel] = useState(start.level);
  const [into, setInto] = useState(start.scene);
  const [typedName, setTypedName] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const [choices, setChoices] = useState((): Choices => {
    const { source, view } = sceneOf(start.scene) ?? {};
    const objects = source ? source.objects : namesakesOf(start.level, project);
    return { file, layers: source?.layers, objects, view };
  });
  const change = (changes: Partial<Choices>): void => setChoices({ ...choices, ...changes });

  const newName = typedName ?? freeSceneName(project, file, level);
  const refusal =
    into === undefined ? nameRefusal(newName.trim(), Object.keys(project.scenes ?? {})) : undefined;
  const solid = useMemo(
    () => partsOf(level, choices.layers ?? suggestLayers(level)),
    [level, choices.layers],
  );
  const imported = useMemo((): Imported | string => {
    try {
      return importLevel(project, into, level, { ...choices, layers: namesFor(level, solid) });
    } catch (error) {
      return messageOf(error);
    }
  }, [project, into, level, choices, solid]);
  const result = typeof imported === 'string' ? undefined : imported;

  function chooseScene(name: string | undefined): void {
    const { source, view } = sceneOf(name) ?? {};
    const remembered = source?.file === file && { layers: source.layers, objects: source.objects };
    setInto(name);
    change({ removesOwnWalls: false, ...(name !== undefined && { view, ...remembered }) });
  }
  async function chooseLevel(name: string | undefined): Promise<void> {
    try {
      setLevel(await loadLevel(editor, file, { level: name }));
      setFailure(undefined);
    } catch (error) {
      setFailure(describeFailure(error));
    }
  }
  function submit({ scene }: Imported): void {
    useDialog.getState().open?.answer(undefined);
    applyScene(editor, into ?? newName.trim(), scene);
    notify(`Imported ${describeImport(scene)}.`);
  }
  const ownWalls = ownWallsOf(sceneOf(into)).length;
  const titled = (names: string[]): Record<string, string> =>
    Object.fromEntries(names.map((name) => [name, humanize(name)]));

  return (
    <form
      className="level-dialog"
      onSubmit={(event) => {
        event.preventDefault();
        if (result && !refusal) submit(result);
      }}
    >
      <LevelPreview {...{ level, solid }} imported={result} />
      <div className="level-choices">
        {level.levels.length > 1 && (
          <Row label="Level">
            <Select
              label="Level"
              value={level.name}
              choices={titled(level.levels)}
              onChange={(name) => void chooseLevel(name)}
            />
          </Row>
        )}
        <Row label="Into" help="A scene that exists keeps what you put in it.">
          <Select
            label="Into"
            value={into}
            none="A new scene"
            choices={titled(Object.keys(project.scenes ?? {}))}
            onChange={chooseScene}
          />
        </Row>
        {ownWalls > 0 && (
          <div className="level-line">
            <TickBox
              label={`Remove its own ${ownWalls === 1 ? 'wall' : `${counted(ownWalls)} walls`}`}
              isOn={choices.removesOwnWalls === true}
              onChange={(removesOwnWalls) => change({ removesOwnWalls })}
            />
          </div>
        )}
        {into === undefined && (
          <Row label="Name">
            <input
              className="input"
              aria-label="Name"
              spellCheck={false}
              value={newName}
              onChange={({ target }) => setTypedName(target.value)}
            />
          </Row>
        )}
        <Row label="View" help={SCENE_FIELDS.view.help}>
          <Select
            label="View"
            value={choices.view ?? 'topDown'}
            choices={VIEW_TITLES}
            onChange={(view) => change({ view: view as Choices['view'] })}
          />
        </Row>
        <LayerList
          {...{ level, solid }}
          onChange={(parts) => change({ layers: namesFor(level, parts) })}
        />
        <ObjectList
          level={level}
          choices={choices.objects}
          onChange={(objects) => change({ objects })}
        />
      </div>
      <footer>
        <div className="level-notes">
          <p className="field-error" role="alert">
            {[...gone, failure, refusal, typeof imported === 'string' && imported]
              .filter(Boolean)
              .join(' ')}
          </p>
          <p role="status">
            {result && [`It gives ${describeImport(result.scene)}.`, ...result.notes].join(' ')}
          </p>
        </div>
        <button className="button primary" autoFocus disabled={!result || refusal !== undefined}>
          Import
        </button>
        <Dialog.Close className="button">Cancel</Dialog.Close>
      </footer>
    </form>
  );
}
