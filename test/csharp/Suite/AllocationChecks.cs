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
        yield return ("A squad that takes turns allocates only at first", SquadTakingTurns);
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
            .Where(step => !step.ContainsKey("group") && (string?)step["agent"] is null or "A")
            .Select(step => (
                Inputs: FieldsOf(step["set"]).Select(field => (field.Key, ToValue(field.Value))).ToArray(),
                Events: SentIn(step),
                Decision: (string?)step["decide"]))
            .ToArray();

        void Play(Agent agent)
        {
            turn = 0;
            for (var round = 0; round < Rounds; round++)
            {
                foreach (var (inputs, events, decision) in script)
                {
                    foreach (var (key, value) in inputs) agent.Set(key, value);
                    foreach (var name in events) agent.Send(name);
                    if (decision != null) agent.Decide(decision);
                    agent.Tick(0.5);
                }
                agent.Halt();
            }
        }

        var group = new Group();
        Agent Create() => brain.CreateAgent((string?)testCase["tree"], (long?)testCase["seed"] ?? 1, group: group);

        // The first agent makes the call frames and the group's places. The second is measured from its first tick.
        var (first, start) = (Create(), group.Save());
        Play(first);
        group.Restore(start);
        var measured = Create();
        ExpectNone(() => Play(measured), Rounds * script.Length);
    }

    private static void SquadTakingTurns()
    {
        const int Count = 1000;
        var turns = 0;
        var options = new BrainOptions();
        options.Actions["a"] = new(_ => Status.Running, start: _ => turns++);
        var brain = ApiChecks.Load("""
            "blackboard": {
              "foes": { "type": "list", "fields": { "health": { "type": "number" } }, "shared": true },
              "foe": { "type": "ref", "of": "foes", "shared": true },
              "go": { "type": "event" }
            },
            "trees": { "main": { "root": { "type": "on", "event": "go", "children": [
              { "type": "claim", "name": "attack", "max": 2, "per": "foe", "children": [
                { "type": "timeout", "seconds": { "expr": "foe.health" }, "children": [
                  { "type": "action", "action": "a" } ] } ] } ] } } }
            """, options);
        var group = new Group();
        var squad = Enumerable.Range(0, 5).Select(_ => brain.CreateAgent(group: group)).ToArray();
        var foes = Enumerable.Range(0, 3).Select(id => new Record { ["id"] = id, ["health"] = id + 1 }).ToArray();
        var (foe, go) = (BlackboardKey.Target("foe"), BlackboardKey.Event("go"));

        void Play()
        {
            for (var frame = 0; frame < Count; frame++)
            {
                group.Set("foes", foes);
                group.Set(foe, foes[frame % foes.Length]);
                group.Send(go);
                foreach (var agent in squad) agent.Tick(1);
            }
        }

        Play();
        turns = 0;
        ExpectNone(Play, Count * squad.Length);
        Check.Equal(turns > Count, true);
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
