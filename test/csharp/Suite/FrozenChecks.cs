/// <summary>The brains and snapshots of each frozen version of the format play as they did then.</summary>
static class FrozenChecks
{
    private const int TicksInARound = 40;
    private const int TicksAfterRestore = 30;

    public static IEnumerable<(string, Action)> In(string versions)
    {
        string[] Files(string kind) => Directory.GetFiles(versions, $"*.{kind}.json", SearchOption.AllDirectories);

        foreach (var path in Files("brain")) yield return (path, () => PlayBrain(path));
        foreach (var path in Files("snapshot")) yield return (path, () => PlaySnapshot(path));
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

    private static void PlaySnapshot(string path)
    {
        var brain = Path.Join(Path.GetDirectoryName(path), $"{Path.GetFileName(path).Split('.')[0]}.brain.json");
        var (text, expected) = (File.ReadAllText(path), Expected(path));
        var snapshot = JsonNode.Parse(text)!;
        var game = new FrozenGame(File.ReadAllText(brain), (string?)snapshot["tree"], variant: null);
        Check.Equal(string.Join(", ", game.Agent.Restore(text)), "");
        game.Tick = (int)Math.Round((double)snapshot["time"]! * 10);
        SameLines(game.Keys(), expected["keys"]);
        SameLines(game.Play(TicksAfterRestore), expected["run"]);
    }
}
