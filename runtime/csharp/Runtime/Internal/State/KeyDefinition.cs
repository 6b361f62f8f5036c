using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>The type of a key, a parameter or a record's field.</summary>
    internal sealed class KeyDefinition
    {
        public static readonly string[] TypeNames = { "number", "boolean", "string", "vector", "ref", "list" };

        private readonly object? defaultJson;

        private KeyDefinition(Reader fields)
        {
            fields.Allow("note");
            fields.Require("type", "Choose a type.");
            TypeName = fields.Choice("type", TypeNames) ?? "number";
            (Type, Default) = TypeName switch
            {
                "boolean" => (ValueKind.Boolean, false),
                "string" => (ValueKind.Text, ""),
                "vector" => (ValueKind.Vector, Value.Unset),
                "ref" => (ValueKind.Ref, Value.Unset),
                "list" => (ValueKind.List, Array.Empty<Record>()),
                _ => (ValueKind.Number, (Value)0),
            };
            fields.Flag("integer");
            Fields = ReadAll(fields, "fields");
            Range = ReadRange(fields);

            var texts = fields.Raw("values");
            if (texts is List<object> list && list.All(text => text is string)) Texts = list.Cast<string>().ToArray();
            else if (texts != null) fields.Report("\"values\" must be a list of texts.", "values");

            if (!fields.Has("default")) return;
            var given = JsonValues.FromJson(fields.Raw("default"));
            if (Mismatch(given) is { } wrong) fields.Report($"The starting value {wrong}.", "default");
            else (Default, defaultJson) = (JsonValues.Frozen(given), fields.Raw("default"));
        }

        public ValueKind Type { get; }
        public string TypeName { get; }
        public Value Default { get; }

        /// <summary>The range of a number on curves.</summary>
        public (double Low, double High) Range { get; }

        /// <summary>The texts that it may hold besides the empty one, if they are listed.</summary>
        public string[]? Texts { get; }

        public OrderedMap<KeyDefinition> Fields { get; }
        public bool LivesInCells => Type is ValueKind.Number or ValueKind.Boolean;

        /// <summary>Reads a blackboard, a list's fields or a set of parameters.</summary>
        public static OrderedMap<KeyDefinition> ReadAll(Reader owner, string section) =>
            owner.Section(section).Map((_, fields) => new KeyDefinition(fields));

        /// <summary>A starting value with records in it is copied, so that its agent may change them.</summary>
        public Value OwnCopyOf(in Value initial) =>
            initial.Kind is ValueKind.List or ValueKind.Ref && defaultJson != null && initial.IsSameAs(Default)
                ? JsonValues.FromJson(defaultJson)
                : initial;

        /// <summary>Says why the key cannot hold a value, as the rest of a sentence after its name.</summary>
        public string? Mismatch(in Value value, bool takesAnyText = false)
        {
            if (TypeMismatch(value) is { } wrong) return wrong;
            if (Type == ValueKind.Text && !takesAnyText && !Lists(value.Text))
                return $"must be one of {Wording.ListOf(Texts!)}, but is {Wording.Describe(value)}";
            return Type == ValueKind.List ? RecordMismatch(value.List) : null;
        }

        public string? TypeMismatch(in Value value) =>
            value.Kind == Type || Type == ValueKind.Ref || (Type == ValueKind.Vector && !value.IsSet)
                ? null
                : $"must be {Wording.NameOf(Type)}, but is {Wording.Describe(value)}";

        private bool Lists(string text) => Texts == null || text == "" || Array.IndexOf(Texts, text) >= 0;

        // Indexed loops, since enumerating an interface allocates and a game sets its lists every tick.
        private string? RecordMismatch(IReadOnlyList<Record> records)
        {
            for (var place = 0; place < records.Count; place++)
            {
                if (records[place] == null) return $"has null in place of record {place}";
            }
            for (var field = 0; field < Fields.Count; field++)
            {
                var name = Fields.Names[field];
                for (var place = 0; place < records.Count; place++)
                {
                    if (records[place].Has(name) && Fields[name]!.Mismatch(records[place][name]) is { } wrong)
                        return $"has a record whose \"{name}\" {wrong}";
                }
            }
            return null;
        }

        private static (double, double) ReadRange(Reader fields)
        {
            double? min = fields.Has("min") ? fields.Number("min", 0) : null;
            double? max = fields.Has("max") ? fields.Number("max", 1) : null;
            var (low, high) = RangeOf(min, max);
            if (low < high) return (low, high);
            fields.Report(
                $"The lowest value ({Json.Format(low)}) must be below the highest ({Json.Format(high)}).", "max");
            return RangeOf(min, null);
        }

        private static (double, double) RangeOf(double? min, double? max)
        {
            var low = min ?? (max <= 0 ? max.Value - 1 : 0);
            return (low, max ?? (low >= 1 ? low + 1 : 1));
        }
    }
}
