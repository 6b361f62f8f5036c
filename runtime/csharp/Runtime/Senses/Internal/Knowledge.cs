using System.Collections.Generic;

namespace Switchpoint.Perception
{
    /// <summary>One percept in a memory, with its last two traces.</summary>
    internal sealed class Knowledge<T> where T : class, IThing
    {
        public Percept<T> Percept;
        public Trace<T> Trace;
        public Trace<T>? Earlier;

        /// <summary>Of what is or was seen. The thing itself may be destroyed by now.</summary>
        public Presence<T>? Presence;

        /// <summary>The last round of looking or feeling that found it.</summary>
        public long Round;

        /// <summary>Its place among all, in which those of one thing stand together.</summary>
        public readonly LinkedListNode<Knowledge<T>> Link;

        public Knowledge() => Link = new LinkedListNode<Knowledge<T>>(this);

        public Knowledge<T>? Next => Link.Next?.Value;

        public Knowledge<T>? NextOfThing => Next is { } next && ReferenceEquals(next.Percept.Thing, Percept.Thing) ? next : null;

        public bool IsSeen => Percept.IsActive && Percept.Sense == Sense.Sight;
    }
}
