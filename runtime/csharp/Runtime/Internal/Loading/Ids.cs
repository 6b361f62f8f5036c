using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    internal static class Ids
    {
        /// <summary>Fills in missing ids and repairs repeated ones, the same way each time.</summary>
        /// <returns>The nodes that got one.</returns>
        public static HashSet<JsonObject> Fill(JsonObject brain)
        {
            var filled = MakeUnique(Walk.AllNodes(brain), "n");
            var decisions = Json.ObjectsIn(brain["decisions"]);
            foreach (var option in decisions.SelectMany(each => Json.ObjectsIn(each["options"])))
                MakeUnique(Json.ObjectsIn(option["considerations"]).ToList(), "c");
            return filled;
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
