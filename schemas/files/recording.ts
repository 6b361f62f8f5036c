/** A run as a file. It holds what went into the run, and opening it plays the run again. */
import { isArray, isPlainObject } from 'remeda';
import { z } from 'zod';
import { headerProblem } from '../../runtime/brain/compile/program.js';
import { fillIds } from '../../runtime/brain/format/ids.js';
import { migrate } from '../../runtime/brain/format/migrate.js';
import { own } from '../../runtime/brain/format/own.js';
import type { Path, Problem } from '../../runtime/brain/format/problems.js';
import { wholeFrom } from '../../runtime/brain/format/reader.js';
import { unknownName } from '../../runtime/brain/format/suggest.js';
import { objectsIn } from '../../runtime/design-time/json/values.js';
import type { RunDigest } from '../../runtime/design-time/recording/digest.js';
import { ASPECTS } from '../../runtime/design-time/recording/observation.js';
import type { RunSetup, RunInputs } from '../../runtime/design-time/recording/recorder.js';
import type { Cue, Revision } from '../../runtime/design-time/recording/script.js';
import { TICK_COUNT } from '../format/checks.js';
import {
  custom,
  flag,
  mapOf,
  number,
  objectOf,
  required,
  text,
  type Fields,
} from '../format/field.js';
import { FILE_SCHEMAS, type Project } from '../format/project.js';
import { cueFields, INTERVENTIONS } from '../format/script.js';
import { MAX_FILE_BYTES, TOO_LARGE } from './decode.js';
import {
  gameRecordingSchema,
  problemInGameRecording,
  type GameRecording,
} from './game-recording.js';
import { locateProblems, type LocatedProblem } from './locate.js';
import { schemaProblems } from './read.js';
import { RECORDING_HEADER, RECORDING_HEADER_FIELDS } from './recording-header.js';
import { hasFormat } from './sniff.js';
import { parseJson } from './syntax.js';
import { writeCanonical } from './write.js';

const { format: RECORDING_FORMAT, version: RECORDING_VERSION } = RECORDING_HEADER;

export interface Recording extends RunSetup, RunDigest {
  format: typeof RECORDING_FORMAT;
  version: typeof RECORDING_VERSION;
  project: Project;
  ticks: number;
  script: Cue[];
}

const project = custom(
  'Project',
  'The whole project.',
  FILE_SCHEMAS['switchpoint-project'],
  required,
);
const variant = text('Variant', 'The one that every NPC ran.', { whenEmpty: 'their own' });
const keepsValues = flag('Keeps values', 'No key takes an edited starting value.');
const revise = {
  title: 'Revise',
  help: 'The project was edited.',
  fields: { variant, keepsValues, project },
};

export const RECORDING_FIELDS: Fields<Recording> = {
  ...RECORDING_HEADER_FIELDS,
  scene: text('Scene', 'The scene that was played.', required),
  seed: number('Seed', 'The luck of the run.', { whenEmpty: "the scene's", rule: wholeFrom(0) }),
  variant,
  ticks: number('Ticks', 'How many were played.', { ...required, rule: TICK_COUNT }),
  actions: custom(
    'Actions',
    'By NPC, each tick on which it began an action, with that action.',
    mapOf(z.array(z.tuple([z.number(), z.string().nullable()]))),
    required,
  ),
  observed: custom(
    'Observed',
    `For each of ${ASPECTS.join(', ')}: three letters a tick, from a hash of the run so far. A run that no longer plays the same is noticed by these and by the actions.`,
    z.partialRecord(z.enum(ASPECTS), z.string()),
  ),
  script: custom(
    'Script',
    'Cues, as in a check. A change may also be `revise`, with the edited `project`, the `variant`, and `keepsValues` if no key took an edited starting value.',
    z.array(objectOf(cueFields({ ...INTERVENTIONS, revise }))),
    required,
  ),
  project: { ...project, help: 'The whole project, as the run began.' },
};
const recordingSchema = objectOf(RECORDING_FIELDS);

export function writeRecording({ setup, ...played }: RunInputs, digest: RunDigest): string {
  const source = writeCanonical(
    { ...RECORDING_HEADER, ...setup, ...played, ...digest },
    recordingSchema,
  );
  if (new TextEncoder().encode(source).length <= MAX_FILE_BYTES) return source;
  throw new Error(
    `${TOO_LARGE} A recording holds the project once for each edit, so replay the run with your edits, and save that.`,
  );
}

export function isRecordingText(source: string): boolean {
  return hasFormat(source, RECORDING_FORMAT);
}

function versionsIn(recording: Recording): [Pick<RunSetup, 'project' | 'variant'>, Path][] {
  const revised = recording.script.flatMap(({ changes = [] }, cue) =>
    changes.flatMap((change, index): [Revision, Path][] =>
      change.change === 'revise' ? [[change, ['script', cue, 'changes', index]]] : [],
    ),
  );
  return [[recording, []], ...revised];
}

function problemIn(recording: Recording): Omit<Problem, 'severity'> | undefined {
  for (const [version, path] of versionsIn(recording)) {
    const { scenes = {}, variants = {} } = version.project;
    const message = headerProblem(version.project)?.message;
    if (message) return { message, path: [...path, 'project'] };
    if (!own(scenes, recording.scene))
      return {
        message: unknownName('scene', recording.scene, Object.keys(scenes)),
        path: [...path, 'project'],
      };
    if (version.variant !== undefined && !own(variants, version.variant))
      return {
        message: unknownName('variant', version.variant, Object.keys(variants)),
        path: [...path, 'variant'],
      };
  }
  return undefined;
}

type ReadRecording =
  | { recording: Recording; ofGame?: never; problems?: never }
  | { recording?: never; ofGame: GameRecording; problems?: never }
  | { recording?: never; ofGame?: never; problems: LocatedProblem[] };

function readGameRecording(text: string, json: Record<string, unknown>): ReadRecording {
  json.project &&= migrate(json.project);
  if (isArray(json.brains)) json.brains = json.brains.map((each) => migrate(each));
  const ofGame = gameRecordingSchema.safeParse(json).data as GameRecording | undefined;
  if (!ofGame) return { problems: schemaProblems(text, json, gameRecordingSchema) };
  const problem = problemInGameRecording(ofGame);
  if (problem) return { problems: locateProblems(text, [{ severity: 'error', ...problem }]) };
  for (const each of [ofGame.project, ...ofGame.brains]) fillIds(each);
  return { ofGame };
}

export function readRecording(source: string): ReadRecording {
  const parsed = parseJson(source);
  if (parsed.problem) return { problems: [parsed.problem] };
  const { json } = parsed;
  const refuse = (message: string, path: Path): { problems: LocatedProblem[] } => ({
    problems: locateProblems(parsed.text, [{ severity: 'error', message, path }]),
  });
  if (!isPlainObject(json) || json.format !== RECORDING_FORMAT)
    return refuse(`This is not a recording: "format" must be "${RECORDING_FORMAT}".`, ['format']);
  if (typeof json.version === 'number' && json.version > RECORDING_VERSION)
    return refuse(`This recording is version ${json.version}, from a newer Switchpoint.`, [
      'version',
    ]);
  if ('gameTicks' in json) return readGameRecording(parsed.text, json);
  const changes = objectsIn(json.script).flatMap((cue) => objectsIn(cue.changes));
  // Version 1 lacks `observed`, and its edits left every key as it was.
  if (json.version === 1) {
    json.version = RECORDING_VERSION;
    for (const change of changes) if (change.change === 'revise') change.keepsValues = true;
  }
  for (const version of [json, ...changes])
    if (version.project) version.project = migrate(version.project);
  const problems = schemaProblems(parsed.text, json, recordingSchema);
  if (problems.length > 0) return { problems };
  const recording = json as unknown as Recording;
  const problem = problemIn(recording);
  if (problem) return refuse(problem.message, problem.path);
  for (const [each] of versionsIn(recording)) fillIds(each.project);
  return { recording };
}
