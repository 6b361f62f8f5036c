import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, dotnet } from './dotnet.mjs';

const PROJECT = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net8.0</TargetFramework>
    <LangVersion>9</LangVersion>
  </PropertyGroup>
  <ItemGroup><ProjectReference Include="../runtime/csharp/Switchpoint.csproj" /></ItemGroup>
</Project>`;

/** Runs the C# of docs/senses.md as a program of its own, in a copy that holds runtime/csharp. */
export function checkSensesGuide(copy) {
  const page = readFileSync(new URL('../../docs/senses.md', import.meta.url), 'utf8');
  const [, code] = /```csharp\r?\n(.*?)```/s.exec(page);
  const folder = join(copy, 'SensesGuide');
  mkdirSync(folder);
  writeFileSync(join(folder, 'SensesGuide.csproj'), PROJECT);
  writeFileSync(join(folder, 'Program.cs'), code);
  const built = build(folder);
  assert.ok(built.ok, built.output);
  assert.deepEqual(
    dotnet(['out/SensesGuide.dll'], folder).output.trimEnd().split(/\r?\n/),
    [...code.matchAll(/\/\/ Prints: (.*)/g)].map(([, line]) => line),
  );
}
