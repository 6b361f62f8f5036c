using System;

namespace Switchpoint.Internal
{
    /// <summary>A read-only parameter: one that is bound to a formula, or a decision's constant.</summary>
    internal sealed class ComputedKey : Key
    {
        private readonly Func<AgentState, Value> read;

        public ComputedKey(KeyDefinition definition, Func<AgentState, Value> formula) : base(definition) =>
            read = formula;

        public ComputedKey(KeyDefinition definition, Value constant) : this(definition, _ => constant) =>
            HasChanges = true;

        /// <summary>A constant has never changed, and of a formula nothing is known.</summary>
        public override bool HasChanges { get; }

        public override Value Read(AgentState state) => read(state);
    }
}
