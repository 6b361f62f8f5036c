using static CaseValues;

sealed class LoggingTracer(JsonNode? force) : Tracer
{
    public List<string> Events { get; } = [];
    public JsonArray Claims { get; } = [];
    public JsonArray Decisions { get; } = [];

    public override void Enter(TracedNode node) => Events.Add($"enter {node.Instance}");

    public override void Exit(TracedNode node, Status status) =>
        Events.Add($"exit {node.Instance} {CamelCase(status)}");

    public override void Halt(TracedNode node) => Events.Add($"halt {node.Instance}");

    public override void Transition(TracedNode node, int index) => Events.Add($"transition {node.Instance} {index}");

    public override void Problem(TickProblem problem) => Events.Add($"problem {problem.Path}");

    public override void Decide(DecisionTrace trace)
    {
        var keptBy = trace.KeptBy == KeptBy.Nothing ? "-" : CamelCase(trace.KeptBy);
        Events.Add($"decide {trace.Decision} {trace.Previous ?? "-"} {trace.Choice ?? "-"} {keptBy}");
        var decided = new JsonObject { ["choice"] = trace.Choice };
        if (trace.Failed.Count > 0) decided["failed"] = ObjectOf(trace.Failed.Keys, option => trace.Failed[option]);
        if (trace.Parameters.Names.Count > 0) decided["params"] = ToJson(trace.Parameters);
        Decisions.Add(decided);
    }

    public override void Claim(TracedNode node, ClaimTrace trace)
    {
        Events.Add($"claim {node.Instance}");
        Claims.Add(new JsonObject
        {
            ["name"] = trace.Name,
            ["record"] = ToJson(trace.Record.Ref),
            ["max"] = trace.Max,
            ["isTaken"] = trace.IsTaken,
            ["holders"] = ListOf([.. trace.Holders]),
        });
    }

    public override Status? Force(TracedNode node, Action halt)
    {
        if (force == null || node.Instance != (string?)force["node"]) return null;
        if (force["halt"] != null) halt();
        return ToStatus((string)force["result"]!);
    }
}
