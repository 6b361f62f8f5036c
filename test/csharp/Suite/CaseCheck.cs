using System.Text.Json;

/// <summary>Compares what a case expects with what its player saw.</summary>
static class CaseCheck
{
    private static readonly string[] Expectations =
        ["gives", "calls", "args", "reported", "trace", "claimed", "decided", "keys", "saved", "lost"];

    public static void Run(JsonObject testCase)
    {
        var player = new Player(testCase);
        var expectedProblems = testCase["problems"]?.AsArray() ?? [];
        var problems = new JsonArray();
        foreach (var problem in player.Start())
        {
            var found = new JsonObject { ["path"] = problem.Path };
            if (expectedProblems.ElementAtOrDefault(problems.Count)?["message"] != null)
                found["message"] = problem.Message;
            problems.Add(found);
        }
        Compare("problems", problems, expectedProblems);

        foreach (var step in CaseValues.StepsOf(testCase))
        {
            var place = $"step {step.GetElementIndex()}";
            var seen = player.Play(step);
            var (thrown, wanted) = ((string?)seen["throws"], (string?)step["throws"]);
            if (wanted == null || thrown?.Contains(wanted) != true)
                Compare($"{place} throws", seen["throws"], step["throws"]);
            foreach (var name in Expectations.Where(step.ContainsKey))
                Compare($"{place} {name}", seen[name], step[name]);
        }
    }

    private static void Compare(string place, JsonNode? actual, JsonNode? expected)
    {
        if (!Matches(actual, expected))
            throw new CheckFailure($"{place}: expected {expected?.ToJsonString()}, but got {actual?.ToJsonString()}");
    }

    private static bool Matches(JsonNode? actual, JsonNode? expected) => (actual, expected) switch
    {
        (JsonArray a, JsonArray b) => a.Count == b.Count && a.Zip(b, Matches).All(isSame => isSame),
        (JsonObject a, JsonObject b) =>
            a.Count == b.Count && a.All(field => b.ContainsKey(field.Key) && Matches(field.Value, b[field.Key])),
        _ when IsNumber(actual) && IsNumber(expected) => Math.Abs((double)actual! - (double)expected!) <= 1e-9,
        _ => actual?.ToJsonString() == expected?.ToJsonString(),
    };

    private static bool IsNumber(JsonNode? json) => json?.GetValueKind() == JsonValueKind.Number;
}
