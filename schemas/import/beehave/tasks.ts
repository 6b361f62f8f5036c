/** A game's own leaves, decorators and composites. */
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { ProjectBuilder } from '../common/builder.js';
import type { ParameterModel } from '../common/callbacks.js';
import type { Value } from '../common/keys.js';
import { baseName, refuse } from '../common/source.js';
import { constantOf, lossOf } from '../godot/constants.js';
import type { GameScript, GameScripts } from '../godot/scripts.js';
import type { Role } from './roles.js';
import { isEngineProperty, type SceneNode } from './scene-edit.js';

/** An instance that is copied in repeats its properties, which a small file can do very often. */
const MOST_ARGUMENTS = 500_000;

/** A condition here only answers yes or no, and hears of no start or end. */
function isCondition({ base, script }: Role): boolean {
  return (
    /Condition/.test(base ?? '') &&
    !script!.mentionsRunning &&
    !['before_run', 'after_run', 'interrupt'].some((hook) => script!.methods.has(hook))
  );
}

function paramsOf(script: GameScript | undefined): Map<string, ParameterModel> {
  return new Map(
    [...(script?.properties ?? [])].flatMap(([name, { default: value }]) =>
      value === undefined || value === null ? [] : [[name, { default: value }]],
    ),
  );
}

export function unknownSceneMessage({ path, isLoop }: NonNullable<SceneNode['unknown']>): string {
  return isLoop
    ? `The scene "${baseName(path)}" holds itself here, which Godot cannot load. The game must supply this node, or else delete it.`
    : `The scene "${baseName(path)}" was not at hand, so the game must supply this node. If it is a branch or a condition, import again with that file.`;
}

export const addedCodeMessage = (methods: string): string =>
  `Its script added code to Beehave's own node (${methods}), which does not run here. Move what that did into the game.`;

export class Tasks {
  private argumentCount = 0;
  private readonly unknownNames = new Map<string, string>();
  private readonly params = new Map<GameScript | undefined, Map<string, ParameterModel>>();

  constructor(
    private readonly builder: ProjectBuilder,
    private readonly scripts: GameScripts,
  ) {}

  convert(node: SceneNode, role: Role, children: NodeDefinition[]): NodeDefinition {
    const { builder } = this;
    const { place, unknown } = node;
    const { script } = role;
    const name = script?.name ?? this.nameOfUnknown(node);
    if (!this.params.has(script)) this.params.set(script, paramsOf(script));
    const model = { params: this.params.get(script)!, hasUnknownDefaults: true };
    // Godot writes null for a property whose script the editor could not load, and then ignores it.
    const given = [...node.properties].filter(
      ([key, value]) => key !== 'script' && !isEngineProperty(key) && value.kind !== 'null',
    );
    this.argumentCount += node.properties.size + model.params.size;
    if (this.argumentCount > MOST_ARGUMENTS)
      refuse(place, `All the nodes together may have ${MOST_ARGUMENTS} properties.`);
    const args = new Map<string, Value>(
      given.map(([key, value]) => [key, constantOf(value, builder.report)]),
    );
    let result: NodeDefinition;
    if (children.length > 0) {
      for (const [key, param] of model.params) if (!args.has(key)) args.set(key, param.default!);
      result = builder.custom(name, args, children, place);
    } else if (isCondition(role)) {
      builder.conditions.declare(name, place, model);
      result = builder.condition(name, args, place);
    } else {
      builder.actions.declare(name, place, model);
      result = builder.action(name, args, place);
      if (role.is === 'unsure' && !unknown)
        builder.report.add(
          place,
          'A leaf whose script is not at hand is an action, which can give any answer. Import the .gd files too, to get conditions and defaults.',
        );
    }
    for (const [key, value] of given) {
      const loss = lossOf(key, value);
      if (loss) builder.differs(result, value, loss);
    }
    return result;
  }

  private nameOfUnknown({ name, place, unknown }: SceneNode): string {
    const { path, isRoot } = unknown!;
    const id = isRoot ? path : `${path.replace(/\.\w+$/, '')}/${name}.tscn`;
    if (!this.unknownNames.has(id)) this.unknownNames.set(id, this.scripts.claimName(id, place));
    return this.unknownNames.get(id)!;
  }
}
