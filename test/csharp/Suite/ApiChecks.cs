/// <summary>What a conformance case cannot hold: game objects, exception types and very large files.</summary>
static class ApiChecks
{
    private const string OneAction = """
        "blackboard": { "x": { "type": "number" } },
        "trees": { "main": { "root": { "type": "action", "action": "a", "args": { "x": { "expr": "x" } } } } }
        """;

    public static readonly (string, Action)[] All =
    [
        ("Game objects are the same only as themselves", RefsCompareByIdentity),
        ("A list is kept as given", ListsAreShared),
        ("Refs can be saved as records", RefsSaveAsRecords),
        ("A callback may tick another agent through the same node", NestedAgents),
        ("A callback's exception is kept as the cause", CauseIsKept),
        ("Wrong use is named", WrongUse),
        ("Numbers are saved as JavaScript writes them", NumbersAreSavedAlike),
        ("The largest files load, and larger ones are refused", Limits),
    ];

    public static Brain Load(string fields, BrainOptions? options = null) =>
        Brain.Load($$"""{ "format": "switchpoint-brain", "version": 1, {{fields}} }""", options);

    private static Brain WithAction(Func<CallbackContext, Status> tick) =>
        Load(OneAction, new BrainOptions { Actions = { ["a"] = new(tick) } });

    private static void RefsCompareByIdentity()
    {
        var agent = Load("""
            "blackboard": { "a": { "type": "ref" }, "b": { "type": "ref" } },
            "trees": { "main": { "root": { "type": "condition", "when": "a == b" } } }
            """).CreateAgent();
        Status Compare(object a, object b)
        {
            agent.Set(BlackboardKey.Ref("a"), a);
            agent.Set("b", Value.FromRef(b));
            return agent.Tick(0);
        }

        var version = new Version(1, 0);
        Check.Equal(Compare(version, version), Status.Success);
        Check.Equal(Compare(version, new Version(1, 0)), Status.Failure);
        // An entity's id is boxed anew each time.
        Check.Equal(Compare(7L, 7L), Status.Success);
    }

    private static void ListsAreShared()
    {
        var agent = Load("""
            "blackboard": { "foes": { "type": "list" } },
            "decisions": { "d": { "options": [{ "id": "fight", "each": "foes" }] } }
            """).CreateAgent();
        var foes = new List<Record>();
        agent.Set(BlackboardKey.List("foes"), foes);
        Check.Equal(agent.Decide("d"), null);
        foes.Add(new Record());
        Check.Equal(agent.Decide("d"), "fight");
        Check.Throws<ArgumentException>(() => agent.Set("foes", new Record[1]), "null in place of record 0");
    }

    private static void RefsSaveAsRecords()
    {
        const string Fields = """ "blackboard": { "foe": { "type": "ref" } } """;
        var brain = Load(Fields, new BrainOptions
        {
            EncodeRef = foe => Value.FromRef(new Record { ["major"] = ((Version)foe).Major }),
            DecodeRef = saved => new Version((int)((Record)saved.Ref!)["major"].Number, 0),
        });
        var (saved, restored) = (brain.CreateAgent(), brain.CreateAgent());
        saved.Set("foe", Value.FromRef(new Version(4, 0)));
        restored.Restore(saved.Save());
        Check.Equal(restored.Get("foe").Ref, new Version(4, 0));

        saved.Swap(Load(Fields, new BrainOptions { EncodeRef = Value.FromRef }));
        Check.Throws<InvalidOperationException>(() => saved.Save(), "EncodeRef must give");
    }

    private static void NestedAgents()
    {
        var seen = new List<double>();
        var brain = WithAction(context =>
        {
            (context.Self as Agent)?.Tick(0);
            seen.Add(context.Args["x"].Number + context.Get("x").Number);
            return Status.Success;
        });
        var inner = brain.CreateAgent();
        var outer = brain.CreateAgent(self: inner);
        inner.Set("x", 1);
        outer.Set("x", 2);
        outer.Tick(0);
        Check.Equal(string.Join(" ", seen), "2 4");
    }

    private static void CauseIsKept()
    {
        var cause = new TimeoutException("too slow");
        var agent = WithAction(_ => throw cause).CreateAgent(self: "npc");
        var error = Check.Throws<CallbackException>(() => agent.Tick(0), "trees.main.root");
        Check.Equal(error.InnerException, cause);
        Check.Equal(error.Problem.Self, "npc");
    }

    private static void WrongUse()
    {
        var agent = WithAction(context => context.SelfAs<Status>()).CreateAgent();
        Check.Throws<CallbackException>(() => agent.Tick(0), "no self");
        Check.Throws<ArgumentException>(() => agent.Tick(double.NaN), "but is NaN");
        Check.Throws<InvalidOperationException>(() => _ = agent.Get("x").Text, "Expected text, but this value is 0");
        Check.Throws<SnapshotException>(() => agent.Restore(agent.Save()[..^1]), "not JSON");
        Check.Throws<BrainException>(() => Brain.Load("{\n  oops }"), "line 2, column 3");
    }

    private static void NumbersAreSavedAlike()
    {
        var agent = WithAction(_ => Status.Success).CreateAgent();
        string[] texts =
        [
            "0.30000000000000004", "-0.000001234", "1e-7", "5e-324", "1234567890123456.8", "120000000000000000000",
            "1.5e+21",
        ];
        foreach (var text in texts)
        {
            agent.Set("x", (double)JsonNode.Parse(text)!);
            Check.Equal(JsonNode.Parse(agent.Save())!["keys"]!["x"]!.ToJsonString(), text);
        }
    }

    private static void Limits()
    {
        static string Times(string text, int count) => string.Concat(Enumerable.Repeat(text, count));
        static Status Tick(string root) => Load($$""" "trees": { "t": { "root": {{root}} } } """).CreateAgent().Tick(0);
        static string Deep(int levels) =>
            Times("""{ "type": "sequence", "children": [""", levels) + Times("]}", levels);
        static string Wide(int nodes) =>
            $$"""{ "type": "sequence", "children": [{{Times("""{ "type": "sequence" },""", nodes - 1)[..^1]}}] }""";
        static string Nested(int pairs) =>
            $$"""{ "type": "condition", "when": "{{Times("(", pairs)}}true{{Times(")", pairs)}}" }""";

        foreach (var root in new[] { Deep(300), Wide(100_000), Nested(499) }) Check.Equal(Tick(root), Status.Success);
        Check.Throws<BrainException>(() => Tick(Deep(301)), "100000 nodes on 300 levels");
        Check.Throws<BrainException>(() => Tick(Wide(100_001)), "100000 nodes on 300 levels");
        Check.Throws<BrainException>(() => Tick(Nested(500)), "at most 1000 parts");
        Check.Throws<BrainException>(() => Tick(Deep(50_000)), "nested too deeply");
    }
}
