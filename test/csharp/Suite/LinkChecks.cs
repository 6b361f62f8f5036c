/// <summary>What the live link owes a C# game, beyond the messages that test/link-ports compares.</summary>
static class LinkChecks
{
    private const string Code = "ABCD2345";
    private const string Watch = """{ "type": "watch", "agent": 1 }""";

    private const string Fields = """
        "blackboard": {
          "health": { "type": "number" },
          "go": { "type": "event" },
          "foes": { "type": "list", "fields": { "threat": { "type": "number" } } }
        },
        "decisions": { "mood": { "options": [{ "id": "calm" }] } },
        "trees": { "main": { "root": { "type": "guard", "when": "health == 0 or count(foes, it.threat > 0) > 0",
          "children": [{ "type": "action", "action": "a" }] } } }
        """;

    public static IEnumerable<(string, Action)> All =>
    [
        ("Without a code the link stays off", StaysOff),
        ("Hooks and callbacks run on the game's thread", CallsOnOneThread),
        ("An editor that never answers holds nothing up", NeverWaits),
        ("A port that cannot be is refused, not thrown", WrongPort),
        ("A linked agent that is not watched allocates nothing", UnwatchedAllocatesNothing),
        ("What only a report reads cannot break a tick", ReportCannotThrow),
        ("An agent that does not tick keeps only so many commands", CommandsAreBounded),
        ("A watched agent that the game has dropped is collected", DroppedAgentIsCollected),
        ("The link ends with a brain that the game has dropped", DroppedBrainHangsUp),
#if NETSTANDARD
        ("The link ends with its domain, as when Unity reloads scripts", UnloadedDomainHangsUp),
#endif
    ];

    private static Brain? kept;

    /// <summary>Runs in another domain, and leaves a link open there.</summary>
    public static int LinkAndReturn(int port)
    {
        kept = Load().Link(Code, new() { Port = port });
        return 0;
    }

    private static Brain Load(Action? onHalt = null) => ApiChecks.Load(
        Fields, new BrainOptions { Actions = { ["a"] = new(_ => Status.Running, halt: _ => onHalt?.Invoke()) } });

    private static Brain Connect(FakeEditor editor, LinkOptions? options = null, Action? onHalt = null)
    {
        (options ??= new()).Port = editor.Port;
        var brain = Load(onHalt).Link(Code, options);
        editor.Welcome();
        return brain;
    }

    /// <summary>Mono takes anything on a live thread's stack for a reference.</summary>
    private static void OnAnotherThread(Action work) =>
        Task.Factory.StartNew(work, TaskCreationOptions.LongRunning).Wait();

    private static void UntilCollected(WeakReference weak) => FakeEditor.Until(() =>
    {
        GC.Collect();
        return !weak.IsAlive;
    });

    private static void StaysOff()
    {
        using var editor = new FakeEditor();
        foreach (var code in new[] { null, "" })
        {
            var brain = Load().Link(code, new() { Port = editor.Port, NameOf = _ => throw new CheckFailure("named") });
            Check.Equal((brain.CreateAgent().Tick(1), brain.LinkStatus), (Status.Running, LinkStatus.Closed));
            brain.CloseLink();
        }
        // A link that began later has called by now, and no other has.
        Connect(editor).CloseLink();
        Check.Equal(editor.HasCaller, false);
    }

    private static void CallsOnOneThread()
    {
        var (thread, heard) = (Environment.CurrentManagedThreadId, new List<string>());
        void Hear(object news) => heard.Add(Environment.CurrentManagedThreadId == thread ? $"{news}" : "elsewhere");

        using var editor = new FakeEditor();
        var options = new LinkOptions { OnStatus = status => Hear(status), OnHold = (_, isHeld) => Hear(isHeld) };
        var brain = Connect(editor, options, onHalt: () => Hear("halt"));
        var agent = brain.CreateAgent();
        Check.Equal((brain.LinkStatus, heard.Count), (LinkStatus.Connected, 0));
        agent.Tick(1);
        var edited = Fields.Replace("""{ "type": "action", "action": "a" }""", """{ "type": "wait", "seconds": 1 }""");
        var file = $$"""{ "format": "switchpoint-brain", "version": 2, {{edited}} }""";
        editor.Tell(
            $$"""{ "type": "brain", "revision": 1, "brain": {{file}} }""",
            """{ "type": "hold", "agent": 1, "isHeld": true }""");
        Check.Equal(heard.Count, 1);
        agent.Tick(1);
        brain.CloseLink();
        agent.Tick(1);
        Check.Equal(string.Join(" ", heard), "Connected halt True Closed False");
    }

    /// <summary>The editor's port takes the call, but nothing reads from it.</summary>
    private static void NeverWaits()
    {
        using var editor = new FakeEditor();
        var brain = Load().Link(Code, new() { Port = editor.Port });
        FakeEditor.Until(() => editor.HasCaller);
        Check.Equal((brain.CreateAgent().Tick(1), brain.LinkStatus), (Status.Running, LinkStatus.Connecting));
        brain.CloseLink();
        Check.Equal(brain.LinkStatus, LinkStatus.Closed);
    }

    private static void WrongPort()
    {
        var brain = Load().Link(Code, new() { Port = -1 });
        FakeEditor.Until(() => brain.LinkStatus == LinkStatus.Refused);
        brain.CloseLink();
    }

    private static void UnwatchedAllocatesNothing()
    {
        using var editor = new FakeEditor();
        var brain = Connect(editor);
        var agent = brain.CreateAgent(group: new Group());
        long BytesIn(int frames)
        {
            var before = GC.GetAllocatedBytesForCurrentThread();
            for (var frame = 0; frame < frames; frame++)
            {
                agent.Set("health", frame % 2);
                agent.Send("go");
                agent.Decide("mood");
                agent.Tick(1);
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        BytesIn(10);
        Check.Equal(BytesIn(1000), 0);
        editor.Tell(Watch);
        Check.Equal(BytesIn(1) > 0, true);
        brain.CloseLink();
    }

    private static void ReportCannotThrow()
    {
        using var editor = new FakeEditor();
        var brain = Connect(editor);
        var (agent, foe) = (brain.CreateAgent(), new Record { ["threat"] = 1 });
        editor.Tell(Watch);
        agent.Set("foes", new[] { foe });
        foe["threat"] = "high";
        Check.Equal(agent.Tick(1), Status.Running);
        foe["threat"] = 2;
        agent.Tick(1);
        Check.Equal((double)editor.Next("tick")["time"]!, 2);
        brain.CloseLink();
    }

    private static void CommandsAreBounded()
    {
        using var editor = new FakeEditor();
        var brain = Connect(editor);
        var agent = brain.CreateAgent();
        agent.Tick(1);
        editor.Tell([.. Enumerable.Range(1, 1005)
            .Select(value => $$"""{ "type": "set", "agent": 1, "key": "health", "value": {{value}} }""")]);
        agent.Tick(1);
        Check.Equal(agent.Get("health").Number, 1000);
        brain.CloseLink();
    }

    private static void DroppedAgentIsCollected()
    {
        using var editor = new FakeEditor();
        var (brain, group, npc) = (Connect(editor), new Group(), new WeakReference(null));
        editor.Tell(Watch);
        OnAnotherThread(() =>
        {
            var self = new object();
            npc.Target = self;
            brain.CreateAgent(self: self, group: group).Tick(1);
        });
        editor.Next("tick");
        // A node's context refers to the last agent that it served, linked or not.
        var next = brain.CreateAgent(group: group);
        next.Trace(new LoggingTracer(null));
        next.Tick(1);
        UntilCollected(npc);
        brain.CloseLink();
        GC.KeepAlive(next);
    }

    private static void DroppedBrainHangsUp()
    {
        using var editor = new FakeEditor();
        var brain = new WeakReference(null);
        OnAnotherThread(() => brain.Target = Connect(editor));
        UntilCollected(brain);
        while (editor.Receive() != null) continue;
    }

#if NETSTANDARD
    private static void UnloadedDomainHangsUp()
    {
        using var editor = new FakeEditor();
        var domain = AppDomain.CreateDomain("Scripts");
        domain.ExecuteAssembly(typeof(LinkChecks).Assembly.Location, ["--domain", $"{editor.Port}"]);
        editor.Welcome();
        AppDomain.Unload(domain);
        while (editor.Receive() != null) continue;
    }
#endif
}
