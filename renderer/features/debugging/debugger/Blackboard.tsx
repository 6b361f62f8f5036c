import { Hand } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { holdsGameObjects } from '../../../../runtime/brain/format/key-types.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { useLive, useRunFlags } from '../../../core/editor/run-hooks.js';
import { SendButton } from '../../../core/editor/SendButton.js';
import { Section } from '../../../core/forms/Layout.js';
import { npcTitle } from '../../../core/wording/npcs.js';
import { IconButton } from '../../../ui/Buttons.js';
import { faded, resolveColors } from '../../../ui/colors.js';
import { formatValue } from '../../../ui/numbers.js';
import { ValueInput } from '../../../ui/ValueInput.js';

const FLASH_MS = 700;

export function KeyRow({ name, who }: { name: string; who: string }): ReactElement {
  const editor = useEditor();
  const definition = own(useProject().blackboard, name)!;
  const value = useLive(({ blackboard }) => own(blackboard, name));
  const isHeld = useLive(({ npc }) => npc?.held.includes(name));
  const isInGame = useRunFlags((flags) => flags.isInGame);
  const isReadOnly = useLive(({ npc }) => npc?.isReadOnly);
  const isMissing = useLive(({ blackboard }) => !Object.hasOwn(blackboard, name));
  const text = isMissing ? `not in ${isInGame ? 'the game' : 'this tick'}` : formatValue(value);
  const row = useRef<HTMLDivElement>(null);
  const shown = useRef(text);
  useEffect(() => {
    if (shown.current !== text)
      row.current?.animate(
        { background: [resolveColors(faded('var(--running)', 0.2)), 'transparent'] },
        FLASH_MS,
      );
    shown.current = text;
  }, [text]);
  return (
    <div ref={row} className="row key-row">
      <span>{name}</span>
      <div className="with-button">
        {isHeld && (
          <IconButton
            icon={Hand}
            label={`Let ${name} follow the ${isInGame ? 'game' : 'scene'} again`}
            aria-pressed
            onClick={() => editor.playback.intervene({ change: 'release', who, key: name })}
          />
        )}
        {isReadOnly || isMissing || holdsGameObjects(definition) ? (
          <span className="muted">{text}</span>
        ) : definition.type === 'event' ? (
          <>
            <span className="muted">{text}</span>
            <SendButton event={name} who={who} />
          </>
        ) : (
          <ValueInput
            label={name}
            isUnstored
            definition={definition}
            value={
              typeof value === 'number'
                ? rounded(value, 3)
                : Array.isArray(value)
                  ? value.map((part: number) => rounded(part, 2))
                  : value
            }
            onChange={(next) =>
              editor.playback.intervene({ change: 'setKey', who, key: name, value: next })
            }
          />
        )}
      </div>
    </div>
  );
}

export function Blackboard({ who }: { who: string }): ReactNode {
  const keys = Object.entries(useProject().blackboard ?? {});
  const names = keys.flatMap(([name, { shared }]) => (shared ? [] : name));
  const isInGame = useRunFlags((flags) => flags.isInGame);
  const isReadOnly = useLive(({ npc }) => npc?.isReadOnly);
  const source = isReadOnly
    ? 'Keys can be changed only while the NPC is in a linked game that has the present runtime.'
    : undefined;
  if (keys.length > 0 && names.length === 0) return null;
  return (
    <Section
      title={`Keys · ${npcTitle(who, isInGame)}`}
      help={names.length > 0 ? source : 'The project has no keys yet.'}
    >
      {names.map((name) => (
        <KeyRow key={name} name={name} who={who} />
      ))}
    </Section>
  );
}
