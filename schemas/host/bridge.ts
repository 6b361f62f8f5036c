/** How the desktop app's two processes talk. The preload script imports this, so it stays tiny. */
import type { HostMethod } from './host.js';

export const CALL_CHANNEL = 'switchpoint:call';
export const COMMAND_CHANNEL = 'switchpoint:command';
/** The system asks for a file to be opened. */
export const OPEN_CHANNEL = 'switchpoint:open';
/** Only the preload script sends on it, and only the path of a real File. */
export const DROP_CHANNEL = 'switchpoint:drop';
export const BRIDGE_NAME = 'switchpointBridge';

/** Failures travel as values, since Electron wraps a thrown error's message in its own words. */
export type Reply<Value = unknown> = { value: Value } | { error: string };

export interface Bridge {
  call: (method: HostMethod, argument: unknown) => Promise<Reply>;
  /** Reads a File that was dropped on the window, or the files in it if it is a folder. */
  readDropped(file: object): Promise<Reply>;
  onCommand(listener: (id: string) => void): void;
  /** The path is one that `openFile` will take. */
  onOpenRequest(listener: (path: string) => void): void;
}
