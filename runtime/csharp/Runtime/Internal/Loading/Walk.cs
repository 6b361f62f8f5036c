using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Finds the nodes in JSON that nothing has checked yet.</summary>
    internal static class Walk
    {
        public static IEnumerable<JsonObject> Roots(JsonObject brain) =>
            Json.ObjectsIn(brain["trees"]).Select(tree => tree["root"]).OfType<JsonObject>();

        /// <summary>In reading order.</summary>
        public static List<JsonObject> NodesUnder(IEnumerable<JsonObject> roots)
        {
            var nodes = new List<JsonObject>();
            void Visit(JsonObject node)
            {
                nodes.Add(node);
                foreach (var child in Json.ObjectsIn(node["children"])) Visit(child);
            }

            foreach (var root in roots) Visit(root);
            return nodes;
        }

        /// <summary>Parked branches never run, but variants may name their ids.</summary>
        public static List<JsonObject> AllNodes(JsonObject brain)
        {
            var byTree = (brain["editor"] as JsonObject)?["parked"] as JsonObject;
            var parked = Json.PartsOf(byTree).SelectMany(Json.OneOrMany).OfType<JsonObject>();
            return NodesUnder(Roots(brain).Concat(parked.Select(branch => branch["node"]).OfType<JsonObject>()));
        }
    }
}
