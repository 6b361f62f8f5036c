/** All that a control needs to know of the document that it edits. */
import { createContext, useContext } from 'react';

/** Makes one undo step of all the edits until it ends: a drag, or the typing in one field. */
export interface Gesture {
  readonly isOpen: boolean;
  end: () => void;
  cancel: () => void;
}

/** What stands in a field that has not applied it yet. */
export interface TypedText {
  text: string;
  /** What the field held before. */
  was: string;
  /** The field would not take it as it stands. */
  isRefused: boolean;
}

export interface EditTarget {
  beginGesture: () => Gesture;
  /** Throttles other panels to 5 Hz during a drag. Returns a stop function. */
  throttle: () => () => void;
  /** A field calls this as it is typed in, and with nothing once it has applied or dropped the text. */
  setTypedText: (typed: TypedText | undefined) => void;
}

export const EditTargetContext = createContext<EditTarget | undefined>(undefined);

export function useEditTarget(): EditTarget {
  return useContext(EditTargetContext)!;
}
