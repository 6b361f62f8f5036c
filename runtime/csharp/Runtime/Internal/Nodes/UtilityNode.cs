using System;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Decides every tick, halts the old child if the option or its record changed, and answers as the chosen option's
    /// child does. If that fails, it may decide again without it. With no choice, it fails.
    /// </summary>
    internal sealed class UtilityNode : Node
    {
        private readonly Decision decision;
        private readonly int serial;
        private readonly Pursuit pursuit;

        // Marks the options that failed in one tick. Null while in use, since another agent may reach this node.
        private bool[]? spareFailed;

        private UtilityNode(NodeContext context, Decision decision)
        {
            (this.decision, serial, pursuit) = (decision, context.Serial, new Pursuit(context, decision));
            if (decision.TriesNext) spareFailed = new bool[decision.Options.Count];
        }

        public static Node Compile(NodeContext context)
        {
            if (context.Fields.Reference("decision", context.Declared.Decisions) is not { } decision) return Failing;
            var keys = context.Bind(decision.Parameters, (_, definition, constant) =>
                new ComputedKey(definition, constant is { IsSet: true } value ? value : definition.Default));
            if (keys.Count > 0) decision = decision.BoundTo(keys, context.Compiler.Layout);
            return new UtilityNode(context, decision);
        }

        public override Status Tick(AgentState state)
        {
            decision.Memory.NoteNode(state, serial);
            var (option, status) = Attempt(state, failed: null);
            if (!GoesOn(option, status)) return status;

            var failed = spareFailed ?? new bool[decision.Options.Count];
            spareFailed = null;
            Array.Clear(failed, 0, failed.Length);
            do
            {
                failed[option] = true;
                (option, status) = Attempt(state, failed);
            }
            while (GoesOn(option, status));
            spareFailed = failed;
            return status;
        }

        public override void Halt(AgentState state)
        {
            pursuit.HaltChild(state);
            decision.Memory.NoteHalt(state, serial);
        }

        private bool GoesOn(int option, Status status) =>
            status == Status.Failure && option != Decision.None && decision.TriesNext;

        private (int Option, Status Status) Attempt(AgentState state, bool[]? failed)
        {
            var choice = decision.Weigh(state, pursuit, failed);
            var status = pursuit.Follow(state, choice);
            if (choice.Option != Decision.None) decision.Memory.NoteChild(state, choice.Option, status);
            return (choice.Option, status);
        }
    }
}
