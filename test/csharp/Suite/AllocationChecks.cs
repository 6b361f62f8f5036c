using static CaseValues;

/// <summary>Runs the suite's brains on their own inputs, and counts the bytes that the thread allocates.</summary>
static class AllocationChecks
{
    private const int Rounds = 20;

    public static long Bytes { get; private set; }
    public static long Ticks { get; private set; }

    public static IEnumerable<(string, Action)> Over(List<JsonObject> cases)
    {
        yield return ("The count sees an allocation", () => Check.Equal(BytesIn(() => _ = new Record()[""]) > 0, true));
        yield return ("Scratch and typed keys allocate only at first", ScratchAndTypedKeys);
        foreach (var testCase in cases.Where(testCase => testCase.ContainsKey("steps")))
            yield return ($"No allocation in {testCase["name"]}", () => Replay(testCase));
    }

    private static long BytesIn(Action action)
    {
        var before = GC.GetAllocatedBytesForCurrentThread();
        action();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    private static void ExpectNone(Action action, int ticks)
    {
        var bytes = BytesIn(action);
        (Bytes, Ticks) = (Bytes + bytes, Ticks + ticks);
        Check.Equal(bytes, 0);
    }

    private static void Replay(JsonObject testCase)
    {
        Status[] answers = [Status.Running, Status.Running, Status.Success, Status.Running, Status.Failure];
        var turn = 0;
        var options = new BrainOptions { Variant = (string?)testCase["variant"], OnProblem = _ => { } };
        foreach (var name in Player.Actions)
            options.Actions[name] = new(_ => answers[turn++ % answers.Length], start: _ => { }, halt: _ => { });
        options.Nodes["Steer"] = new(context => context.TickChild(turn++ % context.ChildCount), halt: _ => { });
        options.Conditions["ask"] = _ => turn++ % 2 == 0;
        var brain = Brain.Load(BrainText(testCase), options);
        var script = StepsOf(testCase)
            .TakeWhile(step => !step.ContainsKey("swap") && !step.ContainsKey("throws"))
            .Select(step => (
                Inputs: FieldsOf(step["set"]).Select(field => (field.Key, ToValue(field.Value))).ToArray(),
                Decision: (string?)step["decide"]))
            .ToArray();

        void Play(Agent agent)
        {
            turn = 0;
            for (var round = 0; round < Rounds; round++)
            {
                foreach (var (inputs, decision) in script)
                {
                    foreach (var (key, value) in inputs) agent.Set(key, value);
                    if (decision != null) agent.Decide(decision);
                    agent.Tick(0.5);
                }
                agent.Halt();
            }
        }

        // The first agent to reach a node makes its call frame. The second is measured from its first tick.
        Play(Player.Create(brain, testCase));
        var measured = Player.Create(brain, testCase);
        ExpectNone(() => Play(measured), Rounds * script.Length);
    }

    private static void ScratchAndTypedKeys()
    {
        const int Count = 1000;
        var place = BlackboardKey.Vector("place");
        var options = new BrainOptions();
        options.Actions["a"] = new(context =>
        {
            context.State["from"] = context.Get(place);
            context.Set(place, new Vector(context.Args["step"].Number + context.Get(place)!.Value.X, context.Dt));
            return Status.Success;
        });
        var agent = ApiChecks.Load("""
            "blackboard": { "place": { "type": "vector", "default": [0, 0] } },
            "trees": { "main": { "root": { "type": "action", "action": "a", "args": { "step": 2 } } } }
            """, options).CreateAgent();
        agent.Tick(1);
        ExpectNone(() => { for (var tick = 0; tick < Count; tick++) agent.Tick(1); }, Count);
        Check.Equal(agent.Get(place)!.Value.X, 2 * (Count + 1));
    }
}
