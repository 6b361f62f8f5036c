using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Switchpoint.Internal
{
    /// <summary>A group's claims as the editor is told of them.</summary>
    internal static class SentPlaces
    {
        /// <summary>What the editor calls each linked agent, of any link.</summary>
        public static readonly ConditionalWeakTable<AgentState, string> Names = new();

        /// <summary>The places that are held in an agent's group.</summary>
        public static List<JsonObject> Held(AgentState state) => state.Group?.Claims.Held()
            .Select(place => Describe(state, place, ("isOwn", state.Group.Claims.Holders(place).Contains(state))))
            .ToList() ?? new();

        public static JsonObject Attempt(AgentState state, ClaimTrace trace) =>
            Describe(state, new PlaceName(trace.Name, trace.Record), ("max", trace.Max), ("isTaken", trace.IsTaken));

        private static JsonObject Describe(AgentState state, PlaceName place, params (string, object)[] more)
        {
            var others = state.Group!.Claims.Holders(place)
                .Where(holder => holder != state)
                .Select(holder => Names.TryGetValue(holder, out var name) ? name : "an unlinked agent");
            var sent = Json.ObjectOf(("name", place.Name), ("record", IdOf(place.Record)), ("others", others.ToList()));
            foreach (var (name, json) in more) sent.Set(name, json);
            return sent;
        }

        /// <summary>A record without an id is a game's own object, and cannot be named.</summary>
        private static object? IdOf(in Value record) => record.Kind switch
        {
            ValueKind.Unset => null,
            ValueKind.Text => Protocol.Shortened(record.Text),
            ValueKind.Number => record.Number,
            _ => Json.Null,
        };
    }
}
