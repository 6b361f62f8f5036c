using System.Diagnostics;

// Takes the guard's file, the ticks that an action lasts and the ticks that an input holds. For each contender, it
// prints an agent's bytes, the bytes that the rounds allocated, and each round's nanoseconds an agent's tick.
const int CheckedTicks = 300, Rounds = 101, TicksARound = 10;

var options = new BrainOptions();
foreach (var (name, action) in Npc.Actions.Select((name, action) => (name, action)))
    options.Actions[name] = new(context => context.SelfAs<Npc>().Perform(action) ? Status.Success : Status.Running);
Brain Load()
{
    var brain = Brain.Load(File.ReadAllText(args[0]), options);
    // What all agents share is not to count as theirs.
    brain.CreateAgent("priorities", self: new Npc(1)).Tick(0);
    return brain;
}

// No port has this number, so the link calls nobody. An agent that is not watched does the same either way.
Brain[] brains = [null, Load(), Load().Link("unpaired", new LinkOptions { Port = -1 })];
var crowds = Array.ConvertAll(brains, brain => new Crowd(brain, int.Parse(args[1]), int.Parse(args[2])));

// This warms them up too.
for (var tick = 0; tick < CheckedTicks; tick++)
{
    foreach (var crowd in crowds) crowd.Tick();
    if (crowds.Any(crowd => !crowd.Choices.SequenceEqual(crowds[0].Choices)))
        throw new InvalidOperationException($"The contenders choose differently at tick {tick}.");
}

// They take turns, so that a busy spell of the machine falls on all alike.
var (times, allocated) = (Array.ConvertAll(crowds, _ => new double[Rounds]), new long[crowds.Length]);
for (var round = 0; round < Rounds; round++)
{
    for (var index = 0; index < crowds.Length; index++)
    {
        var (bytes, start) = (GC.GetAllocatedBytesForCurrentThread(), Stopwatch.GetTimestamp());
        for (var tick = 0; tick < TicksARound; tick++) crowds[index].Tick();
        times[index][round] = (Stopwatch.GetTimestamp() - start) * 1e9 / Stopwatch.Frequency / Crowd.Size / TicksARound;
        allocated[index] += GC.GetAllocatedBytesForCurrentThread() - bytes;
    }
}
for (var index = 0; index < crowds.Length; index++)
{
    var rounds = times[index].Select(time => (Value)time);
    Console.WriteLine($"{crowds[index].BytesPerAgent} {allocated[index]} {string.Join(" ", rounds)}");
}
