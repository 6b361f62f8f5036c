using System.Collections.Concurrent;
using System.Diagnostics;
using Switchpoint;
using Switchpoint.Generated;

// dotnet run -- [PAIRING_CODE [PORT]]
var link = new LinkOptions
{
    NameOf = self => ((Fighter)self!).Name,
    OnStatus = status => Console.WriteLine($"Link: {status}"),
    OnHold = (self, isHeld) => Console.WriteLine($"{((Fighter)self!).Name} is {(isHeld ? "held" : "let go")}"),
};
if (args.Length > 1)
{
    if (!ushort.TryParse(args[1], out var port))
    {
        Console.Error.WriteLine($"The port must be a number up to 65535, but is \"{args[1]}\".");
        return 2;
    }
    link.Port = port;
}
var json = File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "fighter.brain.json"));
var brain = FighterBrain.Load(json).Link(args.FirstOrDefault(), link);
Fighter[] fighters = [new("Gatekeeper", brain), new("Archer", brain)];

Console.WriteLine("Enter shoots the Gatekeeper, \"a\" and Enter the Archer, and \"q\" and Enter quits.");
var typed = new ConcurrentQueue<string>();
new Thread(() =>
{
    while (Console.ReadLine() is { } line) typed.Enqueue(line.Trim());
    typed.Enqueue("q");
}) { IsBackground = true }.Start();

for (var frame = Stopwatch.StartNew(); ; Thread.Sleep(33))
{
    if (typed.TryDequeue(out var order))
    {
        if (order == "q") return 0;
        fighters[order == "a" ? 1 : 0].TakeShot();
    }
    var dt = frame.Elapsed.TotalSeconds;
    frame.Restart();
    foreach (var fighter in fighters) fighter.Update(dt);
}
