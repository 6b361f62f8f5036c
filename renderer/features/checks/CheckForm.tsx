import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { chartedDecision } from '../../../runtime/design-time/analysis/axes.js';
import {
  OUTCOME_DEFAULTS,
  type Activity,
  type Check,
  type CheckOf,
  type InScene,
  type InSituation,
} from '../../../runtime/design-time/checks/definition.js';
import { copyJson } from '../../../runtime/design-time/json/values.js';
import { agentsOf } from '../../../runtime/design-time/sandbox/format/scene.js';
import { CHECKS, COMMON_CHECK_FIELDS, MEASURE_TITLES } from '../../../schemas/format/checks.js';
import type { Field } from '../../../schemas/format/field.js';
import { setAt } from '../../../schemas/format/paths.js';
import { useDerived, useEditor, useProject, useValue } from '../../core/editor/hooks.js';
import { useThrottledRun } from '../../core/editor/run-hooks.js';
import { humanize } from '../../core/edits/names.js';
import { optionsOf } from '../../core/edits/options.js';
import { FieldRow } from '../../core/forms/FieldRows.js';
import { KeyValueRows } from '../../core/forms/KeyValueRows.js';
import { Row } from '../../core/forms/Layout.js';
import { nameOf } from '../../core/wording/nodes.js';
import { optionLook } from '../../core/wording/options.js';
import { IconButton } from '../../ui/Buttons.js';
import { namesAsChoices, Select } from '../../ui/Select.js';
import { showFit } from '../tuning/index.js';
import { CheckIcon } from './CheckStatus.js';
import { LeadUpRow } from './LeadUpRow.js';
import { useCheckResult } from './results.js';
import { showCheck } from './show.js';
import './checks.css';

interface ChoiceRowProps {
  field: Field;
  path: Path;
  choices: Record<string, string>;
}

function ChoiceRow({
  field: { label, help, whenEmpty },
  path,
  choices,
}: ChoiceRowProps): ReactElement {
  const editor = useEditor();
  return (
    <Row {...{ label, help, path }}>
      <Select
        label={label}
        value={useValue<string>(path)}
        choices={choices}
        none={whenEmpty}
        onChange={(value) => editor.document.write(path, value)}
      />
    </Row>
  );
}

function ActivityRow({
  field: { label, help, whenEmpty },
  path,
}: Omit<ChoiceRowProps, 'choices'>): ReactElement {
  const editor = useEditor();
  const { project, nodes } = useDerived();
  const value = useValue<Activity>(path);
  const entries: [Activity, string][] = [
    ...Object.keys(project.actions ?? {}).map((action): [Activity, string] => [{ action }, action]),
    ...[...nodes.values()]
      .filter(({ isParked }) => !isParked)
      .map(({ id, node, tree, parent }): [Activity, string] => [
        { node: id },
        `${nameOf(node, parent?.node).title} (node in ${humanize(tree)})`,
      ]),
  ];
  const missing: typeof entries = value
    ? [[value, `${'action' in value ? value.action : 'A node'} (missing)`]]
    : [];
  const choices = Object.fromEntries(
    [...missing, ...entries].map(([activity, title]) => [JSON.stringify(activity), title]),
  );
  return (
    <Row {...{ label, help, path }}>
      <Select
        label={label}
        value={value && JSON.stringify(value)}
        choices={choices}
        none={whenEmpty}
        onChange={(text) => editor.document.write(path, text && JSON.parse(text))}
      />
    </Row>
  );
}

/** The bounds of one measure mean nothing for another. */
function MeasureRow({
  field: { label, help },
  path,
}: Omit<ChoiceRowProps, 'choices'>): ReactElement {
  const editor = useEditor();
  return (
    <Row {...{ label, help, path }}>
      <Select
        label={label}
        value={useValue<string>(path) ?? OUTCOME_DEFAULTS.measure}
        choices={MEASURE_TITLES}
        onChange={(measure) =>
          editor.document.edit((draft) => {
            setAt(draft, path, measure);
            for (const name of ['team', 'from', 'to'])
              setAt(draft, [...path.slice(0, -1), name], undefined);
          })
        }
      />
    </Row>
  );
}

function ScriptRow({ check, path }: { check: InScene; path: Path }): ReactElement {
  const editor = useEditor();
  const count = check.script?.length ?? 0;
  const canTake = useThrottledRun(
    ({ run, hasInput }) => run?.sceneName === check.scene && hasInput,
  );
  return (
    <>
      <Row label="Input" help="Your steering, dragging and changes to keys during the run.">
        <div className="with-button">
          <span>
            {count === 0
              ? "the scene's own"
              : `yours, on ${count} ${count === 1 ? 'tick' : 'ticks'}`}
          </span>
          {count > 0 && (
            <IconButton
              icon={X}
              label="Remove the input"
              onClick={() => editor.document.write(path, undefined)}
            />
          )}
        </div>
      </Row>
      {canTake && (
        <button
          className="link-button"
          onClick={() =>
            void editor.playback
              .ask('script')
              .then((script) => script && editor.document.write(path, copyJson(script)))
          }
        >
          Take the input of the run on screen
        </button>
      )}
    </>
  );
}

function CheckRow({
  check,
  name,
  field,
  path,
}: {
  check: Check;
  name: string;
  field: Field;
  path: Path;
}): ReactElement {
  const project = useProject();
  const { decision = '', scene = '' } = check as InSituation & InScene;
  const keys = own(project.decisions, decision)
    ? chartedDecision(project, decision).blackboard
    : (project.blackboard ?? {});
  const choose = (choices: Record<string, string>): ReactElement => (
    <ChoiceRow {...{ field, path, choices }} />
  );
  switch (name) {
    case 'option':
    case 'below':
    case 'above':
      return choose(
        Object.fromEntries(
          optionsOf(project, decision).map(({ id }) => [
            id,
            optionLook(project, decision, id).title,
          ]),
        ),
      );
    case 'input':
      return choose(
        namesAsChoices(Object.keys(keys).filter((key) => keys[key]!.type === 'number')),
      );
    case 'npc':
      return choose(namesAsChoices(agentsOf(own(project.scenes, scene)).map(({ id }) => id)));
    case 'does':
    case 'during':
      return <ActivityRow field={field} path={path} />;
    case 'measure':
      return <MeasureRow {...{ field, path }} />;
    case 'team':
      return check.type === 'outcome' && (check.measure ?? 'wins') === 'wins' ? (
        <FieldRow field={field} path={path} />
      ) : (
        <></>
      );
    case 'values':
      return (
        <KeyValueRows path={path} help={field.help} addLabel="Give a key a value" keys={keys} />
      );
    case 'dt':
      return <></>;
    case 'steps':
      return <LeadUpRow check={check as CheckOf<'moment'>} path={path} />;
    case 'script':
      return <ScriptRow check={check as InScene} path={path} />;
    default:
      return <FieldRow field={field} path={path} />;
  }
}

export function CheckForm({ name }: { name: string }): ReactElement {
  const editor = useEditor();
  const check = useValue<Check>(['checks', name])!;
  const [project, result] = [useProject(), useCheckResult(name)];
  const { help, fields } = CHECKS[check.type];
  return (
    <>
      <p className="muted">{help}</p>
      {result && (
        <div className="check-result">
          <CheckIcon name={name} />
          <p role="status" aria-label="Result">
            {result.message}
          </p>
          <button className="link-button" onClick={() => showCheck(editor, check, result)}>
            {'decision' in fields
              ? 'Show it on the chart'
              : result.seed !== undefined
                ? `Show seed ${result.seed}`
                : result.tick === undefined
                  ? `Show the ${check.type === 'moment' ? 'moment' : 'run'}`
                  : `Show tick ${result.tick}`}
          </button>
          {!result.ok && 'decision' in check && own(project.decisions, check.decision ?? '') && (
            <button
              className="link-button"
              onClick={() => showFit(editor, check.decision!, check.variant)}
            >
              Find numbers that pass it
            </button>
          )}
        </div>
      )}
      {Object.entries<Field>({
        ...fields,
        variant: COMMON_CHECK_FIELDS.variant,
        note: COMMON_CHECK_FIELDS.note,
      }).map(([field, described]) => (
        <CheckRow
          key={field}
          check={check}
          name={field}
          field={described}
          path={['checks', name, field]}
        />
      ))}
    </>
  );
}
