using System.Globalization;
using System.Text.Json;

/// <summary>Reads the parts of a case, with .NET's JSON library rather than the runtime's own.</summary>
static class CaseValues
{
    public static IEnumerable<JsonObject> StepsOf(JsonObject testCase) =>
        (testCase["steps"]?.AsArray() ?? []).Select(step => step!.AsObject());

    public static JsonObject FieldsOf(JsonNode? json) => json?.AsObject() ?? [];

    public static string[] SentIn(JsonObject step) => step["send"]?.Deserialize<string[]>() ?? [];

    public static string BrainText(JsonObject testCase) => (string?)testCase["text"] ?? WithHeader(testCase["brain"]!);

    public static string WithHeader(JsonNode brain) =>
        Overlay(new JsonObject { ["format"] = "switchpoint-brain", ["version"] = 2 }, brain);

    public static string Overlay(JsonNode under, JsonNode over)
    {
        var merged = under.DeepClone();
        foreach (var (name, json) in over.AsObject()) merged[name] = json?.DeepClone();
        return merged.ToJsonString();
    }

    public static Value ToValue(JsonNode? json) => json switch
    {
        null => Value.Unset,
        JsonArray items when items.All(item => item is JsonObject) => items.Select(ToRecord).ToList(),
        JsonArray { Count: 2 } parts => new Vector((double)parts[0]!, (double)parts[1]!),
        JsonArray { Count: 3 } parts => new Vector((double)parts[0]!, (double)parts[1]!, (double)parts[2]!),
        JsonObject => Value.FromRef(ToRecord(json)),
        JsonArray => Value.FromRef(json),
        _ when json.GetValueKind() == JsonValueKind.Number => (double)json,
        _ when json.GetValueKind() == JsonValueKind.String => (string?)json,
        _ => (bool)json,
    };

    public static JsonNode? ToJson(object? held) => held switch
    {
        null => null,
        double number => double.IsFinite(number) ? number : number.ToString(CultureInfo.InvariantCulture),
        bool flag => flag,
        string text => text,
        Vector vector => vector.HasZ ? ListOf(vector.X, vector.Y, vector.Z) : ListOf(vector.X, vector.Y),
        Record record => ObjectOf(record.Names, name => ToJson(record[name].Ref)),
        Value[] items => new JsonArray(items.Select(item => ToJson(item.Ref)).ToArray()),
        _ => new JsonArray(((IEnumerable<Record>)held).Select(ToJson).ToArray()),
    };

    public static JsonArray ListOf(params object?[] parts) => new(parts.Select(ToJson).ToArray());

    public static JsonObject ObjectOf(IEnumerable<string> names, Func<string, JsonNode?> read) =>
        new(names.Select(name => KeyValuePair.Create(name, read(name))));

    /// <summary>A text that is no status gives a number that is none either.</summary>
    public static Status ToStatus(string name) => Enum.TryParse(name, ignoreCase: true, out Status status) ? status : 0;

    public static string CamelCase(Enum value) => JsonNamingPolicy.CamelCase.ConvertName(value.ToString());

    private static Record ToRecord(JsonNode? fields)
    {
        var record = new Record();
        foreach (var (name, json) in FieldsOf(fields)) record[name] = ToValue(json);
        return record;
    }
}
