/** `switchpoint/link`: tuning a running game from the editor. */
import type { LoadedBrain } from '../brain/agent.js';
import type { Brain } from '../brain/api.js';
import { Link, type LinkOptions } from './link.js';

export type { LinkStatus } from './connection.js';
export type { LinkOptions };

type AnyBrain = Pick<Brain, 'name' | 'definition'> & { options: object };
type SelfOf<Given> = Given extends Pick<Brain<infer Self>, 'options'> ? Self : unknown;

/** Gives the brain back, with agents that the editor can watch and that follow its edits. */
export function linkBrain<Given extends AnyBrain>(
  brain: Given,
  options: LinkOptions<SelfOf<Given>>,
): Given & { closeLink(): void } {
  const { code } = options;
  if (!code) return { ...brain, closeLink: () => undefined };
  const link = new Link(brain as unknown as LoadedBrain, { ...(options as LinkOptions), code });
  return { ...brain, createAgent: link.createAgent.bind(link), closeLink: () => link.close() };
}
