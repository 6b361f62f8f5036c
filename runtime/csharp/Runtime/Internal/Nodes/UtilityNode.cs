using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Decides every tick, halts the old child if the choice changed, and answers as the chosen option's child does.
    /// With no choice, it fails.
    /// </summary>
    internal sealed class UtilityNode : Node
    {
        private readonly Decision decision;
        private readonly int serial;
        private readonly RunningChild running;

        private UtilityNode(NodeContext context, Decision decision)
        {
            this.decision = decision;
            serial = context.Serial;
            running = new RunningChild(context, ChildPerOption(context));
        }

        public static Node Compile(NodeContext context) =>
            context.Fields.Reference("decision", context.Declared.Decisions) is { } decision
                ? new UtilityNode(context, decision)
                : Failing;

        public override Status Tick(AgentState state)
        {
            decision.Memory.NoteNode(state, serial);
            var choice = decision.Decide(state);
            if (choice != running.Index(state)) running.Halt(state);
            if (choice == Decision.None) return Status.Failure;
            var status = running.Tick(state, choice);
            decision.Memory.NoteChild(state, choice, status == Status.Running);
            return status;
        }

        public override void Halt(AgentState state)
        {
            running.Halt(state);
            decision.Memory.NoteHalt(state, serial);
        }

        private List<Child> ChildPerOption(NodeContext context)
        {
            var byCase = context.ChildrenByCase("option");
            var ids = decision.Options.Select(option => option.Id).ToList();
            foreach (var (name, child) in byCase.Entries)
            {
                if (!ids.Contains(name) && !context.Declared.LeftOutOptions.Contains((decision.Name, name)))
                    child.Fields.Report(Wording.UnknownName("option", name, ids), "case");
            }
            foreach (var id in ids.Where(id => !byCase.Has(id)))
                context.Fields.Report($"The option \"{id}\" has no node to run.");
            return ids.Select(id => byCase[id] ?? new Child(Failing, context.Fields)).ToList();
        }
    }
}
