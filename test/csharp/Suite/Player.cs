using static CaseValues;

/// <summary>The scripted game that every case runs in, as docs/conformance.md describes.</summary>
sealed class Player(JsonObject testCase)
{
    public static readonly string[] Actions = ["a", "b", "c", "d"];
    private const string RefPrefix = "saved:";
    private const string DeadRef = "saved:dead";

    private readonly JsonObject answers = [];
    private readonly List<string> calls = [];
    private Agent agent = null!;
    private JsonNode snapshot = new JsonObject();
    private JsonObject step = [];
    private JsonObject seen = [];

    /// <summary>Gives the problems that stop the brain from loading.</summary>
    public IReadOnlyList<LoadProblem> Start()
    {
        try
        {
            agent = Create(Load(BrainText(testCase), (string?)testCase["variant"]), testCase);
            return [];
        }
        catch (BrainException error)
        {
            return error.Problems;
        }
    }

    public static Agent Create(Brain brain, JsonNode options) =>
        brain.CreateAgent((string?)options["tree"], (long?)options["seed"]);

    public JsonObject Play(JsonObject next)
    {
        step = next;
        seen = new JsonObject { ["reported"] = new JsonArray() };
        calls.Clear();
        foreach (var (name, answer) in FieldsOf(step["answers"])) answers[name] = answer!.DeepClone();
        var tracer = new LoggingTracer(step["force"]);
        agent.Trace(step.ContainsKey("trace") ? tracer : null);
        try
        {
            foreach (var (key, json) in FieldsOf(step["set"])) agent.Set(key, ToValue(json));
            foreach (var (key, fields) in FieldsOf(step["alters"]))
            {
                foreach (var (name, json) in FieldsOf(fields)) agent.Get(key).List[0][name] = ToValue(json);
            }
            seen["gives"] = Perform();
        }
        catch (Exception error)
        {
            seen["throws"] = error.Message;
        }
        seen["calls"] = string.Join(", ", calls);
        seen["trace"] = string.Join(", ", tracer.Events);
        seen["keys"] = ObjectOf(NamesIn("keys"), key => ToJson(agent.Get(key).Ref));
        seen["saved"] = ObjectOf(NamesIn("saved"), field => JsonNode.Parse(agent.Save())![field]?.DeepClone());
        return seen;
    }

    private IEnumerable<string> NamesIn(string expectation) => FieldsOf(step[expectation]).Select(field => field.Key);

    private JsonNode? Perform()
    {
        if (step["tick"] is { } dt) return CamelCase(agent.Tick((double)dt));
        if (step["decide"] is { } decision) return agent.Decide((string)decision!);
        if (step["scores"] is { } scored)
        {
            var scores = agent.Scores((string)scored!);
            return ObjectOf(scores.Keys, option => ToJson(scores[option]));
        }
        if (step.ContainsKey("halt")) agent.Halt();
        if (step.ContainsKey("save")) snapshot = JsonNode.Parse(agent.Save())!;
        if (step["restore"] is { } changes)
        {
            var losses = agent.Restore(Overlay(snapshot, changes));
            seen["lost"] = string.Join(", ", losses.Select(loss => $"{CamelCase(loss.Kind)} {loss.Name}"));
        }
        if (step["swap"] is { } brain) agent.Swap(Load(WithHeader(brain), variant: null));
        if (step["create"] is { } options)
            agent = Create(options["brain"] is { } next ? Load(WithHeader(next), variant: null) : agent.Brain, options);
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
        if ((string?)effects["peek"] is { } peeked) agent.Get(peeked);
        var method = (string?)effects["call"];
        if (method == "halt") agent.Halt();
        if (method == "tick") agent.Tick(0);
        if (method == "save") agent.Save();
        if (effects["throw"] != null) throw new Exception("broken");
    }
}
