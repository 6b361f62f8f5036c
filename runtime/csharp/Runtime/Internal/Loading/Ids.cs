using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    internal static class Ids
    {
        /// <summary>Fills in missing ids and repairs repeated ones, the same way each time.</summary>
        public static void Fill(JsonObject brain)
        {
            MakeUnique(Walk.AllNodes(brain), "n");
            var decisions = Json.ObjectsIn(brain["decisions"]);
            foreach (var option in decisions.SelectMany(each => Json.ObjectsIn(each["options"])))
                MakeUnique(Json.ObjectsIn(option["considerations"]).ToList(), "c");
        }

        private static void MakeUnique(List<JsonObject> items, string prefix)
        {
            var taken = new HashSet<object?>(items.Select(item => item["id"]));
            var seen = new HashSet<string>();
            var serial = 1;
            foreach (var item in items)
            {
                if (item["id"] is string id && id != "" && seen.Add(id)) continue;
                while (taken.Contains(prefix + serial)) serial++;
                item.Set("id", prefix + serial++);
            }
        }
    }
}
