using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Runs another tree, which has its own state for each use. Each run starts from the constants.</summary>
    internal sealed class SubtreeNode : Node
    {
        private readonly Node root;
        private readonly List<(Slot Slot, Value Value)> constants = new();

        private SubtreeNode(NodeContext context, OrderedMap<KeyDefinition> parameters)
        {
            var bind = context.Fields.Object("bind");
            foreach (var name in bind.Names.Where(name => !parameters.Has(name)))
                bind.Report(Wording.UnknownName("parameter", name, parameters.Names), name);
            var keys = parameters.Map((name, definition) => Bind(context, bind, name, definition));
            root = context.Compiler.Expand(context, context.Fields.Text("tree")!, keys);
        }

        public static Node Compile(NodeContext context) =>
            context.Fields.Reference("tree", context.Declared.Trees) is { } tree
                ? new SubtreeNode(context, tree.Parameters)
                : Failing;

        public override Status Tick(AgentState state)
        {
            var status = root.Tick(state);
            if (status != Status.Running) Rebind(state);
            return status;
        }

        public override void Halt(AgentState state)
        {
            root.Halt(state);
            Rebind(state);
        }

        /// <summary>
        /// A parameter bound to a key is that key, and one bound to any other formula is read-only. Otherwise it is a
        /// private key that starts at the bound constant, or at its default.
        /// </summary>
        private Key Bind(NodeContext context, Reader bind, string name, KeyDefinition definition)
        {
            var bound = bind.Has(name) ? bind.Argument(name, context.Scope, definition) : null;
            if (bound != null && bind.HasFormula(name))
                return bound.Key ?? context.Compiler.Formulas.Key(definition, bound);
            var initial = bound?.Literal ?? definition.Default;
            var key = context.Compiler.Layout.Key(context.SlotName(name), definition, initial, context.Traced.Instance);
            if (bound != null) constants.Add((key.Slot!, JsonValues.Frozen(initial)));
            return key;
        }

        private void Rebind(AgentState state)
        {
            foreach (var (slot, value) in constants) slot.Write(state, value);
        }
    }
}
