using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>A shared key's value. Members hold on to this, so they never look a key up.</summary>
    internal sealed class SharedValue
    {
        public Value Value { get; set; }

        /// <summary>Counts up for "since".</summary>
        public double Changes { get; set; }

        public void Write(in Value next, bool isTrial = false)
        {
            if (!isTrial && next.DiffersFrom(Value)) Changes++;
            Value = next;
        }
    }

    /// <summary>How often an event has been sent to the group.</summary>
    internal sealed class Signal
    {
        public double Sent { get; set; }
    }

    /// <summary>What a group's members share. It keeps no list of them.</summary>
    internal sealed class GroupState
    {
        public Claims Claims { get; } = new();
        public OrderedMap<SharedValue> Values { get; } = new();
        public OrderedMap<Signal> Signals { get; } = new();

        /// <summary>Counted, so that a member can tell that its run is from before one.</summary>
        public double Restores { get; set; }

        /// <summary>Of the members that an editor watches, through any link.</summary>
        public List<Senders>? Listeners { get; set; }

        public SharedValue ValueOf(string name, in Value first)
        {
            if (!Values.Has(name)) Values.Set(name, new SharedValue { Value = first });
            return Values[name]!;
        }

        public Signal SignalOf(string name)
        {
            if (!Signals.Has(name)) Signals.Set(name, new Signal());
            return Signals[name]!;
        }

        /// <summary>Does some work, and takes back what it wrote to the shared keys.</summary>
        public void KeepingValues(Action work)
        {
            var before = Values.Values.Select(shared => (shared, shared.Value, shared.Changes)).ToList();
            try
            {
                work();
            }
            finally
            {
                foreach (var (shared, value, changes) in before) (shared.Value, shared.Changes) = (value, changes);
            }
        }
    }
}
