using System.Text.Json;
using Switchpoint.Perception;
using static CaseValues;

/// <summary>Plays the sense cases, which docs/conformance.md describes.</summary>
sealed class SensesCases
{
    private readonly Dictionary<string, Figure> things = [];
    private readonly Dictionary<string, Perceiver<Figure>> perceivers = [];
    private readonly List<PerceptEvent<Figure>> events = [];
    private readonly HashSet<string> removed = [];
    private readonly Senses<Figure> senses;

    public static bool IsOne(JsonObject testCase) => testCase.ContainsKey("things") || testCase.ContainsKey("probe");

    public static void Run(JsonObject testCase)
    {
        if (testCase["probe"] is { } probe)
        {
            ReadTheGround(testCase, probe);
            return;
        }
        var (player, index) = (new SensesCases(testCase), 0);
        foreach (var step in StepsOf(testCase))
        {
            player.Apply(step);
            for (var tick = 0; tick < ((int?)step["ticks"] ?? 1); tick++) player.senses.Update(1 / ((double?)testCase["tickRate"] ?? 4));
            foreach (var (name, found) in player.Observe(step))
                if (step[name] is { } expected && !IsClose(found, expected))
                    throw new CheckFailure($"step {index}: expected {name} {expected.ToJsonString()}, but got {found!.ToJsonString()}");
            index++;
        }
    }

    private SensesCases(JsonObject testCase)
    {
        senses = new(new()
        {
            Dimensions = (int?)testCase["dimensions"] ?? 2,
            IsVisible = WallsThat("blocksSight", testCase).IsOpen,
            IsAudible = WallsThat("blocksSound", testCase).IsOpen,
            Attitude = (of, towards) =>
                Items(testCase["attitudes"]).FirstOrDefault(rule => (string?)rule["team"] == of.Team && (string?)rule["towards"] == towards.Team) is { } rule
                    ? Enum.Parse<Attitude>((string)rule["attitude"]!, ignoreCase: true)
                    : Attitudes.ByTeam(of.Team, towards.Team),
            OnEvent = events.Add,
        });
        foreach (var (name, fields) in FieldsOf(testCase["things"]))
        {
            Change(things[name] = new Figure { Name = name }, fields!);
            if (fields!["senses"] is { } settings) perceivers[name] = senses.AddPerceiver(things[name], ToSettings(settings));
            else senses.Add(things[name]);
        }
    }

    private static void ReadTheGround(JsonObject testCase, JsonNode settings)
    {
        GroundProbe Make() => new(
            (double)settings["width"]!, (double)settings["height"]!, (double)settings["lookAhead"]!, (double)settings["steepest"]!, (double?)settings["maxDrop"]);

        if (testCase.ContainsKey("isRefused")) Check.Throws<ArgumentException>(() => Make(), "too shallow");
        var ground = WallsThat("blocksMovement", testCase);
        foreach (var reading in Items(testCase["readings"]))
            Check.Equal(
                CamelCase(Make().Read(ToVector(reading["centre"])!.Value, (double)reading["heading"]!, ground.NormalAtFirstHit)),
                (string?)reading["footing"]);
    }

    private void Apply(JsonObject step)
    {
        events.Clear();
        foreach (var (name, fields) in FieldsOf(step["set"])) Change(things[name], fields!);
        foreach (var (name, settings) in FieldsOf(step["configure"])) perceivers[name].Configure(ToSettings(settings!));
        foreach (var name in Items(step["remove"]))
        {
            senses.Remove(Named(name));
            removed.Add((string)name!);
        }
        foreach (var noise in Items(step["noises"]))
            senses.MakeNoise(Named(noise["source"]), (double?)noise["loudness"] ?? 1, ToVector(noise["position"]));
        foreach (var pair in Items(step["hits"])) senses.Hit(Named(pair[0]), Named(pair[1]));
        foreach (var sharing in Items(step["shares"]))
        {
            var (teller, about) = (Named(sharing["teller"]), sharing["about"] is { } name ? Named(name) : null);
            if (sharing["range"] is { } range) senses.Share(teller, (double)range, about);
            else senses.Share(teller, Items(sharing["to"]).Select(Named).ToList(), about);
        }
        foreach (var pair in Items(step["forget"])) perceivers[(string)pair[0]!].Memory.Forget(Named(pair[1]));
    }

    private JsonObject Observe(JsonObject step)
    {
        JsonObject Joined(Func<Perceiver<Figure>, IEnumerable<string>> list) => ObjectOf(
            perceivers.Keys.Where(name => !removed.Contains(name) && list(perceivers[name]).Any()),
            name => string.Join(", ", list(perceivers[name])));

        JsonObject ByPair(string expectation, Func<Perceiver<Figure>, Figure, JsonNode?> read) => ObjectOf(
            FieldsOf(step[expectation]).Select(field => field.Key),
            pair => read(perceivers[pair.Split(' ')[0]], things[pair.Split(' ')[1]]));

        return new()
        {
            ["events"] = Joined(who => events.Where(each => each.Perceiver == who.Thing).Select(each =>
                $"{CamelCase(each.Type)} {CamelCase(each.Percept.Sense)} {each.Percept.Thing.Name} {CamelCase(each.Percept.Attitude)}")),
            ["sees"] = Joined(who => things.Keys.Where(name => who.Memory.IsActive(things[name], Sense.Sight))),
            ["checks"] = ByPair("checks", (who, whom) => CamelCase(who.Check(whom))),
            ["lastKnown"] = ByPair("lastKnown", (who, whom) => who.Memory.LastKnown(whom) is { } trace ? KnownAs(trace) : null),
            ["predicted"] = ByPair("predicted", (who, whom) => ToJson(who.Memory.Predict(whom, senses.Time))),
        };
    }

    private static JsonObject KnownAs(Trace<Figure> trace)
    {
        var known = new JsonObject { ["time"] = trace.Time, ["position"] = ToJson(trace.Position) };
        if (trace.ToldBy != null) (known["by"], known["told"]) = (trace.ToldBy.Name, trace.ToldTime);
        return known;
    }

    private static bool IsClose(JsonNode? found, JsonNode? expected) => (found, expected) switch
    {
        (null, _) or (_, null) => found == expected,
        (JsonObject a, JsonObject b) => a.Count == b.Count && a.All(field => b.ContainsKey(field.Key) && IsClose(field.Value, b[field.Key])),
        (JsonArray a, JsonArray b) => a.Count == b.Count && a.Zip(b, IsClose).All(isClose => isClose),
        _ when expected.GetValueKind() == JsonValueKind.Number => Math.Abs((double)found - (double)expected) <= 1e-9,
        _ => (string?)found == (string?)expected,
    };

    private Figure Named(JsonNode? name) => things[(string)name!];

    private static IEnumerable<JsonNode> Items(JsonNode? list) => (list?.AsArray() ?? []).Select(item => item!);

    private static Vector? ToVector(JsonNode? numbers) => ToValue(numbers).Vector;

    private static void Change(Figure thing, JsonNode fields)
    {
        thing.Position = ToVector(fields["position"]) ?? thing.Position;
        thing.Facing = ToVector(fields["facing"]) ?? thing.Facing;
        thing.Team = (string?)fields["team"] ?? thing.Team;
        thing.Radius = (double?)fields["radius"] ?? thing.Radius;
        thing.Size = ToVector(fields["size"]) ?? thing.Size;
        thing.IsAbsent = (bool?)fields["isAbsent"] ?? thing.IsAbsent;
    }

    private static PerceiverSettings ToSettings(JsonNode json)
    {
        var settings = new PerceiverSettings { Sight = null, HearingRange = (double?)json["hearing"]?["range"] ?? 0 };
        settings.Touch = (bool?)json["touch"] ?? settings.Touch;
        settings.MemorySeconds = (double?)json["memory"]?["seconds"] ?? settings.MemorySeconds;
        settings.PredictSeconds = (double?)json["memory"]?["predictSeconds"] ?? settings.PredictSeconds;
        if (json["sight"] is { } sight)
            settings.Sight = new()
            {
                Range = (double)sight["range"]!,
                Fov = (double)sight["fov"]!,
                LoseRange = (double?)sight["loseRange"],
                Eye = ToVector(sight["eye"]) ?? default,
                Interval = (double?)sight["interval"] ?? 0,
            };
        return settings;
    }

    private static Obstacles WallsThat(string blocks, JsonObject testCase) =>
        new(Items(testCase["walls"]).Where(wall => (bool?)wall[blocks] != false).Select(wall => (string?)wall["shape"] switch
        {
            "circle" => Obstacle.Circle(ToVector(wall["center"])!.Value, (double)wall["radius"]!),
            "box" => Obstacle.Box(ToVector(wall["from"])!.Value, ToVector(wall["to"])!.Value),
            "ramp" => Obstacle.Ramp(ToVector(wall["from"])!.Value, ToVector(wall["to"])!.Value),
            _ => Obstacle.Segment(ToVector(wall["from"])!.Value, ToVector(wall["to"])!.Value),
        }));
}

sealed class Figure : IThing
{
    public string Name { get; set; } = "";
    public Vector Position { get; set; }
    public Vector Facing { get; set; } = new(1, 0);
    public string? Team { get; set; }
    public double Radius { get; set; }
    public Vector? Size { get; set; }
    public bool IsAbsent { get; set; }
}
