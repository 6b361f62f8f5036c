import { Bug, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outcome } from '../../../../runtime/brain/format/definition.js';
import { NODE_MOMENTS } from '../../../../runtime/design-time/recording/breakpoints.js';
import { selectedIds } from '../../../core/document/selection.js';
import { useDerived, useEditor, useEditorStore, useView } from '../../../core/editor/hooks.js';
import {
  useBreakpoints,
  useLive,
  useRunFlags,
  useThrottledRun,
} from '../../../core/editor/run-hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { FormulaInput } from '../../../core/forms/ExpressionInput.js';
import { mistakeIn, scopeAt } from '../../../core/forms/formula-scope.js';
import { Row, Section } from '../../../core/forms/Layout.js';
import { goTo } from '../../../core/navigation/places.js';
import { describeBreakpoint, MOMENT_VERBS } from '../../../core/run/breakpoints.js';
import { nodeTitle } from '../../../core/wording/nodes.js';
import { IconButton } from '../../../ui/Buttons.js';
import { EmptyState } from '../../../ui/EmptyState.js';
import { Select } from '../../../ui/Select.js';
import { TickBox } from '../../../ui/TickBox.js';
import { Blackboard } from './Blackboard.js';
import { coverageStore, neverRan, TINTS, tintStore } from './coverage.js';
import { GroupSection } from './GroupSection.js';
import { TraceList } from './TraceList.js';
import './debugger.css';

const RESULTS = { success: 'Success', failure: 'Failure' };

function SelectedNode({ who }: { who: string }): ReactElement {
  const editor = useEditor();
  const { nodes } = useDerived();
  const place = nodes.get(useView(({ selection }) => selectedIds(selection).at(-1) ?? ''));
  const forced = useLive((live) => live.forced.get(place?.id ?? ''));
  const isInGame = useRunFlags((flags) => flags.isInGame);
  useBreakpoints();
  if (!place)
    return (
      <Section
        title="Node"
        help={`Select a node to break on it${isInGame ? '' : ' or force its result'}.`}
      />
    );
  const node = place.id;
  return (
    <Section title={`Node · ${nodeTitle(place.node)}`}>
      <Row label="Break when it">
        <div className="toggles">
          {NODE_MOMENTS.map((on) => (
            <button
              key={on}
              aria-pressed={editor.playback.breakpoints.has({ on, node })}
              onClick={() => editor.playback.breakpoints.toggle({ on, node })}
            >
              {MOMENT_VERBS[on]}
            </button>
          ))}
        </div>
      </Row>
      {!isInGame && (
        <Row label="Force result" help="For this NPC. A restart keeps it.">
          <Select
            label="Force result"
            value={forced}
            choices={RESULTS}
            none="its own"
            onChange={(result) =>
              editor.playback.intervene({
                change: 'force',
                who,
                node,
                result: result as Outcome | undefined,
              })
            }
          />
        </Row>
      )}
    </Section>
  );
}

function Breakpoints({ who }: { who: string }): ReactElement {
  const editor = useEditor();
  const derived = useDerived();
  const { breakpoints, isForWatchedOnly } = useBreakpoints();
  const hasOthers = useThrottledRun(({ run }) => run !== undefined && run.npcs.length > 1);
  function addFormula(formula: string | undefined): void {
    if (formula === undefined || editor.playback.breakpoints.has({ on: 'formula', formula }))
      return;
    editor.playback.breakpoints.toggle({ on: 'formula', formula });
  }
  return (
    <Section title="Breakpoints">
      {breakpoints
        .filter(({ on }) => on !== 'choice')
        .map((breakpoint) => {
          const title = describeBreakpoint(breakpoint, derived);
          const mistake =
            breakpoint.on === 'formula' &&
            mistakeIn(breakpoint.formula, scopeAt([], derived), 'boolean');
          return (
            <div key={JSON.stringify(breakpoint)} className="with-button breakpoint">
              <span>{title}</span>
              <IconButton
                icon={X}
                label={`Remove the breakpoint: ${title}`}
                onClick={() => editor.playback.breakpoints.toggle(breakpoint)}
              />
              {mistake && <p className="field-error">{mistake.message}</p>}
            </div>
          );
        })}
      <FormulaInput
        isUnstored
        label="Break when"
        placeholder="Break when a formula holds…"
        path={[]}
        expected="boolean"
        text=""
        onChange={addFormula}
      />
      <TickBox
        label="Break when the choice changes"
        isOn={editor.playback.breakpoints.has({ on: 'choice' })}
        onChange={() => editor.playback.breakpoints.toggle({ on: 'choice' })}
      />
      {hasOthers && (
        <TickBox
          label={`Break only for ${humanize(who)}`}
          isOn={isForWatchedOnly}
          onChange={(isOn) =>
            editor.playback.breakpoints.store.setState({ isForWatchedOnly: isOn })
          }
        />
      )}
    </Section>
  );
}

function CoverageList(): ReactElement {
  const editor = useEditor();
  const { nodes } = useDerived();
  const { measure } = useEditorStore(tintStore);
  const { coverage } = useEditorStore(coverageStore);
  const isInGame = useRunFlags((flags) => flags.isInGame);
  const unused = coverage && neverRan(nodes.values(), coverage.nodes);
  return (
    <Section title="Coverage">
      <Row
        label="Tint tree by"
        help="How often each node started, or for how long it ran, for all NPCs together."
      >
        <Select
          label="Tint tree by"
          value={measure}
          choices={TINTS}
          none="nothing"
          onChange={(next) => tintStore(editor).setState({ measure: next as typeof measure })}
        />
      </Row>
      <p className="muted">
        {!measure
          ? 'Choose a tint to list the nodes that never ran.'
          : !unused
            ? 'Play the scene first.'
            : unused.length > 0
              ? `Never ran${isInGame ? ' while you watched' : ''}:`
              : 'Every node ran.'}
      </p>
      <ul aria-label="Never ran">
        {unused?.map(({ id, node, tree }) => (
          <li key={id}>
            <button className="option-link" onClick={() => goTo(editor, { kind: 'node', id })}>
              {humanize(tree)} › {nodeTitle(node)}
              {node.children?.length ? ', and all under it' : ''}
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function DebuggerPanel(): ReactElement {
  const who = useLive(({ npc }) => npc?.id);
  if (who === undefined)
    return (
      <EmptyState
        icon={Bug}
        text="Edit an NPC's keys as it runs, set breakpoints and step through its tree. This needs a scene with an NPC."
      />
    );
  return (
    <div className="inspector">
      <Blackboard key={who} who={who} />
      <GroupSection key={`group of ${who}`} who={who} />
      <SelectedNode who={who} />
      <Breakpoints who={who} />
      <CoverageList />
      <TraceList />
    </div>
  );
}
