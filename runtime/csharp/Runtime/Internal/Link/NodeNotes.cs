using System;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>What a node remembers, for an explanation.</summary>
    internal static class NodeNotes
    {
        /// <summary>As the node answers. Null for one that has nothing to tell.</summary>
        public static JsonObject? Of(TracedNode node, AgentState state, Readings readings)
        {
            double? Cell(string name) => readings.Cell(state, $"{node.Instance}.{name}");
            JsonObject Left(double? time) => Json.ObjectOf(("left", Math.Max((time ?? 0) - state.Now, 0)));

            var source = node.Source;
            var hasFormula = source["seconds"] is JsonObject;
            switch (node.Type)
            {
                case "on" when node.Keys[(string)source["event"]!] is AgentEvent key:
                    return Json.ObjectOf(
                        ("event", readings.BlackboardNameOf(key)),
                        ("since", state.SecondsSince(key.ArrivedAt(state))),
                        ("isAnswered", Cell("answered") == key.Count(state)));
                case "delay":
                case "wait" when hasFormula:
                    return Left(Cell("endsAt"));
                case "cooldown" when hasFormula:
                    var timer = source["timer"] as string;
                    return Left(timer == null ? Cell("readyAt") : readings.Cell(state, $"timer:{timer}"));
                case "timeout" when hasFormula:
                    return Json.ObjectOf(("amount", Cell("seconds")));
                case "repeat" or "retry" when Cell(node.Type == "repeat" ? "count" : "attempts") is { } amount:
                    return Json.ObjectOf(("amount", amount), ("done", Cell("rounds")));
                case "limit":
                    return Json.ObjectOf(("done", Cell("finished")));
                case "selector" or "sequence" when source["order"] is "shuffled":
                    var order = Json.ObjectsIn(source["children"])
                        .Select(child => Json.AsText(child["id"]))
                        .Where(id => Cell($"child:{id}") > 0)
                        .OrderBy(id => Cell($"child:{id}"))
                        .ToList();
                    return order.Count > 0 ? Json.ObjectOf(("order", order)) : null;
                default:
                    return null;
            }
        }
    }
}
