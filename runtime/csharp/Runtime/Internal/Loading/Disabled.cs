using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    internal static class Disabled
    {
        /// <summary>Whether a node is disabled, or is a decorator or an If that disabled children leave empty.</summary>
        public static bool IsLeftOut(JsonObject node)
        {
            if (node["disabled"] is true) return true;
            if (node["type"] is not string type) return false;
            if (type != "if" && NodeKind.ByType[type]?.Holds != Holds.One) return false;
            var children = Json.ObjectsIn(node["children"]).ToList();
            if (type != "if") return children.Count > 0 && children.All(IsLeftOut);
            for (var test = 0; test < children.Count; test += 2)
            {
                if (!children.Skip(test).Take(2).Any(IsLeftOut)) return false;
            }
            return children.Count > 0;
        }

        /// <summary>Those that run. In an If, a test and its branch stay or go together.</summary>
        public static HashSet<JsonObject> KeptChildren(JsonObject node)
        {
            var children = Json.ObjectsIn(node["children"]).ToList();
            var isOut = children.ConvertAll(IsLeftOut);
            var isPaired = node["type"] is "if";
            return new(children.Where((_, at) => !isOut[at] && !(isPaired && isOut.ElementAtOrDefault(at ^ 1))));
        }

        /// <summary>The options that go out with the nodes that serve them.</summary>
        public static HashSet<(string Decision, string Option)> LeftOutOptions(JsonObject brain)
        {
            var options = new HashSet<(string, string)>();
            void Visit(JsonObject node)
            {
                var kept = KeptChildren(node);
                foreach (var child in Json.ObjectsIn(node["children"]))
                {
                    if (kept.Contains(child)) Visit(child);
                    else if (node["type"] is "utility" && node["decision"] is string name && child["case"] is string id)
                        options.Add((name, id));
                }
            }

            foreach (var root in Walk.Roots(brain).Where(root => !IsLeftOut(root))) Visit(root);
            return options;
        }
    }
}
