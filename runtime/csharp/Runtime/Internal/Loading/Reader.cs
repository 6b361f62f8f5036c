using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Reads the fields of one JSON object. A wrong field is reported with its path and read as its default, so that
    /// one pass finds every problem.
    /// </summary>
    internal sealed class Reader
    {
        public Reader(JsonObject source, JsonPath path, ReadLog log) => (Source, Path, Log) = (source, path, log);

        public JsonObject Source { get; }
        public JsonPath Path { get; }
        public ReadLog Log { get; }
        public IReadOnlyList<string> Names => Source.Names;

        public void Report(string message, string? field = null, int? index = null) =>
            Log.Report(this, message, field, index);

        /// <summary>Accepts fields that the runtime has no use for.</summary>
        public void Allow(params string[] names)
        {
            foreach (var name in names) Log.Ask(this, name);
        }

        public object? Raw(string name)
        {
            Log.Ask(this, name);
            return Source[name];
        }

        public bool Has(string name) => Raw(name) != null;

        public void Require(string name, string message)
        {
            if (!Has(name)) Report(message, name);
        }

        public double Number(string name, double fallback, NumberRule? rule = null)
        {
            rule ??= NumberRule.Anything;
            return (double?)Checked(name, rule.Expected, json => json is double read && rule.Accepts(read)) ?? fallback;
        }

        public (double, double)? Pair(string name)
        {
            static bool IsPair(object json) =>
                json is List<object> { Count: 2 } list && list.All(part => part is double);
            return Checked(name, "a list of two numbers", IsPair) is List<object> pair
                ? ((double)pair[0], (double)pair[1])
                : null;
        }

        public bool Flag(string name, bool fallback = false) =>
            (bool?)Checked(name, "true or false", json => json is bool) ?? fallback;

        public string? Text(string name) => (string?)Checked(name, "text", json => json is string);

        public string? Choice(string name, params string[] choices)
        {
            var text = Text(name);
            if (text == null || Array.IndexOf(choices, text) >= 0) return text;
            var hint = Wording.DidYouMean(text, choices);
            if (hint == "") hint = $" Use one of: {string.Join(", ", choices)}.";
            Report($"\"{text}\" is not a known {name}.{hint}", name);
            return null;
        }

        /// <summary>A missing object reads as an empty one.</summary>
        public Reader Object(string name)
        {
            var source = (JsonObject?)Checked(name, "an object", json => json is JsonObject);
            return new Reader(source ?? new JsonObject(), Path.Field(name), Log);
        }

        public List<Reader> List(string name)
        {
            var readers = new List<Reader>();
            if (Checked(name, "a list", json => json is List<object>) is not List<object> items) return readers;
            for (var index = 0; index < items.Count; index++)
            {
                if (items[index] is JsonObject item) readers.Add(new Reader(item, Path.Field(name).Item(index), Log));
                else Report($"Expected an object, but found {Wording.DescribeJson(items[index])}.", name, index);
            }
            return readers;
        }

        /// <summary>A map from names to objects.</summary>
        public OrderedMap<Reader> Section(string name)
        {
            var section = Object(name);
            return section.Source.Map((entry, _) => section.Object(entry));
        }

        /// <summary>Reads a field that must name a decision or a tree, and is called after it.</summary>
        public T? Reference<T>(string kind, OrderedMap<T> known) where T : class
        {
            Require(kind, $"Choose the {kind} for this node.");
            var name = Text(kind);
            if (name == null) return null;
            if (!known.Has(name)) Report(Wording.UnknownName(kind, name, known.Names), kind);
            return known[name];
        }

        private object? Checked(string name, string expected, Func<object, bool> accepts)
        {
            var json = Raw(name);
            if (json == null || accepts(json)) return json;
            Report($"\"{name}\" must be {expected}, but is {Wording.DescribeJson(json)}.", name);
            return null;
        }
    }
}
