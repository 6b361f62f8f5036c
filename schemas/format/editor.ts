/** The part of a project that only the editor uses. None of it is exported. */
import { z } from 'zod';
import type { NodeDefinition } from '../../runtime/brain/format/definition.js';
import {
  choice,
  custom,
  mapOf,
  number,
  objectOf,
  pairSchema,
  required,
  text,
  type Field,
  type Fields,
} from './field.js';
import { asSetting, refersTo, type NamedSection } from './names.js';
import { nodeSchema } from './nodes.js';

export interface Point {
  x: number;
  y: number;
}

export type Direction = 'down' | 'right';

/** A branch that lies on a tree's canvas without being part of the tree. */
export interface ParkedBranch extends Point {
  node: NodeDefinition;
}

export interface CanvasNote extends Point {
  id: string;
  text?: string;
}

/** A titled box round some branches, which follows them wherever the layout puts them. */
export interface CommentFrame {
  id: string;
  text?: string;
  nodes: string[];
}

export interface Canvas {
  direction?: Direction;
  offsets?: Record<string, [x: number, y: number]>;
  positions?: Record<string, [x: number, y: number]>;
  frames?: CommentFrame[];
  notes?: CanvasNote[];
}

/** By section, the folder of each thing that is in one. A folder is there while it holds something. */
export type Folders = Partial<Record<NamedSection, Record<string, string>>>;

export interface EditorData {
  folders?: Folders;
  canvases?: Record<string, Canvas>;
  parked?: Record<string, ParkedBranch[]>;
}

const POINT_FIELDS: Fields<Point> = {
  x: number('Across', 'Its place on the canvas.', required),
  y: number('Down', 'Its place on the canvas.', required),
};

const commentId = custom('Id', 'Tells it from the other comments.', z.string(), required);

export const NOTE_FIELDS: Fields<CanvasNote> = {
  id: commentId,
  ...POINT_FIELDS,
  text: { ...text('Text', 'What the note says.'), kind: 'note' },
};

export const FRAME_FIELDS: Fields<CommentFrame> = {
  id: commentId,
  text: text('Title', 'What the frame says about its branches.'),
  nodes: custom('Nodes', 'The ids of the branches in it.', z.array(refersTo('nodes')), required),
};

export const CANVAS_FIELDS: Fields<Canvas> = {
  direction: choice('Direction', 'The way from a parent to its children.', {
    down: 'Top-down',
    right: 'Left to right',
  }),
  offsets: custom(
    'Offsets',
    'Where each node stands from its parent, by id, when placed by hand.',
    mapOf(pairSchema, refersTo('nodes')),
    { whenEmpty: 'tidy layout' },
  ),
  positions: custom(
    'Positions',
    "Where each state stands in its machine's diagram, by id, once one is moved by hand.",
    mapOf(pairSchema, refersTo('nodes')),
    { whenEmpty: 'automatic layout' },
  ),
  frames: custom('Frames', 'Comment frames.', z.array(objectOf(FRAME_FIELDS))),
  notes: custom('Notes', 'Notes that lie on the canvas.', z.array(objectOf(NOTE_FIELDS))),
};

export const PARKED_FIELDS: Fields<ParkedBranch> = {
  ...POINT_FIELDS,
  node: custom('Node', 'The top of the branch.', nodeSchema, required),
};

const foldersOf = (section: NamedSection, title: string): Field =>
  custom(
    title,
    'The folder of each, by its name.',
    asSetting(mapOf(z.string(), refersTo(section))),
  );

export const FOLDER_FIELDS: Fields<Folders> = {
  trees: foldersOf('trees', 'Trees'),
  decisions: foldersOf('decisions', 'Decisions'),
  curves: foldersOf('curves', 'Curves'),
  scenes: foldersOf('scenes', 'Scenes'),
  blackboard: foldersOf('blackboard', 'Keys'),
  actions: foldersOf('actions', 'Actions'),
  conditions: foldersOf('conditions', 'Game conditions'),
  situations: foldersOf('situations', 'Situations'),
  variants: foldersOf('variants', 'Variants'),
  checks: foldersOf('checks', 'Checks'),
};

export const EDITOR_FIELDS: Fields<EditorData> = {
  folders: custom('Folders', 'How the Project panel groups things.', objectOf(FOLDER_FIELDS)),
  canvases: custom(
    'Canvases',
    'Layout and comments, by tree.',
    asSetting(mapOf(objectOf(CANVAS_FIELDS), refersTo('trees'))),
  ),
  parked: custom(
    'Parked',
    'Unattached branches, by tree.',
    mapOf(z.array(objectOf(PARKED_FIELDS)), asSetting(refersTo('trees'))),
  ),
};
