/// <summary>The brains and snapshots of each frozen version of the format play as they did then.</summary>
static class FrozenChecks
{
    private const int TicksInARound = 40;
    private const int TicksAfterRestore = 30;
    private const int TicksApart = 1000;

    public static IEnumerable<(string, Action)> In(string versions)
    {
        string[] Files(string kind) => Directory.GetFiles(versions, $"*.{kind}.json", SearchOption.AllDirectories);

        foreach (var path in Files("brain")) yield return (path, () => PlayBrain(path));
        foreach (var path in Files("snapshot")) yield return (path, () => PlaySnapshot(path));
        foreach (var path in Files("team")) yield return (path, () => PlayTeam(path));
    }

    private static JsonNode Expected(string path) =>
        JsonNode.Parse(File.ReadAllText(Path.ChangeExtension(path, "expected.json")))!;

    private static void SameLines(List<string> lines, JsonNode? expected)
    {
        foreach (var (line, wanted) in lines.Zip(expected!.AsArray())) Check.Equal(line, (string?)wanted);
        Check.Equal(lines.Count, expected.AsArray().Count);
    }

    private static void PlayBrain(string path)
    {
        foreach (var setup in Expected(path).AsArray())
        {
            var game = new FrozenGame(File.ReadAllText(path), (string?)setup!["tree"], (string?)setup["variant"]);
            var rounds = Enumerable.Range(0, 3).SelectMany(_ => game.Play(TicksInARound).Concat(game.Scores()));
            SameLines([.. rounds, .. game.Keys()], setup["run"]);
        }
    }

    private static string BrainOf(string path) =>
        File.ReadAllText(Path.Join(Path.GetDirectoryName(path), $"{Path.GetFileName(path).Split('.')[0]}.brain.json"));

    /// <summary>As after a patch that removed them, when only the snapshot says what they write.</summary>
    private static JsonNode? WithoutCleanups(JsonNode? json) => json switch
    {
        JsonObject node when node["type"]?.ToString() == "cleanup" => WithoutCleanups(node["children"]![0]),
        JsonObject fields => new JsonObject(fields.Select(field => KeyValuePair.Create(field.Key, WithoutCleanups(field.Value)))),
        JsonArray items => new JsonArray(items.Select(WithoutCleanups).ToArray()),
        _ => json?.DeepClone(),
    };

    private static void PlaySnapshot(string path)
    {
        var (text, expected) = (File.ReadAllText(path), Expected(path));
        var snapshot = JsonNode.Parse(text)!;
        FrozenGame GameOf(string brain) =>
            new(brain, (string?)snapshot["tree"], variant: null, hasHooks: (bool?)snapshot["encodedRefs"] ?? true);

        var game = GameOf(BrainOf(path));
        SameLines(game.Restore(text), expected["lost"] ?? new JsonArray());
        SameLines(game.Keys(), expected["keys"]);
        SameLines(game.Play(TicksAfterRestore), expected["run"]);
        if (expected["patched"] == null) return;
        var patched = GameOf(WithoutCleanups(JsonNode.Parse(BrainOf(path)))!.ToJsonString());
        patched.Restore(text);
        SameLines(patched.Keys(), expected["patched"]);
    }

    private static void PlayTeam(string path)
    {
        var (saved, expected, group) = (JsonNode.Parse(File.ReadAllText(path))!, Expected(path), new Group());
        var members = saved["members"]!.AsArray();
        var games = members.Select((member, index) =>
            new FrozenGame(BrainOf(path), (string?)member!["tree"], variant: null, group) { Tick = index * TicksApart }).ToList();
        Check.Equal(group.Restore(saved["group"]!.ToJsonString()).Count, 0);
        foreach (var (game, member) in games.Zip(members)) Check.Equal(string.Join(", ", game.Restore(member!.ToJsonString())), "");
        SameLines([.. games.SelectMany(game => game.Keys())], expected["keys"]);
        var ticks = Enumerable.Range(0, TicksAfterRestore).SelectMany(_ => games.SelectMany(game => game.Play(1)));
        SameLines([.. ticks], expected["run"]);
    }
}
