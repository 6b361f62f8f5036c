using System;
using System.Collections.Generic;
using Switchpoint.Internal;

namespace Switchpoint
{
    /// <summary>What a callback receives. It is reused, so it is valid only during the call.</summary>
    public class CallbackContext
    {
        private readonly OrderedMap<Key> keys;
        private readonly Slot? action;
        private readonly Record conditionScratch = new();
        private AgentState agent = null!;

        internal CallbackContext(OrderedMap<Key> keys, Slot? action) => (this.keys, this.action) = (keys, action);

        /// <summary>The game's own object for this NPC.</summary>
        public object? Self => agent.Self;

        /// <summary>The node's arguments, current on each call.</summary>
        public Record Args { get; } = new();

        public double Dt => agent.Cells[AgentState.Dt];

        /// <summary>The action's own scratch for this agent, empty at each start.</summary>
        public Record State
        {
            get
            {
                if (action == null) return conditionScratch;
                ref var scratch = ref agent.Values[action.ScratchIndex];
                if (!scratch.IsSet) scratch = Value.FromRef(new Record());
                return (Record)scratch.Ref!;
            }
        }

        /// <summary>Where it notes the ref and list keys that its callback uses.</summary>
        internal HashSet<string> UsedKeys { get; set; } = null!;

        private protected AgentState Agent => agent;

        public T SelfAs<T>() => Self is T self
            ? self
            : throw new InvalidOperationException("This agent was created with no self, or one of another type.");

        public Value Get(string key) => Find(key).Read(agent);

        public T Get<T>(BlackboardKey<T> key) => key.Unwrap(Get(key.Name));

        public bool Get(EventKey key) => Get(key.Name).Boolean;

        public void Set(string key, Value value) => Find(key).Set(agent, key, value);

        public void Set<T>(BlackboardKey<T> key, T value) => Set(key.Name, key.Wrap(value));

        /// <summary>As the agent's Send.</summary>
        public void Send(string name) => Find(name).AsEvent(name).Send(agent);

        public void Send(EventKey key) => Send(key.Name);

        internal void Enter(AgentState state)
        {
            agent = state;
            conditionScratch.Clear();
        }

        private Key Find(string name)
        {
            var key = Key.Find(keys, name);
            if (key.Definition.Type is ValueKind.Ref or ValueKind.List) UsedKeys.Add(name);
            return key;
        }
    }
}
