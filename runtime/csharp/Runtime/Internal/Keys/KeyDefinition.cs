using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Only the keys of a blackboard, a tree or a decision can be events or targets.</summary>
    internal enum KeyPlace
    {
        Blackboard,
        Parameter,
        Value,
    }

    /// <summary>The type of a key, a parameter or a record's field.</summary>
    internal sealed class KeyDefinition
    {
        public static readonly string[] TypeNames = { "number", "boolean", "string", "vector", "ref", "list", "event" };

        private readonly object? defaultJson;

        /// <summary>Takes any value of the type.</summary>
        public KeyDefinition(string typeName)
        {
            TypeName = typeName;
            (Type, Default) = typeName switch
            {
                "boolean" or "event" => (ValueKind.Boolean, false),
                "string" => (ValueKind.Text, ""),
                "vector" => (ValueKind.Vector, Value.Unset),
                "ref" => (ValueKind.Ref, Value.Unset),
                "list" => (ValueKind.List, Array.Empty<Record>()),
                _ => (ValueKind.Number, (Value)0),
            };
            IsEvent = typeName == "event";
        }

        private KeyDefinition(Reader fields, KeyPlace place) : this(ReadType(fields))
        {
            fields.Flag("integer");
            Fields = ReadAll(fields, "fields");
            Range = ReadRange(fields);

            var texts = fields.Raw("values");
            if (texts is List<object> list && list.All(text => text is string)) Texts = list.Cast<string>().ToArray();
            else if (texts != null) fields.Report("\"values\" must be a list of texts.", "values");

            if (fields.Has("default"))
            {
                var given = JsonValues.FromJson(fields.Raw("default"));
                if (Mismatch(given) is { } wrong) fields.Report($"The starting value {wrong}.", "default");
                else (Default, defaultJson) = (JsonValues.Frozen(given), fields.Raw("default"));
            }
            ReadTeamwork(fields, place);
        }

        /// <summary>An event reads as a boolean.</summary>
        public ValueKind Type { get; }

        public string TypeName { get; }
        public Value Default { get; }
        public bool IsEvent { get; }
        public bool IsShared { get; private set; }

        /// <summary>Makes a ref a target: the list that it holds a record of.</summary>
        public string? Of { get; private set; }

        /// <summary>The range of a number on curves.</summary>
        public (double Low, double High) Range { get; }

        /// <summary>The texts that it may hold besides the empty one, if they are listed.</summary>
        public string[]? Texts { get; private set; }

        /// <summary>A target has those of its list.</summary>
        public OrderedMap<KeyDefinition> Fields { get; private set; } = new();

        public bool LivesInCells => Type is ValueKind.Number or ValueKind.Boolean;
        public string Noun => IsEvent ? "an event" : Wording.NameOf(Type);

        /// <summary>Reads a list's fields or a callback's parameters.</summary>
        public static OrderedMap<KeyDefinition> ReadAll(Reader owner, string section) =>
            owner.Section(section).Map((_, fields) => new KeyDefinition(fields, KeyPlace.Value));

        /// <summary>Reads the blackboard, or given that, the parameters of a tree or a decision.</summary>
        public static OrderedMap<KeyDefinition> ReadKeys(Reader owner, OrderedMap<Key>? blackboard = null)
        {
            var section = owner.Section(blackboard == null ? "blackboard" : "params");
            var place = blackboard == null ? KeyPlace.Blackboard : KeyPlace.Parameter;
            var keys = section.Map((_, fields) => new KeyDefinition(fields, place));
            foreach (var (name, key) in keys.Entries)
            {
                if (key.Of is not { } of) continue;
                var list = keys[of] ?? blackboard?[of]?.Definition;
                if (list?.Type == ValueKind.List)
                {
                    key.Fields = list.Fields;
                    continue;
                }
                var known = blackboard?.Names ?? keys.Names;
                section[name]!.Report(
                    list == null ? Wording.UnknownName("key", of, known) : $"\"{of}\" must be a list key.", "of");
                key.Of = null;
            }
            return keys;
        }

        /// <summary>Takes what either takes.</summary>
        public KeyDefinition JoinedWith(KeyDefinition added)
        {
            var joined = (KeyDefinition)MemberwiseClone();
            joined.Texts = Texts == null || added.Texts == null ? null : Texts.Union(added.Texts).ToArray();
            joined.Fields = Fields.Map((_, field) => field);
            foreach (var (name, field) in added.Fields.Entries) joined.Fields.Set(name, field);
            return joined;
        }

        /// <summary>What a key keeps of a value. A target keeps only what its record is known by.</summary>
        public Value Stored(in Value value) => Of == null ? value : value.Identity;

        public string ReadOnlyMessage(string name) => IsEvent
            ? $"\"{name}\" is an event, so it is sent and not set."
            : $"\"{name}\" is bound to a formula, so it cannot be set.";

        /// <summary>Throws unless the key can hold a value that the game gives.</summary>
        public void Check(string name, in Value value)
        {
            if (Mismatch(value) is { } wrong) throw new ArgumentException($"The value for \"{name}\" {wrong}.");
        }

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
                : $"must be {Noun}, but is {Wording.Describe(value)}";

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

        private static string ReadType(Reader fields)
        {
            fields.Allow("note");
            fields.Require("type", "Choose a type.");
            return fields.Choice("type", TypeNames) ?? "number";
        }

        private void ReadTeamwork(Reader fields, KeyPlace place)
        {
            IsShared = place == KeyPlace.Blackboard && fields.Flag("shared");
            var of = place == KeyPlace.Value ? null : fields.Text("of");
            if (Type == ValueKind.Ref) Of = of;
            else if (of != null) fields.Report("Only a ref can hold a record of a list.", "of");
            if (!IsEvent) return;
            if (place == KeyPlace.Value) fields.Report("Only a key can be an event.", "type");
            if (fields.Has("default")) fields.Report("An event has no starting value.", "default");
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
