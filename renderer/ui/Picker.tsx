import clsx from 'clsx';
import { Command as List } from 'cmdk';
import { Dialog } from 'radix-ui';
import {
  useMemo,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { clamp } from '../../runtime/brain/curves/math.js';
import type { OpenDialog, PickerItem } from './dialogs.js';
import type { Position } from './geometry.js';
import './picker.css';

const MOST_ITEMS = 100;
/** The most room that it takes at a point, as picker.css has it. */
const ROOM = { width: 340, height: 376 };

function placeAt({ x, y }: Position): CSSProperties {
  return {
    left: clamp(x, 8, innerWidth - ROOM.width - 8),
    top: clamp(y, 8, innerHeight - ROOM.height - 8),
  };
}

function Footer({ item: { detail, effect, alternative } }: { item: PickerItem }): ReactElement {
  return (
    <footer>
      <p>{detail}</p>
      {effect && (
        <p>
          <kbd>Enter</kbd> {effect}
        </p>
      )}
      {alternative && (
        <p>
          <kbd>Shift+Enter</kbd> {alternative.effect}
        </p>
      )}
    </footer>
  );
}

export function Picker({ request, answer }: Extract<OpenDialog, { kind: 'picker' }>): ReactElement {
  const { title, placeholder, at } = request;
  const [query, setQuery] = useState(request.text ?? '');
  const [active, setActive] = useState('0');
  const items = useMemo(() => request.items(query), [request, query]);
  const current = items[Number(active)];

  function choose(run: () => void): void {
    answer(undefined);
    run();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (current) choose(((event.shiftKey && current.alternative) || current).run);
  }

  return (
    <Dialog.Content
      className={clsx('picker', { wide: !at })}
      style={at && placeAt(at)}
      aria-describedby={undefined}
      onOpenAutoFocus={(event) => event.preventDefault()}
    >
      <Dialog.Title hidden>{title}</Dialog.Title>
      <List
        label={title}
        shouldFilter={false}
        loop
        vimBindings={false}
        value={active}
        onValueChange={setActive}
        onKeyDown={onKeyDown}
      >
        <List.Input
          autoFocus
          placeholder={placeholder}
          value={query}
          onFocus={({ target }) => target.setSelectionRange(query.length, query.length)}
          onValueChange={(text) => {
            setQuery(text);
            setActive('0');
          }}
        />
        <List.List hidden={items.length === 0}>
          {items.slice(0, MOST_ITEMS).map(({ icon: Icon, ...item }, index) => (
            <List.Item
              key={index}
              value={String(index)}
              aria-label={item.title}
              onSelect={() => choose(item.run)}
            >
              {Icon && <Icon size={13} style={{ color: item.color }} />}
              <b>{item.title}</b>
              {!at && <span>{item.detail}</span>}
              {item.shortcut && <kbd>{item.shortcut}</kbd>}
            </List.Item>
          ))}
          {items.length > MOST_ITEMS && (
            <p>{items.length - MOST_ITEMS} more. Type to narrow them.</p>
          )}
        </List.List>
        {items.length === 0 && <p role="status">Nothing found.</p>}
        {at && current?.detail && <Footer item={current} />}
      </List>
    </Dialog.Content>
  );
}
