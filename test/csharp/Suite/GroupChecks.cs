/// <summary>What a conformance case cannot hold of groups, events and targets.</summary>
static class GroupChecks
{
    private const string Squad = """
        "blackboard": {
          "foes": { "type": "list" },
          "foe": { "type": "ref", "of": "foes", "shared": true },
          "bed": { "type": "ref" },
          "hit": { "type": "event" }
        },
        "trees": { "main": { "root": { "type": "claim", "name": "sleep", "per": "bed", "children": [
          { "type": "wait", "seconds": 9 } ] } } }
        """;

    public static readonly (string, Action)[] All =
    [
        ("Claims tell objects apart by identity, and structs by value", ClaimsOfGameObjects),
        ("A typed target gives a record, and says so where there is only an id", TypedTargets),
        ("Wrong use of a group or an event is named", WrongUse),
        ("A retry's callback may tick another agent through the same node", NestedRetries),
        ("Too many uses of a decision with parameters are refused", ManyCopies),
    ];

    private static void ClaimsOfGameObjects()
    {
        var (brain, group) = (ApiChecks.Load(Squad), new Group());
        Status Claim(object bed)
        {
            var agent = brain.CreateAgent(group: group);
            agent.Set(BlackboardKey.Ref("bed"), bed);
            return agent.Tick(0);
        }

        var version = new Version(1, 0);
        object[] beds = [version, version, new Version(1, 0), 7L, 7L, 8L, 0.0, -0.0];
        Check.Equal(string.Concat(beds.Select(bed => Claim(bed) == Status.Running ? 'y' : 'n')), "ynyynyyn");
    }

    private static void TypedTargets()
    {
        var (group, foe, record) = (new Group(), BlackboardKey.Target("foe"), new Record { ["id"] = 7 });
        var agent = ApiChecks.Load(Squad).CreateAgent(group: group);
        group.Set(foe, record);
        Check.Equal(agent.Get(foe), null);
        agent.Set("foes", new[] { record });
        Check.Equal(agent.Get(foe), record);
        Check.Equal(group.Get(foe.Name).Number, 7);
        Check.Throws<InvalidOperationException>(() => group.Get(foe), "Get it by its name");
    }

    private static void WrongUse()
    {
        var group = new Group();
        var agent = ApiChecks.Load(Squad).CreateAgent(group: group);
        var other = ApiChecks.Load(""" "blackboard": { "foe": { "type": "ref", "shared": true } } """);
        Check.Throws<ArgumentException>(
            () => other.CreateAgent(group: group), "is a record of a list in this group, but a game object");
        Check.Throws<ArgumentException>(() => group.Get("fo"), "Did you mean \"foe\"?");
        Check.Throws<ArgumentException>(() => group.Send("hat"), "Did you mean \"hit\"?");
        Check.Throws<ArgumentException>(() => agent.Send("bed"), "is not an event");
        Check.Throws<ArgumentException>(() => agent.Set("hit", true), "sent and not set");
        Check.Throws<SnapshotException>(() => group.Restore(agent.Save()), "not a snapshot of a group");
        Check.Throws<SnapshotException>(() => group.Restore("{"), "not JSON");
    }

    /// <summary>The inner agent's retry fails while the outer one's is still on trial.</summary>
    private static void NestedRetries()
    {
        var calls = new List<string>();
        Agent? inner = null;
        var options = new BrainOptions();
        options.Actions["a"] = new(_ => Status.Running, start: context => calls.Add($"start {context.Self}"));
        options.Actions["b"] = new(_ => Status.Running, halt: context => calls.Add($"halt {context.Self}"));
        options.Conditions["ask"] = context => context.Self is "outer" && inner?.Tick(1) == Status.Running;
        var brain = ApiChecks.Load("""
            "decisions": { "d": { "onFailure": "next", "options": [{ "id": "x" }, { "id": "y", "weight": 0.5 }] } },
            "trees": { "main": { "root": { "type": "utility", "decision": "d", "children": [
              { "type": "sequence", "case": "x", "children": [
                { "type": "condition", "call": "ask" }, { "type": "action", "action": "a" } ] },
              { "type": "action", "case": "y", "action": "b" } ] } } }
            """, options);
        var outer = brain.CreateAgent(self: "outer");
        outer.Tick(1);
        inner = brain.CreateAgent(self: "inner");
        inner.Tick(1);
        outer.Tick(1);
        Check.Equal(string.Join(", ", calls), "halt outer, start outer");
    }

    private static void ManyCopies()
    {
        var nodes = string.Join(",", Enumerable.Repeat("""{ "type": "utility", "decision": "d" }""", 201));
        var text = $$"""
            "decisions": { "d": { "note": "{{new string('x', 100_000)}}", "params": { "n": { "type": "number" } } } },
            "trees": { "main": { "root": { "type": "selector", "children": [{{nodes}}] } } }
            """;
        Check.Throws<BrainException>(() => ApiChecks.Load(text), "characters in decisions with parameters");
    }
}
