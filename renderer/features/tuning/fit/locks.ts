/** The numbers that a fit must leave alone. They last as long as the project is open. */
import { useMemo } from 'react';
import { isDeepEqual } from 'remeda';
import { z } from 'zod';
import { own } from '../../../../runtime/brain/format/own.js';
import {
  parametersOf,
  type Parameter,
} from '../../../../runtime/design-time/analysis/parameters.js';
import type { StudiedDecision } from '../../../../runtime/design-time/analysis/study.js';
import { refersTo } from '../../../../schemas/format/names.js';
import type { Editor } from '../../../core/editor/editor.js';
import { useEditorStore } from '../../../core/editor/hooks.js';
import { editorStore } from '../../../core/editor/state.js';

/** A curve goes by its id, since its place changes when another is removed. */
interface Lock extends Pick<Parameter, 'option' | 'point' | 'name'> {
  curve: string | undefined;
}

const lockStore = editorStore<{ locks: Record<string, Lock[]> }>(() => ({ locks: {} }));

const NAMES = z.object({
  locks: z.record(refersTo('decisions'), z.array(z.object({ option: refersTo('options') }))),
});

export function followLockRenames(editor: Editor): void {
  editor.document.keepNamesIn(lockStore(editor), NAMES);
}

function lockOf({ decision }: StudiedDecision, parameter: Parameter): Lock {
  const { option, consideration, point, name } = parameter;
  const { considerations } = decision.options!.find(({ id }) => id === option)!;
  return { option, curve: considerations?.[consideration ?? -1]?.id, point, name };
}

export function toggleLock(
  editor: Editor,
  decision: string,
  subject: StudiedDecision,
  parameter: Parameter,
): void {
  const lock = lockOf(subject, parameter);
  lockStore(editor).setState(({ locks }) => {
    const before = own(locks, decision) ?? [];
    const others = before.filter((each) => !isDeepEqual(each, lock));
    return {
      locks: { ...locks, [decision]: others.length < before.length ? others : [...others, lock] },
    };
  });
}

export function useLocked(decision: string, subject: StudiedDecision): Parameter[] {
  const locks = useEditorStore(lockStore, (state) => own(state.locks, decision));
  return useMemo(
    () =>
      (locks ? subject.decision.options!.flatMap(parametersOf) : []).filter((parameter) =>
        locks!.some((lock) => isDeepEqual(lock, lockOf(subject, parameter))),
      ),
    [locks, subject],
  );
}
