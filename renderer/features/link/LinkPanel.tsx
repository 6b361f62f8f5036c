import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { linkSettingsSchema, SHORTEST_CODE } from '../../../schemas/host/link.js';
import {
  useActiveVariant,
  useEditor,
  useEditorStore,
  useShownName,
} from '../../core/editor/hooks.js';
import { usePanelTitle } from '../../core/editor/panel-subject.js';
import { useRunFlags } from '../../core/editor/run-hooks.js';
import { humanize } from '../../core/edits/names.js';
import { Row, Section } from '../../core/forms/Layout.js';
import { IconButton } from '../../ui/Buttons.js';
import { NumberInput } from '../../ui/NumberInput.js';
import { TextInput } from '../../ui/TextInput.js';
import type { Parsed } from '../../ui/use-typing.js';
import type { Game } from './games.js';
import { linkSession, linkStore } from './session.js';
import { newCode, useLinkSettings } from './settings.js';
import { describeHolds, describeReach, variantOf } from './status.js';
import './link.css';

const PORT_RULE = {
  expected: 'a whole number from 1024 to 65535',
  accepts: (n: number) => linkSettingsSchema.shape.port.safeParse(n).success,
};

function parseCode(text: string): Parsed<string> {
  const value = text.trim();
  return linkSettingsSchema.shape.code.safeParse(value).success
    ? { value }
    : {
        error:
          value.length < SHORTEST_CODE
            ? `A pairing code needs ${SHORTEST_CODE} letters or more.`
            : 'That is too long for a pairing code.',
      };
}

function Settings(): ReactElement {
  const editor = useEditor();
  const session = linkSession(editor);
  const { code, port } = useLinkSettings();
  if (editor.host.isSite)
    return (
      <p className="muted">
        A site cannot listen for your running game. To watch and tune its NPCs as it plays, open the
        project in the desktop app, or with <code>switchpoint edit</code>.
      </p>
    );
  return (
    <>
      <p className="muted">
        Watch the NPCs of your running game, and tune them as it plays. The game must run on this
        computer, and its link must be given this code.
      </p>
      <Row label="Pairing code">
        <div className="with-button">
          <IconButton
            icon={Dices}
            label="Make a new code"
            onClick={() => useLinkSettings.setState({ code: newCode() })}
          />
          <TextInput
            label="Pairing code"
            isUnstored
            text={code}
            parse={parseCode}
            onChange={(next) => useLinkSettings.setState({ code: next })}
          />
        </div>
      </Row>
      <Row label="Port">
        <NumberInput
          label="Port"
          isUnstored
          value={port}
          rule={PORT_RULE}
          isRequired
          onChange={(next) => useLinkSettings.setState({ port: next })}
        />
      </Row>
      <button className="button primary" onClick={() => void session.start()}>
        Switch the link on
      </button>
    </>
  );
}

function GameAgents({ game }: { game: Game }): ReactElement {
  const editor = useEditor();
  const { id, hello, agents, problem, shortfall } = game;
  const { watcher, games } = linkSession(editor);
  const holds = describeHolds(game);
  const watched = useEditorStore(linkStore, (link) => link.watched);
  const isInGame = useRunFlags((flags) => flags.isInGame);
  const shown = { variant: useActiveVariant(), tree: useShownName('trees') };
  const variant = variantOf(hello);
  return (
    <Section
      title={`Game · ${hello.brain || 'unnamed'}${variant === undefined ? '' : ` as ${humanize(variant)}`}`}
    >
      {problem ? (
        <p className="field-error" role="alert">
          {problem}
        </p>
      ) : (
        <p className="muted">
          {describeReach(game, shown)}{' '}
          {agents.length > 0 ? 'Pick an NPC to watch.' : 'No NPC has ticked yet.'}
        </p>
      )}
      {!problem && shortfall && <p className="hint">{shortfall}</p>}
      {!problem && shown.variant !== variant && (
        <button className="button" onClick={() => editor.view.pickVariant(variant)}>
          Edit {variant === undefined ? 'the base' : humanize(variant)}
        </button>
      )}
      <div className="toggles" role="group" aria-label="NPCs in the game">
        {agents.map((agent) => (
          <button
            key={agent.id}
            aria-pressed={isInGame && watched?.game === id && watcher.isShown(id, agent)}
            onClick={() => watcher.watch({ game: id, agent })}
          >
            {agent.name}
          </button>
        ))}
      </div>
      {holds.length > 0 && (
        <p className="hint">
          {holds.join(' ')}{' '}
          <button className="link-button" onClick={() => games.letAllGo(game)}>
            Let all go
          </button>
        </p>
      )}
    </Section>
  );
}

export function LinkPanel(): ReactElement {
  const session = linkSession(useEditor());
  const { isOn, games, error } = useEditorStore(linkStore);
  const { code, port } = useLinkSettings();
  usePanelTitle('link', isOn ? (games.length > 0 ? 'linked' : 'on') : undefined);
  return (
    <div className="inspector link-panel">
      {isOn ? (
        <header>
          <p>
            Code{' '}
            <b role="status" aria-label="Pairing code">
              {code}
            </b>
            , port {port}
          </p>
          <button className="button" onClick={() => void session.stop()}>
            Switch off
          </button>
        </header>
      ) : (
        <Settings />
      )}
      {error && (
        <p className="field-error" role="alert">
          {error}
        </p>
      )}
      {isOn && games.length === 0 && (
        <p className="muted">
          Waiting for a game. It connects by itself, whichever of you starts first.
        </p>
      )}
      {games.map((game) => (
        <GameAgents key={game.id} game={game} />
      ))}
    </div>
  );
}
