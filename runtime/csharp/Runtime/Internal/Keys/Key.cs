using System;

namespace Switchpoint.Internal
{
    /// <summary>A name that expressions and callbacks can read.</summary>
    internal abstract class Key
    {
        protected Key(KeyDefinition definition) => Definition = definition;

        public KeyDefinition Definition { get; }

        /// <summary>False for an event, and for a parameter that is bound to a formula.</summary>
        public virtual bool IsWritable => false;

        /// <summary>Whether it can tell when it changed.</summary>
        public virtual bool HasChanges => true;

        /// <summary>The key that keeps its value. A target's holds only the id.</summary>
        public virtual Key Storage => this;

        /// <summary>Where the agent keeps it, if it is a number or a boolean of its own.</summary>
        public virtual int? Cell => null;

        /// <summary>Where a snapshot has it. A formula has none.</summary>
        public Slot? Slot { get; protected set; }

        public static Key Find(OrderedMap<Key> keys, string name) =>
            keys[name] ?? throw new ArgumentException(Wording.UnknownName("key", name, keys.Names));

        /// <summary>Gives a key of any type its place. <see cref="TargetKey.Tie"/> ties a target to its list.</summary>
        public static Key Declare(
            Layout layout, string name, KeyDefinition definition, Value? initial = null, string? owner = null)
        {
            if (definition.IsEvent) return new AgentEvent(layout, name, definition, owner);
            var key = new OwnKey(layout, name, definition, initial ?? definition.Default, owner);
            return definition.IsShared ? new SharedKey(layout, name, key) : key;
        }

        public abstract Value Read(AgentState state);

        /// <summary>Takes a value of its type. A trial will be taken back, so "since" ignores it.</summary>
        public virtual void Write(AgentState state, in Value value, bool isTrial = false)
        {
        }

        /// <summary>Has agents of this layout note when it changes, and gives what reads that time.</summary>
        public virtual Func<AgentState, double> ChangedAt(Layout tree) => _ => AgentState.Idle;

        /// <summary>The checked write behind the game's Set.</summary>
        public void Set(AgentState state, string name, in Value value)
        {
            if (!Definition.IsEvent) Definition.Check(name, value);
            if (!IsWritable) throw new ArgumentException(Definition.ReadOnlyMessage(name));
            Write(state, value);
        }

        /// <summary>The check behind the game's Send.</summary>
        public AgentEvent AsEvent(string name) =>
            this as AgentEvent ?? throw new ArgumentException($"\"{name}\" is not an event.");
    }
}
