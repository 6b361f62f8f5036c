using System.Buffers.Binary;
using System.Globalization;
using System.Security.Cryptography;
using System.Text;
using static CaseValues;

/// <summary>The game that the frozen files were played in, as test/schemas/versions-tools/game.ts has it.</summary>
sealed class FrozenGame
{
    private readonly JsonNode file;
    private readonly List<string> events = [];

    public FrozenGame(string text, string? tree, string? variant, Group? group = null, int seed = 7, bool hasHooks = true)
    {
        file = JsonNode.Parse(text)!;
        var options = new BrainOptions
        {
            Variant = variant,
            EncodeRef = hasHooks ? held => ((Record)held)["id"] : null,
            DecodeRef = hasHooks ? id => new Record { ["id"] = id } : null,
            OnProblem = _ => events.Add("problem"),
        };
        foreach (var name in NamesIn("actions")) options.Actions[name] = ActionNamed(name);
        foreach (var name in NamesIn("conditions"))
            options.Conditions[name] = context => Chance($"{name},{Brief(ToJson(context.Args))},{Tick >> 2}") < 0.7;
        options.Nodes["TakeTurns"] = new(context =>
            context.TickChild((int)(Tick / context.Args["ticks"].Number) % context.ChildCount));
        Agent = Brain.Load(text, options).CreateAgent(tree, seed, group: group);
    }

    public Agent Agent { get; }
    public int Tick { get; set; }

    /// <summary>Gives a line for each tick on which something began or ended.</summary>
    public List<string> Play(int ticks) => Enumerable.Range(0, ticks).Select(_ => Step()).OfType<string>().ToList();

    /// <summary>For a game that has not been played. Gives what was lost.</summary>
    public List<string> Restore(string snapshot)
    {
        Tick += (int)Math.Round((double)JsonNode.Parse(snapshot)!["time"]! * 10);
        return Agent.Restore(snapshot).Select(loss => $"{CamelCase(loss.Kind)} {loss.Name}").ToList();
    }

    public List<string> Scores() => NamesIn("decisions").ConvertAll(name =>
    {
        var scores = Agent.Scores(name);
        return $"{name} {Brief(ObjectOf(scores.Keys, option => ToJson(scores[option])))}";
    });

    public List<string> Keys() =>
        NamesIn("blackboard").ConvertAll(name => $"{name} {Brief(ToJson(Agent.Get(name).Ref))}");

    private static double Chance(string words) =>
        BinaryPrimitives.ReadUInt32BigEndian(SHA256.Create().ComputeHash(Encoding.UTF8.GetBytes(words))) / 4294967296.0;

    /// <summary>As JavaScript's toFixed. Mono's "F" format rounds to 15 digits first.</summary>
    private static double Fixed(double number, int digits)
    {
        var culture = CultureInfo.InvariantCulture;
        var exact = decimal.Parse(number.ToString("E16", culture), NumberStyles.Float, culture);
        return double.Parse(Math.Round(exact, digits, MidpointRounding.AwayFromZero).ToString(culture), culture);
    }

    private static string Brief(JsonNode? json) => json switch
    {
        null => "null",
        JsonArray items => $"[{string.Join(",", items.Select(Brief))}]",
        JsonObject fields => $"{{{string.Join(",", fields.Select(field => $"{field.Key}:{Brief(field.Value)}"))}}}",
        _ when json.AsValue().TryGetValue(out double number) => ((Value)Fixed(number, 4)).ToString(),
        _ => json.ToString(),
    };

    private static Value ValueFor(JsonNode key, string words)
    {
        var luck = Chance(words);
        var (min, max) = ((double?)key["min"] ?? 0, (double?)key["max"] ?? 1);
        var texts = key["values"]?.AsArray() ?? new JsonArray("north", "south");
        Record RecordOf(char id)
        {
            var record = new Record { ["id"] = id.ToString() };
            foreach (var (name, field) in FieldsOf(key["fields"]))
                record[name] = ValueFor(field!, $"{words},{id},{name}");
            return record;
        }

        return (string?)key["type"] switch
        {
            "number" => Fixed(min + luck * (max - min), (bool?)key["integer"] == true ? 0 : 2),
            "boolean" => luck < 0.6,
            "string" => (string?)texts[(int)(luck * texts.Count)],
            "vector" => new Vector(Math.Floor(luck * 20 + 0.5) - 10, 2.5, -1),
            "ref" when key["of"] != null => Value.FromRef(new Record { ["id"] = "abc"[(int)(luck * 3)].ToString() }),
            "ref" => Value.FromRef(new Record { ["id"] = $"thing {(int)(luck * 10)}" }),
            _ => (luck < 0.5 ? "abc" : "bc").Select(RecordOf).ToList(),
        };
    }

    private List<string> NamesIn(string section) => FieldsOf(file[section]).Select(field => field.Key).ToList();

    private string? Step()
    {
        Tick++;
        foreach (var (name, key) in FieldsOf(file["blackboard"]))
        {
            var type = (string?)key!["type"];
            if ((type == "list" && key["default"] != null) || Chance($"{name},{Tick},changes") >= 0.12) continue;
            if (type == "event") Agent.Send(name);
            else Agent.Set(name, ValueFor(key, $"{name},{Tick}"));
        }
        var status = Agent.Tick(0.1);
        if (status != Status.Running) events.Add(CamelCase(status));
        var line = events.Count > 0 ? $"{Tick}: {string.Join(", ", events)}" : null;
        events.Clear();
        return line;
    }

    private ActionCallbacks ActionNamed(string name)
    {
        Action<CallbackContext> Note(string stage) => context =>
            events.Add($"{stage} {name}{(context.Args.Names.Count > 0 ? Brief(ToJson(context.Args)) : "")}");
        Status Answer(double luck) => luck < 0.15 ? Status.Success : luck < 0.2 ? Status.Failure : Status.Running;

        return new(_ => Answer(Chance($"{name},{Tick}")), Note("start"), Note("halt"), Note("resume"));
    }
}
