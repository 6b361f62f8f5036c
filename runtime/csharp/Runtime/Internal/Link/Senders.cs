using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Works out who sent a watched agent its events, which a group only counts. The group holds on to this, so it does
    /// not refer to its agent.
    /// </summary>
    internal sealed class Senders
    {
        private readonly int id;
        private readonly Dictionary<string, string?> waiting = new();

        // How often each event had come at the last report.
        private readonly Dictionary<string, double> counts = new();
        private string[] events = Array.Empty<string>();

        // Null once its agent has stopped reporting.
        private LiveLink? link;

        public Senders(Agent agent, LiveLink link, int id)
        {
            (this.link, this.id) = (link, id);
            TakeArrivals(agent);
        }

        /// <summary>
        /// Called before an agent's work. What it gives is called afterwards with that agent's name, or null for the
        /// game, and tells the group's other watched members what was sent.
        /// </summary>
        public static Action<string?>? Listen(GroupState? group, Senders? own) =>
            group?.Listeners is { Count: > 0 } ? ListenTo(group, own) : null;

        public void Retire() => link = null;

        public void Expect(string name, string? from) => waiting[name] = from;

        public List<JsonObject> TakeArrivals(Agent agent)
        {
            // Each time, since it is dropped if the editor looks away between two of its ticks.
            if (agent.State.Group is { } group && !(group.Listeners ??= new()).Contains(this))
                group.Listeners.Add(this);
            var keys = agent.Tree.Keys;
            events = keys.Names.Where(name => keys[name] is AgentEvent).ToArray();
            var arrivals = new List<JsonObject>();
            foreach (var name in events)
            {
                var (before, count) = (counts.GetValueOrDefault(name), ((AgentEvent)keys[name]!).Count(agent.State));
                counts[name] = count;
                if (count <= before) continue;
                var from = waiting.Remove(name, out var sender) ? sender ?? Json.Null : null;
                arrivals.Add(Json.ObjectOf(("event", name), ("from", from)));
            }
            return arrivals;
        }

        private static Action<string?> ListenTo(GroupState group, Senders? own)
        {
            double Sent(string name) => group.Signals[name]?.Sent ?? 0;

            group.Listeners!.RemoveAll(each => each.link?.Watched != each.id);
            var before = group.Listeners
                .Where(each => each != own)
                .SelectMany(each => each.events.Select(name => (each, name, Sent(name))))
                .ToList();
            return from =>
            {
                foreach (var (each, name, sent) in before)
                {
                    if (Sent(name) != sent) each.Expect(name, from);
                }
            };
        }
    }
}
