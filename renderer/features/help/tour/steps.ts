import type { Selection } from '../../../core/document/selection.js';
import type { PanelId } from '../../../core/editor/panels.js';

export interface TourStep {
  title: string;
  /** True of any project, since the tour may be taken in the designer's own. */
  text: string;
  /** The card stands by the panel, or else by the command's button. Both are ringed. */
  panel?: PanelId;
  command?: string;
  /** Only for the Fighter that the tour itself opened. */
  inExample?: { invitation: string; selection?: Selection };
}

export const TOUR_STEPS: TourStep[] = [
  {
    title: 'The tree says what the NPC does',
    text: 'The NPC works down from the top and tries the branches in order. To add a node, click the canvas and type its name.',
    panel: 'tree',
    inExample: { invitation: 'This fighter tries Combat first, and patrols when it cannot fight.' },
  },
  {
    title: 'See where the choice switches',
    text: 'In a decision, each option gets a score and the best one wins. The chart marks each crossover, where another option takes the lead.',
    panel: 'scores',
    inExample: {
      invitation: 'Drag a diamond sideways to make the fighter bolder or more careful.',
    },
  },
  {
    title: 'Watch it play',
    text: 'Play runs the NPC in the sandbox and lights its path through the tree. Select a key or an action to say what it senses or does there.',
    panel: 'sandbox',
    command: 'play.toggle',
    inExample: { invitation: "Press Play, then slide the fighter's health down." },
  },
  {
    title: 'Ask why it did that',
    text: 'Once the scene has played, this says what the NPC chose and why. Click the timeline at the bottom to go back to any moment.',
    panel: 'why',
    command: 'play.toggle',
    inExample: { invitation: 'While it plays, click a node to learn why it is not running.' },
  },
  {
    title: 'Set the exact numbers',
    text: 'Whatever you select is edited here: a node, a line on the chart or a piece of the scene. Point at a field to learn what it does.',
    panel: 'inspector',
    inExample: {
      invitation: "Change Attack's weight, and watch the crossovers move.",
      selection: { kind: 'node', id: 'attack' },
    },
  },
  {
    title: 'Make room for the task',
    text: 'Build has a large tree, Tune a large chart and Play a large scene. More tabs appear as the project needs them, and the View menu has them all.',
    command: 'layout',
  },
  {
    title: 'Take it into your game',
    text: 'Export puts the brain into your Godot, Unity or other game, where the NPC decides just as it does here. You can take this tour again from the Help menu.',
    command: 'file.export',
    inExample: { invitation: 'To build your own NPC, choose File › New project.' },
  },
];
