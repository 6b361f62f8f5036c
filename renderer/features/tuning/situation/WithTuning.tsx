import { ChartLine } from 'lucide-react';
import { useMemo, type ComponentType, type ReactElement } from 'react';
import {
  axesOfTests,
  chartedDecision,
  keysAlong,
} from '../../../../runtime/design-time/analysis/axes.js';
import { InputAxis } from '../../../../runtime/design-time/analysis/axis.js';
import {
  axesAmong,
  programOf,
  STUDIED,
  inputsOfSubject,
  type Study,
  type StudiedDecision,
} from '../../../../runtime/design-time/analysis/study.js';
import { inputsOf } from '../../../../runtime/design-time/analysis/sweep.js';
import {
  keysReadOnTheWay,
  pathToDecision,
  readOnTheWay,
  type PathToDecision,
} from '../../../../runtime/design-time/analysis/takeovers.js';
import { declare, declareOption } from '../../../core/declarations/declare.js';
import { throttledProject } from '../../../core/document/document.js';
import {
  useActiveVariant,
  useDeferredProject,
  useDocument,
  useEditor,
  useEditorStore,
  useProject,
  useShownName,
} from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { NO_CHOICE, optionLook, type OptionLook } from '../../../core/wording/options.js';
import { EmptyState } from '../../../ui/EmptyState.js';
import { useStable } from '../../../ui/use-stable.js';
import { useOpening } from './opening.js';
import { tuningStore, useSituation } from './situation.js';

/** The decision that the tuning panels show. It changes only when something about it does. */
export interface Tuning {
  decision: string;
  variant: string | undefined;
  study: Study;
  axis: InputAxis;
  /** All that it could be charted against. */
  axes: string[];
  treePath: PathToDecision | undefined;
  /** A situation in which the tree asks it is still being looked for. */
  isOpening?: boolean;
  lookOf: (option: string | null) => OptionLook;
  /** While a new result is on its way, the last one with the same topic is shown. */
  topic: string;
}

type View = ComponentType<{ tuning: Tuning }>;

function Studied({
  decision,
  subject,
  view: Shown,
}: {
  decision: string;
  subject: StudiedDecision;
  view: View;
}): ReactElement {
  const project = useProject();
  const variant = useActiveVariant();
  const tree = useShownName('trees');
  const chosen = useEditorStore(tuningStore, (state) => state.input);
  const deferred = useDeferredProject();
  const treePath = useStable(
    useMemo(() => pathToDecision(deferred, decision, tree), [deferred, decision, tree]),
  );
  const onTheWay = useMemo(() => readOnTheWay(treePath), [treePath]);
  const program = useMemo(() => {
    const added = axesOfTests(onTheWay.tests, subject.blackboard);
    return programOf({ ...subject, blackboard: { ...subject.blackboard, ...added } });
  }, [subject, onTheWay]);
  // The keys as compiled, in which an invalid range has been replaced by a valid one.
  const allKeys = useStable(
    Object.fromEntries([...program.declared.keys].map(([name, key]) => [name, key.definition])),
  );
  const allInputs = inputsOf(program, program.decision(STUDIED));
  const axes = useStable(Object.keys(allKeys).filter((name) => allKeys[name]!.type === 'number'));
  const input =
    [chosen, ...axesAmong(allInputs, allKeys)].find(
      (name) => name !== undefined && axes.includes(name),
    ) ?? axes[0]!;
  const keys = useStable(keysAlong(allKeys, input));
  const isCounting = Object.keys(keys).length < Object.keys(allKeys).length;
  const readBefore = useMemo(() => keysReadOnTheWay(onTheWay, keys), [onTheWay, keys]);
  const read = [
    ...(isCounting ? inputsOfSubject({ ...subject, blackboard: keys }) : allInputs),
    ...readBefore,
  ];
  const others = useStable(
    Object.keys(keys).filter((name) => name !== input && read.includes(name)),
  );
  const { isPending: isOpening, ...opening } = useOpening(treePath, {
    input,
    keys,
    params: subject.params,
    onTheWay: others.filter((name) => readBefore.includes(name)),
  });
  const situation = useSituation(decision, keys, others, undefined, opening);
  const looks = useStable(
    (subject.decision.options ?? []).map(({ id }) => ({
      id,
      ...optionLook(project, decision, id),
    })),
  );
  const params = useStable(subject.params);
  const study = useMemo(
    () => ({ ...subject, blackboard: keys, params, input, situation }),
    [keys, subject, params, input, situation],
  );
  const tuning = useMemo(
    (): Tuning => ({
      decision,
      variant,
      study,
      treePath,
      isOpening,
      axes,
      axis: new InputAxis(keys[input]!),
      lookOf: (option) => looks.find(({ id }) => id === option) ?? NO_CHOICE,
      topic: JSON.stringify([decision, input, variant, looks]),
    }),
    [decision, variant, study, keys, axes, treePath, isOpening, input, looks],
  );
  return <Shown tuning={tuning} />;
}

function NextStep({
  text,
  button,
  onClick,
}: {
  text: string;
  button: string;
  onClick: () => unknown;
}): ReactElement {
  return (
    <EmptyState icon={ChartLine} text={text}>
      <button className="button" onClick={onClick}>
        {button}
      </button>
    </EmptyState>
  );
}

interface WithTuningProps {
  view: View;
  /** What the view is for, told while there is no decision. */
  purpose?: string;
  /** Shown in place of the next step. */
  otherwise?: ReactElement;
  /** It follows every step of a drag, where other views catch up a few times a second. */
  isInstant?: boolean;
}

/** Shows a view of the shown decision, or else what is missing for one. */
export function WithTuning({
  view,
  purpose = '',
  otherwise,
  isInstant,
}: WithTuningProps): ReactElement {
  const editor = useEditor();
  const project = useDocument((state) =>
    isInstant ? state.history.present : throttledProject(state),
  );
  const decision = useShownName('decisions');
  const variant = useActiveVariant();
  const subject = useStable(
    useMemo(
      () => (decision === undefined ? undefined : chartedDecision(project, decision, variant)),
      [project, decision, variant],
    ),
  );
  if (decision === undefined || !subject)
    return (
      otherwise ?? (
        <NextStep
          text={`A utility node does the option that scores best. ${purpose}`}
          button="Add a utility node"
          onClick={() => editor.workbench.command('node.addUtility').run(editor)}
        />
      )
    );
  if (!Object.values(subject.blackboard).some(({ type }) => type === 'number'))
    return (
      otherwise ?? (
        <NextStep
          text="Curves read a number, such as health. There is no number key yet."
          button="Add a key"
          onClick={() => declare(editor, 'blackboard')}
        />
      )
    );
  if (!subject.decision.options?.length)
    return (
      otherwise ?? (
        <NextStep
          text={`${humanize(decision)} has nothing to choose from yet.`}
          button="Add an option"
          onClick={() => declareOption(editor, decision)}
        />
      )
    );
  return <Studied decision={decision} subject={subject} view={view} />;
}
