import clsx from 'clsx';
import { Bookmark, RotateCcw } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { KeyDefinition } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { rangeOf } from '../../../../runtime/brain/format/values.js';
import { niceStep, rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import { programOf, STUDIED, type Study } from '../../../../runtime/design-time/analysis/study.js';
import { agentIn, type Situation } from '../../../../runtime/design-time/analysis/sweep.js';
import { setAt } from '../../../../schemas/format/paths.js';
import { addCheck } from '../../../core/declarations/add-check.js';
import type { Editor } from '../../../core/editor/editor.js';
import { useEditor, useEditorStore, useProject } from '../../../core/editor/hooks.js';
import { humanize, nameRefusal } from '../../../core/edits/names.js';
import { SECTIONS } from '../../../core/wording/sections.js';
import { IconButton } from '../../../ui/Buttons.js';
import { askForName } from '../../../ui/dialogs.js';
import { IconMenu } from '../../../ui/Menus.js';
import { formatValue, isTimeSince } from '../../../ui/numbers.js';
import { namesAsChoices, Select } from '../../../ui/Select.js';
import { ValueInput } from '../../../ui/ValueInput.js';
import { ChipRows } from './ChipRows.js';
import { BoundNote } from './BoundNote.js';
import { choiceCheck } from './checks.js';
import { hold, liveValue, showSituation, tuningStore } from './situation.js';
import type { Tuning } from './WithTuning.js';
import { describeSituation } from './wording.js';
import './tuning.css';

/** A longer name may be cut short. */
const LONG_NAME = 20;

export function chipLook(isHeld: boolean): { className: string; title: string } {
  return {
    className: clsx('situation-chip', { held: isHeld }),
    title: isHeld
      ? 'Held at this value for the chart'
      : 'Follows the NPC once the scene plays. Change it to ask "what if?"',
  };
}

function Chip({
  name,
  definition,
  value,
}: {
  name: string;
  definition: KeyDefinition;
  value: unknown;
}): ReactElement {
  const editor = useEditor();
  const isHeld = useEditorStore(tuningStore, ({ held }) => own(held, name) !== undefined);
  const shared = chipLook(isHeld);
  // Or the slider would change its length with the number, under the pointer.
  const [widthInDrag, setWidthInDrag] = useState<number>();
  const onChange = (next: unknown): void => hold(editor, { [name]: next });
  const named = (rest: string): ReactElement => (
    <span className="chip-name" title={name.length > LONG_NAME ? name : undefined}>
      {name + rest}
    </span>
  );
  if (definition.type === 'boolean') {
    return (
      <button {...shared} onClick={() => onChange(!value)}>
        {named(`: ${formatValue(value)}`)}
      </button>
    );
  }
  const [min, max] = rangeOf(definition);
  return (
    <span {...shared} style={{ width: widthInDrag }}>
      {named(':')}
      <ValueInput
        isUnstored
        label={`Chart with ${name}`}
        definition={{ ...definition, min, max }}
        isTime={isTimeSince(name)}
        value={typeof value === 'number' ? rounded(value, isTimeSince(name) ? 2 : 3) : value}
        onChange={onChange}
      />
      {typeof value === 'number' && (
        <input
          type="range"
          aria-label={`Slide ${name}`}
          {...{ min, max, value }}
          step={definition.integer ? 1 : niceStep((max - min) / 100)}
          onChange={({ target }) => onChange(target.valueAsNumber)}
          onPointerDown={({ currentTarget }) =>
            setWidthInDrag(currentTarget.parentElement!.getBoundingClientRect().width)
          }
          onPointerUp={() => setWidthInDrag(undefined)}
          onPointerCancel={() => setWidthInDrag(undefined)}
        />
      )}
    </span>
  );
}

type Charted = Pick<Study, 'blackboard' | 'input' | 'situation'>;

/** With the value on the axis, where there is one. */
function shownValues(editor: Editor, { situation, input }: Charted): [string, unknown][] {
  const onAxis =
    own(tuningStore(editor).getState().held, input) ??
    liveValue(editor.playback.live.getState(), editor.view.shownName('decisions') ?? '', input);
  return Object.entries({ [input]: onAxis, ...situation }).filter(
    ([, value]) => value !== undefined,
  );
}

async function saveSituation(editor: Editor, study: Charted): Promise<void> {
  const values = shownValues(editor, study).filter(
    ([name]) => study.blackboard[name]!.type !== 'ref',
  );
  const answer = await askForName({
    title: 'Save this situation',
    help: `${SECTIONS.situations.help} This one has ${describeSituation(Object.fromEntries(values))}.`,
    confirm: 'Save',
    refusal: (name) => nameRefusal(name, Object.keys(editor.project.situations ?? {})),
  });
  if (answer)
    editor.document.edit((draft) =>
      setAt(draft, ['situations', answer.name], { values: Object.fromEntries(values) }),
    );
}

function keepChoice(editor: Editor, study: Study, values: Situation): void {
  const choice = agentIn(
    programOf({ ...study, decision: { ...study.decision, pick: 'highest' } }),
    values,
  ).decide(STUDIED);
  addCheck(
    editor,
    choiceCheck(
      editor,
      editor.view.shownName('decisions')!,
      choice,
      values,
      editor.view.variant,
      study,
    ),
  );
}

export function AxisSelect({ tuning: { study, axes } }: { tuning: Tuning }): ReactElement {
  const editor = useEditor();
  return (
    <Select
      label="Score against"
      value={study.input}
      choices={namesAsChoices(axes)}
      onChange={(name) => tuningStore(editor).setState({ input: name })}
    />
  );
}

interface SituationBarProps {
  study: Study;
  /** Chooses the axes. */
  children: ReactNode;
  /** A key that is on a second axis. */
  except?: string;
  tools?: ReactNode;
}

interface ChipBarProps extends Omit<SituationBarProps, 'study'> {
  study: Charted;
  /** Before those of the keys. */
  chips?: ReactNode;
  /** Lets those chips follow the NPC again, if any is held. */
  onFollow?: (() => void) | undefined;
  onKeep: (values: Situation) => void;
}

export function ChipBar(props: ChipBarProps): ReactElement {
  const { study, children, except, tools, chips, onFollow, onKeep } = props;
  const editor = useEditor();
  const { blackboard, situation } = study;
  const others = Object.keys(situation).filter((name) => name !== except);
  const saved = Object.keys(useProject().situations ?? {});
  const hasHeld = useEditorStore(tuningStore, ({ held }) => Object.keys(held).length > 0);
  return (
    <div className="situation">
      {children}
      <ChipRows>
        {chips}
        {others.map((name) => (
          <Chip key={name} name={name} definition={blackboard[name]!} value={situation[name]} />
        ))}
      </ChipRows>
      <div className={clsx('situation-tools', { following: !hasHeld && !onFollow })}>
        {(hasHeld || onFollow) && (
          <IconButton
            icon={RotateCcw}
            label="Follow the NPC again"
            onClick={() => {
              tuningStore(editor).setState({ held: {} });
              onFollow?.();
            }}
          />
        )}
        <IconMenu icon={Bookmark} label="Situations">
          {saved.map((name) => (
            <DropdownMenu.Item
              key={name}
              className="menu-item"
              onSelect={() => showSituation(editor, name)}
            >
              {humanize(name)}
            </DropdownMenu.Item>
          ))}
          {saved.length > 0 && <DropdownMenu.Separator className="menu-line" />}
          <DropdownMenu.Item
            className="menu-item"
            onSelect={() => void saveSituation(editor, study)}
          >
            Save this situation…
          </DropdownMenu.Item>
          <DropdownMenu.Item
            className="menu-item"
            onSelect={() => onKeep(Object.fromEntries(shownValues(editor, study)))}
          >
            Keep its choice here as a check
          </DropdownMenu.Item>
        </IconMenu>
        {tools}
      </div>
    </div>
  );
}

export function SituationBar(props: SituationBarProps): ReactElement {
  const editor = useEditor();
  return (
    <>
      <ChipBar {...props} onKeep={(values) => keepChoice(editor, props.study, values)} />
      <BoundNote study={props.study} />
    </>
  );
}
