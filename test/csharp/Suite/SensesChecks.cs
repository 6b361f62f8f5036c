using Switchpoint.Perception;

/// <summary>What the senses owe a C# game, beyond the cases.</summary>
static class SensesChecks
{
    public static IEnumerable<(string, Action)> All =>
    [
        ("With nothing set, it senses as the sandbox's NPCs do", Defaults),
        ("Impossible settings throw, and change nothing", Refusals),
        ("A listener may forget, remove and add, but not update", BusyListener),
        ("The events after a listener that throws are not lost", ThrowingListener),
        ("A removed thing is never read again", RemovedIsNotRead),
        ("Things that are equal are still two things", EqualThings),
        ("A thing that is nowhere is not sensed, and harms nobody", Nowhere),
        ("A crowd that moves, hears, tells and forgets allocates only at first", SteadyCrowd),
    ];

    /// <summary>Only what the interface needs. All of them are equal.</summary>
    private sealed class Spot(double x, double y) : IThing
    {
        public bool IsDestroyed;
        public Vector Position => IsDestroyed ? throw new CheckFailure("read a destroyed thing") : new(x, y);
        public override bool Equals(object? other) => other is Spot;
        public override int GetHashCode() => 0;
    }

    private static (Senses<IThing>, Perceiver<IThing>) Watch(IThing[] things, Action<PerceptEvent<IThing>>? onEvent = null)
    {
        var senses = new Senses<IThing>(new() { OnEvent = onEvent });
        foreach (var thing in things) senses.Add(thing);
        return (senses, senses.AddPerceiver(new Spot(0, 0)));
    }

    private static void Defaults()
    {
        Spot[] spots = [new(10, 0), new(10.1, 0), new(1, 1.73), new(1, 1.74), new(-8, 0), new(-8.1, 0)];
        var (senses, guard) = Watch(spots);
        senses.MakeNoise(spots[4]);
        senses.MakeNoise(spots[5]);
        senses.Update(1);
        Check.Equal(string.Join(" ", guard.Memory.Percepts.Select(each => $"{each.Sense}:{Array.FindIndex(spots, spot => spot == each.Thing)}")), "Sight:0 Sight:2 Hearing:4");
    }

    private static void Refusals()
    {
        var near = new Spot(5, 0);
        var (senses, guard) = Watch([near]);
        Check.Throws<ArgumentException>(() => guard.Configure(new() { Sight = new() { Range = 1, Fov = 0 } }), "Fov must be above 0");
        Check.Throws<ArgumentException>(() => guard.Configure(new() { Sight = new() { LoseRange = 9.5 } }), "LoseRange (9.5)");
        Check.Throws<ArgumentException>(() => senses.AddPerceiver(new Spot(1, 0), new() { MemorySeconds = double.NaN }), "MemorySeconds");
        Check.Throws<ArgumentException>(() => senses.Update(-1), "dt must be 0 or more, but is -1");
        Check.Throws<ArgumentException>(() => senses.MakeNoise(near, -1), "loudness");
        Check.Throws<ArgumentException>(() => _ = new Senses<IThing>(new() { Dimensions = 1 }), "2 or 3");
        Check.Throws<ArgumentException>(() => Obstacle.Box(default, new(double.NaN, 1)), "finite");
        senses.Update(1);
        Check.Equal((guard.Memory.Percepts.Count, senses.Time), (1, 1.0));
    }

    private static void BusyListener()
    {
        var (heard, senses, guard) = (new List<string>(), (Senses<IThing>)null!, (Perceiver<IThing>)null!);
        (senses, guard) = Watch([new Spot(1, 0), new Spot(2, 0)], each =>
        {
            heard.Add($"{each.Type} {each.Percept.Thing.Position.X}");
            Check.Throws<InvalidOperationException>(() => senses.Update(1), "callback");
            guard.Memory.Forget(each.Percept.Thing);
            senses.Remove(each.Percept.Thing);
            if (heard.Count == 1) senses.Add(new Spot(3, 0));
        });
        senses.Update(1);
        senses.Update(1);
        Check.Equal(string.Join(", ", heard), "Noticed 1, Noticed 2, Forgotten 1, Forgotten 2, Noticed 3, Forgotten 3");
    }

    private static void ThrowingListener()
    {
        var count = 0;
        var (senses, _) = Watch([new Spot(1, 0), new Spot(2, 0)], _ =>
        {
            if (++count == 1) throw new FormatException("broken");
        });
        Check.Throws<FormatException>(() => senses.Update(1), "broken");
        senses.Update(1);
        Check.Equal(count, 2);
    }

    private static void RemovedIsNotRead()
    {
        var (thief, mate) = (new Spot(5, 0), new Spot(-50, 0));
        var (senses, guard) = Watch([thief]);
        var listener = senses.AddPerceiver(mate);
        guard.Configure(new() { Sight = new() { Interval = 10 } });
        senses.Update(1);
        senses.Remove(thief);
        thief.IsDestroyed = true;
        senses.Share(guard.Thing, [mate]);
        senses.Update(1);
        Check.Equal(listener.Memory.LastKnown(thief)?.Position.X, 5);
    }

    private static void EqualThings()
    {
        var (senses, guard) = Watch([new Spot(1, 0), new Spot(2, 0)]);
        senses.Update(1);
        Check.Equal(guard.Memory.Percepts.Count, 2);
    }

    private static void Nowhere()
    {
        var (senses, guard) = Watch([new Spot(double.NaN, 0), new Spot(double.PositiveInfinity, 0), new Spot(1, 0)]);
        var lost = senses.AddPerceiver(new Spot(double.NaN, 0));
        senses.Update(1);
        Check.Equal((guard.Memory.Percepts.Count, lost.Memory.Percepts.Count), (1, 0));
    }

    private static void SteadyCrowd()
    {
        const int Count = 200, Frames = 120;
        var walls = new Obstacles(Enumerable.Range(0, 20).SelectMany(index => new[]
        {
            Obstacle.Box(new(5 * index, 3), new(5 * index + 1, 9)),
            Obstacle.Ramp(new(5 * index, 12), new(5 * index + 2, 13)),
        }));
        var (events, footings) = (new int[3], new int[3]);
        var senses = new Senses<Figure>(new() { Dimensions = 2, IsVisible = walls.IsOpen, IsAudible = walls.IsOpen, OnEvent = each => events[(int)each.Type]++ });
        var crowd = Enumerable.Range(0, Count)
            .Select(index => senses.AddPerceiver(new Figure { Team = $"team {index % 2}", Radius = 1 }, new() { MemorySeconds = 1 }))
            .ToArray();
        var (probe, cast, pair) = (new GroundProbe(maxDrop: 1), (GroundCast)walls.NormalAtFirstHit, new[] { crowd[0].Thing, crowd[1].Thing });

        long Play()
        {
            var before = GC.GetAllocatedBytesForCurrentThread();
            for (var frame = 0; frame < Frames; frame++)
            {
                for (var index = 0; index < Count; index++)
                {
                    var angle = 2 * Math.PI * frame / Frames + index;
                    crowd[index].Thing.Position = new(index / 2.0 + 9 * Math.Cos(angle), 10 + 9 * Math.Sin(angle));
                    footings[(int)probe.Read(crowd[index].Thing.Position, 1, cast)]++;
                }
                var (one, other) = (crowd[frame], crowd[frame + 1].Thing);
                senses.MakeNoise(other);
                senses.Hit(other, one.Thing);
                senses.Share(one.Thing, 10);
                senses.Share(one.Thing, pair, other);
                senses.Update(0.125);
                _ = (one.Memory.Percepts.Count, one.Memory.LastKnown(other), one.Memory.Predict(other, senses.Time), one.Check(other));
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        Check.Equal(Play() > 0, true);
        Play();
        Array.Clear(events, 0, 3);
        Check.Equal(Play(), 0);
        Check.Equal(events.Concat(footings).Min() > 100, true);
    }
}
