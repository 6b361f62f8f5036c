using System;

namespace Switchpoint.Internal
{
    /// <summary>Names one set of places: a claim's name, and with "per", what the record is known by.</summary>
    internal readonly struct PlaceName : IEquatable<PlaceName>
    {
        public PlaceName(string name, in Value record) => (Name, Record) = (name, record);

        public string Name { get; }
        public Value Record { get; }

        public bool Equals(PlaceName other) => Name == other.Name && !Record.DiffersFrom(other.Record);

        public override bool Equals(object? other) => other is PlaceName place && Equals(place);

        public override int GetHashCode() => unchecked(Name.GetHashCode() * 31 + Record.Hash);
    }

    /// <summary>One claim node's hold on a place, or its wait for one. It is used again for each run.</summary>
    internal sealed class Ticket
    {
        public Ticket(Claims claims, AgentState holder) => (Claims, Holder) = (claims, holder);

        public Claims Claims { get; }
        public AgentState Holder { get; }
        public PlaceName Place { get; set; }
        public double Max { get; set; }

        /// <summary>Whether it holds a place or waits for one.</summary>
        public bool IsOpen { get; set; }

        public bool IsHeld { get; set; }
    }
}
