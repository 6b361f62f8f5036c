using System;

namespace Switchpoint.Internal
{
    /// <summary>A name that expressions and callbacks can read: a slot, or a parameter bound to a formula.</summary>
    internal sealed class Key
    {
        public Key(Slot slot) => (Definition, Slot, Read) = (slot.Definition!, slot, slot.Read);

        public Key(KeyDefinition definition, Func<AgentState, Value> formula) =>
            (Definition, Read) = (definition, formula);

        public KeyDefinition Definition { get; }
        public Func<AgentState, Value> Read { get; }

        /// <summary>Null if it is read-only.</summary>
        public Slot? Slot { get; }

        public static Key Find(OrderedMap<Key> keys, string name) =>
            keys[name] ?? throw new ArgumentException(Wording.UnknownName("key", name, keys.Names));

        public static string ReadOnlyMessage(string name) => $"\"{name}\" is bound to a formula, so it cannot be set.";

        /// <summary>The checked write behind the game's Set.</summary>
        public void Set(AgentState state, string name, in Value value)
        {
            if (Definition.Mismatch(value) is { } wrong)
                throw new ArgumentException($"The value for \"{name}\" {wrong}.");
            if (Slot == null) throw new ArgumentException(ReadOnlyMessage(name));
            Slot.Write(state, value);
        }
    }
}
