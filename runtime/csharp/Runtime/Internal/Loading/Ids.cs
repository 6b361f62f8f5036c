using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Switchpoint.Internal
{
    internal static class Ids
    {
        private static readonly Regex Repeat = new(@"^(.+) \(repeat [0-9]+\)\z", RegexOptions.Singleline);

        /// <summary>The id that an item shared with an earlier one, if a variant or a check names it.</summary>
        public static string? RepeatedId(JsonObject item) =>
            item["id"] is string id && Repeat.Match(id) is { Success: true } match ? match.Groups[1].Value : null;

        /// <summary>Fills in missing ids and parts repeated ones, the same way each time.</summary>
        /// <returns>The nodes that got one.</returns>
        public static HashSet<JsonObject> Fill(JsonObject brain)
        {
            var named = new HashSet<object?>();
            AddNames(brain["variants"], true, named);
            AddNames(brain["checks"], false, named);
            var nodes = Walk.AllNodes(brain);
            MarkRepeats(nodes, named);
            foreach (var node in nodes) MarkRepeats(Json.ObjectsIn(node["transitions"]).ToList(), named);
            var decisions = Json.ObjectsIn(brain["decisions"]);
            foreach (var option in decisions.SelectMany(each => Json.ObjectsIn(each["options"])))
            {
                var considerations = Json.ObjectsIn(option["considerations"]).ToList();
                MarkRepeats(considerations, named);
                foreach (var curve in considerations.Select(each => each["curve"]).OfType<JsonObject>())
                    MarkRepeats(Json.ObjectsIn(curve["keys"]).ToList(), named);
                MakeUnique(considerations, "c");
            }
            return MakeUnique(nodes, "n");
        }

        /// <summary>Every name in a variant, and every node that a check names.</summary>
        private static void AddNames(object? json, bool inVariant, HashSet<object?> named)
        {
            if (json is JsonObject fields)
            {
                if (inVariant) named.UnionWith(fields.Names);
                else named.Add(fields["node"]);
            }
            foreach (var part in Json.PartsOf(json)) AddNames(part, inVariant, named);
        }

        /// <summary>The first holder of a repeated id keeps it. Where it is named, the others say so in theirs.</summary>
        private static void MarkRepeats(List<JsonObject> items, HashSet<object?> named)
        {
            if (items.Count < 2) return;
            var taken = new HashSet<object?>(items.Select(item => item["id"]));
            var seen = new HashSet<string>();
            var serial = 2;
            foreach (var item in items)
            {
                if (item["id"] is not string id || id == "" || seen.Add(id) || !named.Contains(id)) continue;
                while (taken.Contains($"{id} (repeat {serial})")) serial++;
                item.Set("id", $"{id} (repeat {serial++})");
            }
        }

        private static HashSet<JsonObject> MakeUnique(List<JsonObject> items, string prefix)
        {
            var filled = new HashSet<JsonObject>();
            var taken = new HashSet<object?>(items.Select(item => item["id"]));
            var seen = new HashSet<string>();
            var serial = 1;
            foreach (var item in items)
            {
                if (item["id"] is string id && id != "" && seen.Add(id)) continue;
                while (taken.Contains(prefix + serial)) serial++;
                item.Set("id", prefix + serial++);
                filled.Add(item);
            }
            return filled;
        }
    }
}
