/// <summary>A guard's body, as in ../runtime/scenarios.mjs.</summary>
sealed class Npc(int actionTicks)
{
    public static readonly string[] Actions = ["flee", "attack", "chase", "search", "patrol"];

    public double Health, TicksSeen, Distance;
    public int Choice = -1;
    private int busy;
    private bool isSuspicious;

    /// <summary>Notes the choice, and says whether the action is over.</summary>
    public bool Perform(int action)
    {
        busy = Choice == action ? busy + 1 : 1;
        Choice = action;
        return busy % actionTicks == 0;
    }

    public void ThinkByHand()
    {
        if (Health <= 25) Perform(0);
        else if (TicksSeen >= 3)
        {
            isSuspicious = true;
            Perform(Distance <= 1.5 ? 1 : 2);
        }
        else if (isSuspicious) isSuspicious = !Perform(3);
        else Perform(4);
    }
}

/// <summary>Guards that think with a brain, or by hand if there is none. Each reads its own row of inputs.</summary>
sealed class Crowd
{
    public const int Size = 10_000;
    private const int Rows = 4096;

    private static readonly BlackboardKey<double> Health = BlackboardKey.Number("health");
    private static readonly BlackboardKey<double> TicksSeen = BlackboardKey.Number("ticksSeen");
    private static readonly BlackboardKey<double> Distance = BlackboardKey.Number("distance");
    private static readonly BlackboardKey<bool> SeesPlayer = BlackboardKey.Boolean("seesPlayer");

    private readonly double[] health, ticksSeen, distance;
    private readonly Npc[] npcs;
    private readonly Agent[] agents;
    private int tick;

    public Crowd(Brain brain, int actionTicks, int ticksHeld)
    {
        health = Column(1, chance => chance * 100, ticksHeld);
        ticksSeen = Column(2, chance => Math.Max(0, Math.Floor(chance * 10) - 4), ticksHeld);
        distance = Column(3, chance => chance * 5, 1);
        npcs = [.. Enumerable.Range(0, Size).Select(_ => new Npc(actionTicks))];
        agents = brain == null ? null : new Agent[Size];
        var before = GC.GetTotalMemory(forceFullCollection: true);
        for (var index = 0; index < agents?.Length; index++)
            agents[index] = brain.CreateAgent("priorities", self: npcs[index]);
        Tick();
        BytesPerAgent = (GC.GetTotalMemory(forceFullCollection: true) - before) / Size;
    }

    public long BytesPerAgent { get; }
    public IEnumerable<int> Choices => npcs.Select(npc => npc.Choice);

    public void Tick()
    {
        tick++;
        for (var index = 0; index < npcs.Length; index++)
        {
            var (npc, row) = (npcs[index], (index * 61 + tick) % Rows);
            (npc.Health, npc.TicksSeen, npc.Distance) = (health[row], ticksSeen[row], distance[row]);
            if (agents == null) npc.ThinkByHand();
            else Think(agents[index], npc);
        }
    }

    private static void Think(Agent agent, Npc npc)
    {
        agent.Set(Health, npc.Health);
        agent.Set(TicksSeen, npc.TicksSeen);
        agent.Set(SeesPlayer, npc.TicksSeen > 0);
        agent.Set(Distance, npc.Distance);
        agent.Tick(1.0 / 60);
    }

    /// <summary>By Park and Miller's generator, so that every run has the same inputs.</summary>
    private static double[] Column(int seed, Func<double, double> draw, int ticksHeld)
    {
        var (values, state) = (new double[Rows], seed * 7919L);
        for (var row = 0; row < Rows; row += ticksHeld)
            Array.Fill(values, draw((state = state * 48_271 % int.MaxValue) / (double)int.MaxValue), row, ticksHeld);
        return values;
    }
}
