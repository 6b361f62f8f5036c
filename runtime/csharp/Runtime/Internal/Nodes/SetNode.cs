using System.Collections.Generic;

namespace Switchpoint.Internal
{
    /// <summary>Writes keys in order, each seeing the writes before it, and succeeds.</summary>
    internal sealed class SetNode : Node
    {
        private readonly List<(Slot Slot, Expression Value)> writes = new();

        public SetNode(NodeContext context)
        {
            var values = context.Fields.Object("values");
            var keys = context.Scope.Keys;
            foreach (var name in values.Names)
            {
                values.Allow(name);
                if (keys[name] is not { Slot: { } slot, Definition: var definition })
                {
                    values.Report(
                        keys.Has(name) ? Key.ReadOnlyMessage(name) : Wording.UnknownName("key", name, keys.Names),
                        name);
                    continue;
                }
                var value = values.Raw(name) is string
                    ? values.Formula(name, context.Scope, definition.Type)
                    : values.Literal(name, definition);
                if (value?.UnlistedIn(definition) is { } wrongText) values.Report(wrongText, name);
                if (value?.Literal is { } constant) JsonValues.Frozen(constant);
                if (value != null) writes.Add((slot, value));
            }
        }

        public override Status Tick(AgentState state)
        {
            foreach (var (slot, value) in writes) slot.Write(state, value.Evaluate(state));
            return Status.Success;
        }
    }
}
