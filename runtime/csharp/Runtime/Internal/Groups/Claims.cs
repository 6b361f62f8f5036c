using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Who holds which of a group's places.</summary>
    internal sealed class Claims
    {
        private readonly Dictionary<PlaceName, Places> inUse = new();

        // By name, how many places are held, and how many of them by each agent.
        private readonly Dictionary<string, int> totals = new();
        private readonly Dictionary<(string Name, AgentState Holder), int> heldBy = new();

        // Kept, so that taking turns allocates nothing.
        private readonly Stack<Places> spare = new();
        private long grants;

        public int CountOthers(AgentState state, in PlaceName place) =>
            inUse.TryGetValue(place, out var places) ? places.CountOthers(state) : 0;

        /// <summary>Of all the records together.</summary>
        public int CountAllOthers(AgentState state, string name) =>
            totals.GetValueOrDefault(name) - heldBy.GetValueOrDefault((name, state));

        /// <summary>In the order in which they took their places.</summary>
        public IEnumerable<AgentState> Holders(PlaceName place) => inUse.TryGetValue(place, out var places)
            ? places.Holders.OrderBy(holder => holder.Value.Since).Select(holder => holder.Key)
            : Array.Empty<AgentState>();

        /// <summary>The places that have holders, by name and then oldest first.</summary>
        public IEnumerable<PlaceName> Held()
        {
            var byName = inUse
                .Where(each => each.Value.Holders.Count > 0)
                .OrderBy(each => each.Value.Since)
                .ToLookup(each => each.Key.Name, each => each.Key);
            return totals.Keys.SelectMany(name => byName[name]);
        }

        /// <summary>
        /// Takes a place, or else waits for the next that is free. Only an agent that is restored or swapped waits: it
        /// may be that the holder is about to be restored too.
        /// </summary>
        public void Take(Ticket ticket, in PlaceName place, double max)
        {
            (ticket.Place, ticket.Max, ticket.IsOpen) = (place, max, true);
            if (!inUse.TryGetValue(place, out var places))
            {
                places = inUse[place] = spare.Count > 0 ? spare.Pop() : new Places();
                places.Since = ++grants;
            }
            if (!Grant(ticket, places)) places.Waiting.Add(ticket);
        }

        public void GiveBack(Ticket ticket)
        {
            if (!ticket.IsOpen) return;
            var places = inUse[ticket.Place];
            var (holders, waiting) = (places.Holders, places.Waiting);
            holders.TryGetValue(ticket.Holder, out var held);
            if (!ticket.IsHeld) waiting.Remove(ticket);
            else if (held.Tickets == 1) holders.Remove(ticket.Holder);
            else holders[ticket.Holder] = (held.Tickets - 1, held.Since);
            if (ticket.IsHeld && held.Tickets == 1) Tally(ticket, -1);

            var left = 0;
            for (var index = 0; index < waiting.Count; index++)
            {
                if (!Grant(waiting[index], places)) waiting[left++] = waiting[index];
            }
            waiting.RemoveRange(left, waiting.Count - left);
            if (holders.Count + left == 0 && inUse.Remove(ticket.Place)) spare.Push(places);
            (ticket.Place, ticket.IsOpen, ticket.IsHeld) = (default, false, false);
        }

        private bool Grant(Ticket ticket, Places places)
        {
            ticket.IsHeld = places.CountOthers(ticket.Holder) < ticket.Max;
            if (!ticket.IsHeld) return false;
            var isHolder = places.Holders.TryGetValue(ticket.Holder, out var held);
            places.Holders[ticket.Holder] = (held.Tickets + 1, isHolder ? held.Since : ++grants);
            if (!isHolder) Tally(ticket, 1);
            return true;
        }

        private void Tally(Ticket ticket, int step)
        {
            var (name, holder) = (ticket.Place.Name, ticket.Holder);
            var own = heldBy.GetValueOrDefault((name, holder)) + step;
            totals[name] = totals.GetValueOrDefault(name) + step;
            if (own > 0) heldBy[(name, holder)] = own;
            else heldBy.Remove((name, holder));
        }

        private sealed class Places
        {
            /// <summary>An agent takes up one place, however many tickets it has.</summary>
            public Dictionary<AgentState, (int Tickets, long Since)> Holders { get; } = new();

            public List<Ticket> Waiting { get; } = new();
            public long Since { get; set; }

            public int CountOthers(AgentState state) => Holders.Count - (Holders.ContainsKey(state) ? 1 : 0);
        }
    }
}
