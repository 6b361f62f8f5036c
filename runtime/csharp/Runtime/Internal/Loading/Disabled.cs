using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    internal static class Disabled
    {
        /// <summary>Whether a node is disabled, or is a decorator that a disabled child leaves empty.</summary>
        public static bool IsLeftOut(JsonObject node)
        {
            if (node["disabled"] is true) return true;
            if (node["type"] is not string type || NodeKind.ByType[type]?.Holds != Holds.One) return false;
            var children = Json.ObjectsIn(node["children"]).ToList();
            return children.Count > 0 && children.All(IsLeftOut);
        }

        /// <summary>The options that go out with the nodes that serve them.</summary>
        public static HashSet<(string Decision, string Option)> LeftOutOptions(JsonObject brain)
        {
            var options = new HashSet<(string, string)>();
            void Visit(JsonObject node)
            {
                foreach (var child in Json.ObjectsIn(node["children"]))
                {
                    if (!IsLeftOut(child)) Visit(child);
                    else if (node["type"] is "utility" && node["decision"] is string name && child["case"] is string id)
                        options.Add((name, id));
                }
            }

            foreach (var root in Walk.Roots(brain).Where(root => !IsLeftOut(root))) Visit(root);
            return options;
        }
    }
}
