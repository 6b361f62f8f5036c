using System.Collections.Generic;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Runs another tree, which has its own state for each use. Without "memory", each run starts from the constants.
    /// </summary>
    internal sealed class SubtreeNode : Node
    {
        private readonly Node root;
        private readonly List<(Key Key, Value Value)> constants = new();

        private SubtreeNode(NodeContext context, OrderedMap<KeyDefinition> parameters, bool remembers)
        {
            var keys = context.Bind(parameters, (name, definition, constant) =>
            {
                var owner = context.Traced.Instance;
                var key = Key.Declare(context.Compiler.Layout, context.SlotName(name), definition, constant, owner);
                if (!remembers && constant is { } value) constants.Add((key, value));
                return key;
            });
            root = context.Compiler.Expand(context, context.Fields.Text("tree")!, keys);
        }

        public static Node Compile(NodeContext context)
        {
            var remembers = context.Fields.Flag("memory");
            return context.Fields.Reference("tree", context.Declared.Trees) is { } tree
                ? new SubtreeNode(context, tree.Parameters, remembers)
                : Failing;
        }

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

        private void Rebind(AgentState state)
        {
            foreach (var (key, value) in constants) key.Write(state, value);
        }
    }
}
