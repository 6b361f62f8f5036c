using static CaseValues;

/// <summary>The scripted game that every case runs in, as docs/conformance.md describes.</summary>
sealed class Player(JsonObject testCase, Func<Brain, Brain>? link = null)
{
    public static readonly string[] Actions = ["a", "b", "c", "d"];
    private const string FirstAgent = "A";
    private const string RefPrefix = "saved:";
    private const string DeadRef = "saved:dead";

    private readonly JsonObject answers = [];
    private readonly List<string> calls = [];
    private readonly Dictionary<string, Agent> agents = [];
    private readonly Dictionary<string, Group> groups = [];
    private readonly Dictionary<string, JsonNode> snapshots = [];
    private JsonObject step = [];
    private JsonObject seen = [];

    private string Name => (string?)step["group"] ?? (string?)step["agent"] ?? FirstAgent;
    private Agent Agent => agents[Name];

    /// <summary>Null if the step is about an agent.</summary>
    private Group? Group => GroupNamed(step["group"]);

    /// <summary>Gives the problems that stop the brain from loading.</summary>
    public IReadOnlyList<LoadProblem> Start()
    {
        try
        {
            var brain = Load(BrainText(testCase), (string?)testCase["variant"]);
            Create(link?.Invoke(brain) ?? brain, testCase);
            return [];
        }
        catch (BrainException error)
        {
            return error.Problems;
        }
    }

    public JsonObject Play(JsonObject next)
    {
        step = next;
        seen = new JsonObject { ["reported"] = new JsonArray() };
        calls.Clear();
        foreach (var (name, answer) in FieldsOf(step["answers"])) answers[name] = answer!.DeepClone();
        var tracer = new LoggingTracer(step["force"]);
        var isTraced = step.ContainsKey("trace") || step.ContainsKey("claimed") || step.ContainsKey("decided");
        agents.GetValueOrDefault(Name)?.Trace(isTraced ? tracer : null);
        try
        {
            ApplyInputs();
            seen["gives"] = Perform();
        }
        catch (Exception error)
        {
            seen["throws"] = error.Message;
        }
        seen["calls"] = string.Join(", ", calls);
        seen["trace"] = string.Join(", ", tracer.Events);
        (seen["claimed"], seen["decided"]) = (tracer.Claims, tracer.Decisions);
        seen["keys"] = ObjectOf(NamesIn("keys"), key => ToJson(Get(key).Ref));
        seen["saved"] = ObjectOf(NamesIn("saved"), field => Save()[field]?.DeepClone());
        return seen;
    }

    private IEnumerable<string> NamesIn(string expectation) => FieldsOf(step[expectation]).Select(field => field.Key);

    private Group? GroupNamed(JsonNode? json) =>
        (string?)json is { } name ? groups.GetValueOrDefault(name) ?? (groups[name] = new Group()) : null;

    private void Create(Brain brain, JsonNode options) => agents[Name] =
        brain.CreateAgent((string?)options["tree"], (long?)options["seed"], Name, GroupNamed(options["group"]));

    private Value Get(string key) => Group?.Get(key) ?? Agent.Get(key);

    private JsonNode Save() => JsonNode.Parse(Group?.Save() ?? Agent.Save())!;

    private void ApplyInputs()
    {
        foreach (var (key, json) in FieldsOf(step["set"]))
        {
            if (Group is { } group) group.Set(key, ToValue(json));
            else Agent.Set(key, ToValue(json));
        }
        foreach (var (key, fields) in FieldsOf(step["alters"]))
        {
            foreach (var (name, json) in FieldsOf(fields)) Get(key).List[0][name] = ToValue(json);
        }
        foreach (var name in SentIn(step))
        {
            if (Group is { } group) group.Send(name);
            else Agent.Send(name);
        }
    }

    private JsonNode? Perform()
    {
        if (step["tick"] is { } dt) return CamelCase(Agent.Tick((double)dt));
        if (step["decide"] is { } decision) return Agent.Decide((string)decision!);
        if (step["scores"] is { } scored)
        {
            var scores = Agent.Scores((string)scored!);
            return ObjectOf(scores.Keys, option => ToJson(scores[option]));
        }
        if (step.ContainsKey("halt")) Agent.Halt();
        if (step.ContainsKey("save")) snapshots[Name] = Save();
        if (step["restore"] is { } changes)
        {
            var kept = snapshots.GetValueOrDefault((string?)step["from"] ?? Name, new JsonObject());
            var snapshot = Overlay(kept, changes);
            var losses = Group?.Restore(snapshot) ?? Agent.Restore(snapshot);
            seen["lost"] = string.Join(", ", losses.Select(loss => $"{CamelCase(loss.Kind)} {loss.Name}"));
        }
        if (step["swap"] is { } brain) Agent.Swap(Load(WithHeader(brain), variant: null));
        if (step["create"] is { } options)
        {
            var former = agents.GetValueOrDefault(Name, agents[FirstAgent]);
            Create(options["brain"] is { } next ? Load(WithHeader(next), variant: null) : former.Brain, options);
        }
        return null;
    }

    private Brain Load(string text, string? variant)
    {
        var options = new BrainOptions { Variant = variant };
        var resumes = testCase["resumes"]?.AsArray().Select(name => (string?)name) ?? [];
        foreach (var name in Actions)
        {
            options.Actions[name] = new ActionCallbacks(
                tick: context =>
                {
                    Callback($"tick {name}", context);
                    return ToStatus((string?)answers[name] ?? "running");
                },
                start: context => Callback($"start {name}", context),
                halt: context => Callback($"halt {name}", context),
                resume: resumes.Contains(name) ? context => Callback($"resume {name}", context) : null);
        }
        options.Nodes["Steer"] = new CustomCallbacks(
            tick: Steer,
            start: context => Callback("start Steer", context),
            halt: context => Callback("halt Steer", context),
            resume: resumes.Contains("Steer") ? context => Callback("resume Steer", context) : null);
        options.Conditions["ask"] = context =>
        {
            Callback("ask", context);
            return (bool?)answers["ask"] ?? true;
        };
        if (testCase.ContainsKey("onProblem")) options.OnProblem = TakeProblem;
        if (testCase.ContainsKey("refHooks"))
        {
            options.EncodeRef = held => RefPrefix + (held is Record record ? record["id"] : held);
            options.DecodeRef = saved => saved.Text == DeadRef ? null : saved.Text[RefPrefix.Length..];
        }
        return Brain.Load(text, options);
    }

    private Status Steer(CustomContext context)
    {
        Callback("tick Steer", context);
        var last = Status.Running;
        foreach (var order in step["steers"]?.AsArray() ?? [])
        {
            last = Status.Running;
            if ((string?)order![0] == "tick") last = context.TickChild((int)order[1]!);
            else context.HaltChild((int)order[1]!);
        }
        return (string?)answers["Steer"] is { } answer ? ToStatus(answer) : last;
    }

    private void TakeProblem(TickProblem problem)
    {
        seen["reported"]!.AsArray().Add((JsonNode)problem.Path);
        if (testCase["onProblem"]!.ToString() == "throws") throw new Exception("handler broke");
    }

    private void Callback(string call, CallbackContext context)
    {
        calls.Add(call);
        seen["args"] = ToJson(context.Args);
        if (step["does"]?[call] is not { } effects) return;
        foreach (var (key, json) in FieldsOf(effects["set"])) context.Set(key, ToValue(json));
        foreach (var (to, from) in FieldsOf(effects["copy"])) context.Set(to, context.Get((string)from!));
        if ((string?)effects["count"] is { } counted)
        {
            context.State["count"] = context.State.Has("count") ? context.State["count"].Number + 1 : 1;
            context.Set(counted, context.State["count"]);
        }
        if ((string?)effects["send"] is { } sent) context.Send(sent);
        if ((string?)effects["peek"] is { } peeked) Agent.Get(peeked);
        var method = (string?)effects["call"];
        if (method == "halt") Agent.Halt();
        if (method == "tick") Agent.Tick(0);
        if (method == "save") Agent.Save();
        if (effects["throw"] != null) throw new Exception("broken");
    }
}
