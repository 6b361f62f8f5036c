using System;
using System.IO;

// Runs in a folder that holds the exported brains.
Action run = args[0] switch
{
    "fighter" => Examples.RunFighter,
    "guard" => () => Examples.RunGuard(args[1]),
    "fight" => () => new Squad().Fight(),
    "resume" => () => new Squad().Resume(File.ReadAllLines(args[1])),
    "names" => Examples.RunOddNames,
    "guide" => Guide.Run,
    "unity" => Engines.RunUnity,
    "godot" => Engines.RunGodot,
    _ => throw new ArgumentException($"There is nothing named \"{args[0]}\" to run."),
};
run();
