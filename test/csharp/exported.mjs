// Compiles and runs what Export puts into a Unity game and into any other C# game.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, dotnet } from './dotnet.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const program = (brain) => `using Switchpoint;
using Switchpoint.Generated;
class Npc : FighterBrain.INpc
{
    static Status Say(string what) { System.Console.WriteLine(what); return Status.Running; }
    public Status TickAttack(CallbackContext context) => Say("attack");
    public Status TickTakeCover(CallbackContext context) => Say("takeCover");
    public Status TickPatrol(CallbackContext context) => Say("patrol");
    public Status TickHeal(CallbackContext context) => Say("heal");
    static void Main()
    {
        var brain = FighterBrain.Load(System.IO.File.ReadAllText("${brain}"));
        var agent = FighterBrain.CreateAgent(brain, new Npc());
        agent.Tick(0.1);
        agent.Set(FighterBrain.Keys.Health, 0.3);
        agent.Tick(0.1);
    }
}`;

const project = (properties, items = '') =>
  `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>${properties}</PropertyGroup><ItemGroup>${items}</ItemGroup></Project>`;
const EXE = '<OutputType>Exe</OutputType><TargetFramework>net8.0</TargetFramework>';

/** Two assemblies in C# 9, as Unity makes of the package and of Assets. */
const UNITY = {
  'Assets/Npc.cs': program('Assets/Brains/fighter.brain.json'),
  'ProjectSettings/ProjectVersion.txt': '',
  'Build/Package/Switchpoint.csproj': project(
    '<TargetFramework>netstandard2.1</TargetFramework><LangVersion>9</LangVersion>' +
      '<CompilerResponseFile>../../Packages/com.switchpoint.runtime/Runtime/csc.rsp</CompilerResponseFile>',
    '<Compile Include="../../Packages/com.switchpoint.runtime/Runtime/**/*.cs" />',
  ),
  'Build/Game/Game.csproj': project(
    `${EXE}<LangVersion>9</LangVersion>`,
    '<Compile Include="../../Assets/**/*.cs" /><ProjectReference Include="../Package/Switchpoint.csproj" />',
  ),
};

const PLAIN = {
  'Npc.cs': program('Brains/fighter.brain.json'),
  'Game.csproj': project(`${EXE}<ImplicitUsings>enable</ImplicitUsings>`),
};

/** `scratch` has a nuget.config, and `lib` is the compiled TypeScript. */
export function checkExportedGames(scratch, lib) {
  const run = (script, ...args) =>
    execFileSync(process.execPath, [join(lib, 'app', script), ...args], { cwd: ROOT });
  function play(name, files, built, exportTo) {
    const game = join(scratch, name);
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(game, path)), { recursive: true });
      writeFileSync(join(game, path), text);
    }
    exportTo(game);
    const { ok, output } = build(join(game, built));
    assert.ok(ok, output);
    const printed = dotnet([join(built, 'out/Game.dll')], game).output;
    assert.deepEqual(printed.trim().split(/\r?\n/), ['attack', 'takeCover']);
  }

  run('build/pack-runtimes.js');
  const fighter = join(ROOT, 'examples/fighter.switchpoint.json');
  play('unity', UNITY, 'Build/Game', (game) =>
    run('cli/bin.js', 'export', fighter, '--unity', game),
  );
  play('plain', PLAIN, '.', (game) => {
    const file = join(game, 'fighter.switchpoint.json');
    const paths = { file: 'Brains/fighter.brain.json', csharp: 'Brains/FighterBrain.cs' };
    const settings = { engine: 'csharp', game: '.', ...paths };
    writeFileSync(
      file,
      JSON.stringify({ ...JSON.parse(readFileSync(fighter, 'utf8')), export: settings }),
    );
    run('cli/bin.js', 'export', file, '--remembered');
  });
}
